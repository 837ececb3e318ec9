"""A Journey's threads: their scenes as cards, and what the GM keeps track of between them."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any, TypeVar

from msgspec.structs import replace

from wanderer.engine.words import capital, listed
from wanderer.export.deck import Card, Entry, Section, rulings, said, sections
from wanderer.export.looks import looks_and_answers
from wanderer.export.slots import in_print
from wanderer.export.wasteland.conditions import Conditions, part_name, spaced
from wanderer.export.wasteland.legs import LegWriter
from wanderer.export.wasteland.wording import check_words, with_goods
from wanderer.story.conditions import Line
from wanderer.wasteland.cards.crew_parts import part_slots
from wanderer.wasteland.cards.scene import Choice, Scene, Thread
from wanderer.wasteland.cards.story_checks import options_of
from wanderer.wasteland.prep.scenes import places_of, scenes_of, title_of

T = TypeVar("T")
_MOMENTS = {
    "start": "on setting out",
    "road": "between two Legs",
    "arrival": "on arrival",
    "between": "before the next Journey",
    "end": "at the end of the campaign",
    "waypoint": "on leaving a Waypoint",
    "town": "in a town that the Pursuit names",
    "detour": "after the Pursuit's Leg, if they took the detour",
}


def scene_cards(writer: LegWriter, part: Scene | None) -> list[Card]:
    """A Pursuit's `part` is last, so that the others have the same numbers with a crew file or without."""
    file = writer.file
    scenes, threads = scenes_of(file), {thread.id: thread for thread in file.threads}
    if part:
        scenes.append(_without_facts(part, file.pursuit_of))
        threads.setdefault(part.thread, Thread(part.thread, file.pursuit_of))
    return [
        replace(_scene(writer, scene, threads[scene.thread], f"Scene {number}"), after_leg=place)
        for number, (scene, place) in enumerate(zip(scenes, places_of(file, scenes), strict=True), 1)
    ]


def _without_facts(part: Scene, seeker: str) -> Scene:
    """The record keeps track of a Pursuit, so the GM need not."""
    return replace(
        part,
        then={},
        crew={},
        lines=tuple(Line(f'{seeker} may put it this way: "{clue.text}"') for clue in part.clues),
        choices=tuple(replace(choice, then={}, otherwise={}) for choice in part.choices),
    )


def scenes_in_order(scenes: Sequence[Card], legs: int) -> Entry | None:
    """So that none is missed by a GM who is reading from Leg to Leg."""
    at: dict[int, list[str]] = {}
    for number, scene in enumerate(scenes, 1):
        if scene.after_leg is not None:
            at.setdefault(scene.after_leg, []).append(str(number))
    words = {legs: "at the end", 0: "on setting out"}
    cues = "; ".join(f"{listed(at[n])} {words.get(n, f'after Leg {n}')}" for n in sorted(at))
    return said("Scenes to look at:", cues and f"{cues}.")


def thread_notes(writer: LegWriter, sagas: bool) -> list[Section]:
    """Of the sagas, or of all the other threads."""
    threads = (thread for thread in writer.file.threads if (thread.role == "saga") == sagas)
    return sections(
        *(
            (_title(thread), _notes(writer, _with_parts(writer.in_print(thread), thread.crew)))
            for thread in threads
        )
    )


def _title(thread: Thread) -> str:
    return thread.title or capital(spaced(thread.id))


def _with_parts(record: T, keys: Iterable[str]) -> T:
    """The GM casts the crew's parts at the table."""
    slots = [part_slots(key, part_name(key), None, "[the friend they lost]") for key in keys]
    return in_print(record, {}, {slot: text for each in slots for slot, text in each.items()})


