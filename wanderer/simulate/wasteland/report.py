"""The figures for Wasteland Journeys, and how they are shown."""

from collections.abc import Iterator

from wanderer.engine.words import counted
from wanderer.simulate.bars import Section, mean_bar, percent, share_bar
from wanderer.simulate.report import TARGET, figure, flat, often_played, preamble
from wanderer.simulate.study import Report, Trial
from wanderer.simulate.totals import Totals

_SHARES = ("met", "one_short", "worse", "lost_early", "door", "well", "worn", "any_death", "crew_lost")
_HARDEST_SHOWN = 8
# A Door made less often than this is hardly a choice.
_SELDOM = 1 / 3


def figures(trial: Trial, totals: Totals) -> Report:
    file = trial.setup.journey
    legs = []
    for key in totals.under("failed"):
        failed, nothing = totals.share("failed", *key), totals.share("nothing", *key)
        about = dict(zip(("card", "kind", "title"), key, strict=True))
        legs.append({**about, "played": failed.of, **flat({"failed": failed, "nothing": nothing})})
    means = {name: totals.mean(name) for name in ("passed", "deaths")}
    return {
        "journey": file.title if file else None,
        "pressure": file.pressures[0].id if file and file.pressures else None,
        "crew": [sheet.name for sheet in trial.setup.crew.sheets],
        "pace": trial.pace,
        **flat({name: totals.share(name) for name in _SHARES} | means),
        "stores": [
            {"leg": leg, "played": stores.of, **flat({"stores": stores})}
            for (leg,) in totals.under("stores")
            if (stores := totals.mean("stores", leg)).of
        ],
        # By the low end of the interval, so that a card dealt twice and failed twice does not come first.
        "legs": sorted(legs, key=lambda leg: -figure(leg, "failed").low),
    }


def sections(report: Report) -> Iterator[Section]:
    road = report["journey"] or "Roads dealt from the tables"
    pressure = f" (pressure: {report['pressure']})" if report["pressure"] else ""
    yield Section(f"{road}{pressure}", remark=preamble(report, "Journey"))
    yield Section(
        "Arrival",
        [
            share_bar("Count met", figure(report, "met"), "good"),
            share_bar("One short", figure(report, "one_short")),
            share_bar("Worse", figure(report, "worse"), "bad"),
            share_bar("Lost with 3 Legs to go", figure(report, "lost_early"), "bad"),
            share_bar("Door made", figure(report, "door")),
            share_bar("Count and Door", figure(report, "well"), "good"),
        ],
        f"A crew that arrives has passed {report['passed']:.1f} Legs on average.{_door_advice(report)}",
    )
    yield Section(
        "What it costs",
        [
            share_bar("Tracks below Steady", figure(report, "worn"), "bad"),
            share_bar("Somebody dies", figure(report, "any_death"), "bad"),
            share_bar("Everybody dies", figure(report, "crew_lost"), "bad"),
        ],
        f"Deaths in 100 Journeys: {report['deaths'] * 100:.1f}.",
    )
    if report["journeys"] > 1:
        bars = [share_bar(f"Journey {row['journey']}", figure(row, "met")) for row in report["by_journey"]]
        yield Section("Count met, Journey by Journey", bars)
    yield _stores(report)
    if hardest := [leg for leg in often_played(report, "legs") if leg["failed"]][:_HARDEST_SHOWN]:
        bars = [
            share_bar(leg["title"], figure(leg, "failed"), "bad", f"of {leg['played']:,}")
            for leg in sorted(hardest, key=lambda leg: -leg["failed"])
        ]
        yield Section("Legs that fail most", bars)
    if "paces" in report:
        yield from _paces(report["paces"])
    if "counts" in report:
        yield Section(
            "Sensible play meets the first Journey's Count",
            [share_bar(f"Count {row['count']}", figure(row, "met")) for row in report["counts"]],
            f"Recommended Count: {report['recommended']}, the nearest to {percent(TARGET)}.",
        )


def _door_advice(report: Report) -> str:
    if report["door"] >= _SELDOM:
        return ""
    pace, best = max(report.get("paces", {"": report}).items(), key=lambda pair: pair[1]["door"])
    hurry = f" At {pace.title()} pace it is made {percent(best['door'])} of the time." * (
        best["door"] >= _SELDOM
    )
    mend = (
        "raise spare_days in the Journey file, or use `wanderer road --pressure`"
        if report["journey"]
        else "raise spare_days in the GM's settings"
    )
    return f" The Door is seldom made.{hurry} To give them more time, {mend}."


def _stores(report: Report) -> Section:
    most = max((row["stores"] for row in report["stores"]), default=0)
    bars = []
    for row in report["stores"]:
        bars.append(mean_bar(f"Leg {row['leg']}", figure(row, "stores"), most))
        if row["played"] < 0.9 * report["played"]:
            bars[-1].note += f"  in {counted(row['played'], 'Journey')}"
    return Section("Stores left after each Leg's rations", bars)


def _paces(paces: dict[str, Report]) -> Iterator[Section]:
    for name, heading in (("met", "Count met"), ("well", "Count and Door"), ("worn", "Tracks below Steady")):
        bars = [share_bar(pace.title(), figure(row, name)) for pace, row in paces.items()]
        yield Section(f"{heading}, by pace", bars)
