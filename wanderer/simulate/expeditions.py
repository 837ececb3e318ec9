"""Dungeonpunk as the simulator sees it: its figures, and how they are shown."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Danger, Discovery, Hardship, Journey
from wanderer.dungeonpunk.crew import random_crew
from wanderer.dungeonpunk.prep import with_progress
from wanderer.dungeonpunk.settings import ready_crew
from wanderer.dungeonpunk.terms import MOST_PROGRESS
from wanderer.engine.events import Event
from wanderer.simulate.bars import Section, mean_bar, percent, share_bar
from wanderer.simulate.dungeonpunk import POLICIES, measure
from wanderer.simulate.report import TARGET, figure, flat, often_played, preamble
from wanderer.simulate.study import Report, Study, Trial
from wanderer.simulate.totals import Key, Observation, Totals

_SHARES = ("met", "late", "turned_back", "crew_lost", "any_death", "arrived_whole", "met_whole")
_MEANS = ("deaths", "camps", "dangers", "discoveries", "hardships")
_WORST_SHOWN = 8
# More times through a deck than any expedition takes.
_PASSES = 60


def _observe(events: Sequence[Event]) -> Iterator[Observation]:
    """To arrive in time is what meeting the Count is in Wasteland, so it goes by the same name."""
    for number, floats in enumerate(measure(list(events)), 1):
        seen = {name: round(value) for name, value in floats.items()}
        yield ("met",), seen["in_time"], 1
        yield ("journey", number), seen["in_time"], 1
        yield ("late",), seen["arrived"] - seen["in_time"], 1
        yield ("turned_back",), 1 - seen["arrived"] - seen["wiped_out"], 1
        yield ("crew_lost",), seen["wiped_out"], 1
        yield ("arrived_whole",), seen["arrived_whole"], 1
        yield ("met_whole",), seen["in_time"] * seen["arrived_whole"], 1
        yield ("any_death",), seen["deaths"] > 0, 1
        yield from (((name,), seen[name], 1) for name in _MEANS)
    scene: Key = ()
    for event in events:
        if event.type == "scene":
            scene = ("damage", event.data["card"], event.data["kind"], event.data["title"])
            yield scene, 0, 1
        elif event.type == "damage" and scene:
            yield scene, event.data["damage"], 0
        elif event.type == "tally":
            scene = ()


def _counts(trial: Trial) -> tuple[range, int]:
    """Without a Journey there is no one Progress to weigh, since each destination has its own."""
    if journey := trial.setup.journey:
        return range(1, MOST_PROGRESS + 1), min(journey.destination.progress, MOST_PROGRESS)
    return range(0), 0


def _with_count(trial: Trial, progress: int) -> Trial:
    journey = with_progress(trial.setup.journey, progress)
    return replace(trial, setup=replace(trial.setup, journey=journey))


def _as_printed(journey: Journey) -> Journey:
    """Play goes on from the tables when a deck runs out. A GM has only the deck, and starts it again."""
    decks = {"dangers": Danger, "discoveries": Discovery, "hardships": Hardship}
    # For a deck that has no card that fits, the GM makes something up.
    made_up = {
        deck: kind(title=f"A {kind.__name__} of your own", situation="") for deck, kind in decks.items()
    }
    return replace(
        journey, **{deck: (*getattr(journey, deck) * _PASSES, *[made_up[deck]] * _PASSES) for deck in decks}
    )


def _figures(trial: Trial, totals: Totals) -> Report:
    scenes = [
        dict(zip(("card", "kind", "title"), key, strict=True), played=damage.of, **flat({"damage": damage}))
        for key in totals.under("damage")
        if (damage := totals.mean("damage", *key)).of
    ]
    return {
        "journey": trial.setup.journey.destination.title if trial.setup.journey else None,
        "crew": [sheet.name for sheet in trial.setup.crew.crew],
        **flat({name: totals.share(name) for name in _SHARES} | {name: totals.mean(name) for name in _MEANS}),
        "scenes": sorted(scenes, key=lambda scene: -figure(scene, "damage").low),
    }


def _sections(report: Report) -> Iterator[Section]:
    yield Section(report["journey"] or "Destinations from the tables", remark=preamble(report, "expedition"))
    yield Section(
        "How it ends",
        [
            share_bar("In time", figure(report, "met"), "good"),
            share_bar("Late", figure(report, "late")),
            share_bar("Turned back", figure(report, "turned_back"), "bad"),
            share_bar("Everybody dies", figure(report, "crew_lost"), "bad"),
        ],
    )
    yield Section(
        "What it costs",
        [
            share_bar("Everybody arrives", figure(report, "arrived_whole"), "good"),
            share_bar("Everybody arrives in time", figure(report, "met_whole"), "good"),
            share_bar("Somebody dies", figure(report, "any_death"), "bad"),
        ],
        f"Deaths in 100 expeditions: {report['deaths'] * 100:.1f}.",
    )
    most = max(report[name] for name in _MEANS[1:])
    yield Section("On one expedition", [mean_bar(n.title(), figure(report, n), most) for n in _MEANS[1:]])
    if report["journeys"] > 1:
        bars = [share_bar(f"Expedition {row['journey']}", figure(row, "met")) for row in report["by_journey"]]
        yield Section("In time, expedition by expedition", bars)
    worst = [scene for scene in often_played(report, "scenes") if scene["damage"]][:_WORST_SHOWN]
    if worst := sorted(worst, key=lambda scene: -scene["damage"]):
        most = worst[0]["damage"]
        bars = [mean_bar(scene["title"], figure(scene, "damage"), most, "bad") for scene in worst]
        yield Section("Scenes that hurt most, in HP lost by the party", bars)
    if "counts" in report:
        yield Section(
            "Sensible play arrives in time",
            [share_bar(f"Progress {row['count']}", figure(row, "met")) for row in report["counts"]],
            f"Recommended Progress: {report['recommended']}, the nearest to {percent(TARGET)}.",
        )


STUDY = Study(
    policies=POLICIES,
    orders={},
    paces=(),
    held=lambda trial: {"again": lambda question, _: "no"},
    ready_crew=lambda library, size: random_crew(library, "ready", size) if size else ready_crew(library),
    observe=_observe,
    counts=_counts,
    with_count=_with_count,
    figures=_figures,
    sections=_sections,
    as_printed=_as_printed,
)