def _facts_in_play(writer: LegWriter, thread: Thread) -> set[str]:
    """Most of a saga's facts belong to other weeks."""
    pieces: list[Any] = [*(card for card in writer.file.cards if card.thread), *scenes_of(writer.file)]
    options = [option for piece in pieces for option in options_of(piece)]
    lines = [*thread.own_lines, *(line for each in pieces + options for line in each.lines)]
    uses = [each.when for each in pieces + options + lines] + [each.then for each in pieces + options]
    uses += [option.otherwise for option in options]
    return {name.rpartition(".")[2] for use in uses for name in use} | set(thread.drawn)


def _notes(writer: LegWriter, thread: Thread) -> Iterator[Entry | None]:
    words = writer.conditions(thread.id, {})
    for key, part in thread.cast.items():
        yield said(f"{part.name or capital(key)} ({part.group.title()}):", part.wants)
    in_play = _facts_in_play(writer, thread)
    for fact, values in thread.facts.items():
        if fact not in in_play:
            continue
        if len(values) == 1:
            yield Entry(f"{capital(spaced(fact))}:", f"{spaced(values[0])}.")
            continue
        drawn = fact in thread.drawn
        boxes = (f"{'☐' if n or drawn else '☒'}\xa0{spaced(value)}" for n, value in enumerate(values))
        yield Entry(f"“{capital(spaced(fact))}” is", " ".join(boxes), "Choose one in secret." * drawn)
    told = {
        # A prepared saga has these already, as its file's secrets.
        "The truth": () if writer.file.secrets or thread.role != "saga" else thread.secret,
        "What they know": thread.knows,
        "If it ends with this road" if thread.role == "saga" else "How it comes out": thread.ending,
        "If they turn back": thread.abandoned,
    }
    for label, lines in told.items():
        always = " ".join(line.text for line in lines if not line.when)
        depending = words.results(line for line in lines if line.when)
        yield Entry(f"{label}:", always, results=depending) if lines else None


def _scene(writer: LegWriter, scene: Scene, thread: Thread, label: str) -> Card:
    scene = _with_parts(writer.in_print(scene), [*scene.crew, *thread.crew])
    words = writer.conditions(thread.id, scene.cast, scene.crew)
    parts = [
        Entry(
            f"{part_name(key)} is",
            "one of the crew",
            rulings(words.only_if({f"{key}.{n}": t for n, t in tests.items()})),
        )
        for key, tests in scene.crew.items()
    ]
    cue = [words.when(scene.when), scene.after and f"the crew has {scene.after} somebody"]
    given = " and ".join(filter(None, cue))
    when = _MOMENTS[scene.at] + (f", if {given}." if given else ".")
    choices = [_choice(writer, choice, words) for choice in scene.choices]
    return Card(
        scene.id,
        label,
        (scene.role or thread.role).title(),
        title_of(scene),
        scene.text,
        when,
        [_title(thread)] * (scene.role != "return"),
        front=sections(
            ("", [Entry("Play it", when, rulings(words.then(scene.then))), *parts, *words.lines(scene.lines)])
        ),
        back=sections(("Choices, for example", choices)),
        looks=looks_and_answers(scene.looks, scene.asks, words.names),
        people=[part.name for part in scene.cast.values() if part.name],
    )


def _choice(writer: LegWriter, choice: Choice, words: Conditions) -> Entry:
    key = choice.wrongs or choice.helps
    terms = rulings(
        words.only_if(choice.when),
        choice.by and f"{part_name(choice.by)} does it",
        choice.check and check_words(choice.check),
        writer.costs(choice.cost),
        key and f"{'Wrongs' if choice.wrongs else 'Helps'} {words.names.get(key, 'them')}",
        choice.settles and "Squares the account",
    )
    results = {
        "Success" if choice.check else "Result": with_goods(
            choice.text, "Gain", writer.goods(choice.gain), words.then(choice.then)
        ),
        **words.results(choice.lines),
        "Failure": with_goods(
            choice.failure, "Costs", writer.goods(choice.harm), words.then(choice.otherwise)
        ),
    }
    return Entry(
        f"{choice.do}.", "", terms, {name: text for name, text in results.items() if text}, choice.id
    )
