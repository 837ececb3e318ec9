"""What `when`, `then`, scenes and threads need in order to be played, and what nothing can ever bring up."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping, Sequence
from random import Random
from typing import TYPE_CHECKING

from msgspec.structs import replace

from wanderer.engine.errors import BadFile
from wanderer.engine.library import Library
from wanderer.engine.words import nearest, suggestion
from wanderer.story.checks import Step, Vocabulary, never, reachable
from wanderer.story.conditions import split
from wanderer.story.reading.checks import look_problems
from wanderer.wasteland.cards.casting import MEMORY_SLOTS, Part, name_slots, worded
from wanderer.wasteland.cards.circumstances import CIRCUMSTANCES
from wanderer.wasteland.cards.crew_parts import part_facts, part_problems, part_slots
from wanderer.wasteland.cards.talk import talk_problems
from wanderer.wasteland.components.items import unknown_item

if TYPE_CHECKING:
    from wanderer.wasteland.cards.card import Card, Way
    from wanderer.wasteland.cards.scene import Choice, Scene, Thread

    Threads = Mapping[str, Thread]

# The menus and the commands use these ids themselves.
RESERVED = frozenset(
    ("ignore", "look", "sound", "fight", "leave", "score", "opens", "help", "undo", "quit", "sheet", "road",
     "rules", "why")
)  # fmt: skip


def options_of(piece: Card | Scene) -> Sequence[Way | Choice]:
    return piece.ways if hasattr(piece, "ways") else piece.choices


def people_of(piece: Card | Scene, threads: Threads) -> list[str]:
    """The keys of everybody whom a card or a scene can name."""
    shared = threads[piece.thread].people if piece.thread in threads else {}
    return [*shared, *piece.cast, *(["person"] if piece.after else [])]


def stand_ins(piece: Card | Scene, threads: Threads) -> dict[str, str]:
    """A value for each slot that the campaign would fill."""
    slots = dict.fromkeys(MEMORY_SLOTS if piece.after else (), "Ida") | {"origin": "Magpie Gap"}
    if thread := threads.get(piece.thread):
        slots |= dict.fromkeys(thread.draw, "Wick")
        for key in thread.people:
            slots |= name_slots(key, "Ida Voss", "she")
    for key in (key for key, part in piece.cast.items() if part.recall):
        slots |= {f"{key}_deed": "you took the ladder", f"{key}_where": "Magpie Gap"}
    for key in getattr(piece, "crew", ()):
        slots |= part_slots(key, "Wick", None, "Fen")
    return slots


def story_problems(piece: Card | Scene, threads: Threads) -> Iterator[str]:
    if piece.thread and piece.thread not in threads:
        yield f"there is no thread {piece.thread}. {suggestion(piece.thread, list(threads))}"
        return
    if piece.follows and not piece.after:
        yield "a card that follows another needs after: wronged or after: helped."
    names, options = _vocabulary(piece, threads), options_of(piece)
    lines = [*piece.lines, *(line for option in options for line in option.lines)]
    for when in (piece.when, *(option.when for option in options), *(line.when for line in lines)):
        yield from names.when_problems(when)
    for then in (piece.then, *(then for option in options for then in (option.then, option.otherwise))):
        yield from names.then_problems(then)
    for option in options:
        for key in filter(None, (option.wrongs, option.helps)):
            if key not in names.cast:
                yield f"way {option.id} names {key}, who is not in the cast."
            if not option.deed:
                yield f"way {option.id} needs a deed for {key} to remember."
        if option.check and not option.failure:
            yield f"way {option.id} has a check, so it needs a failure."


def id_problems(ids: Sequence[str], what: str) -> Iterator[str]:
    if len(set(ids)) < len(ids):
        yield f"two of its {what} share an id."
    for id in ids:
        if id in RESERVED or not id[:1].isalpha():
            yield f"the id {id} is a number or a word the game uses. Choose another word."


def thread_problems(thread: Thread, threads: Threads, library: Library, expanded: bool = False) -> list[str]:
    threads = {**threads, thread.id: thread}
    found = [f"the fact {name} needs its values." for name, values in thread.facts.items() if not values]
    found += [
        f"drawn names {name}, which is not among its facts."
        for name in thread.drawn
        if name not in thread.facts
    ]
    found += [
        f"{name} already means something in a when. Call the fact something else."
        for name in thread.facts
        if name in CIRCUMSTANCES
    ]
    if thread.role == "saga" and not {"truth", "outcome"} <= set(thread.facts):
        found.append("a saga needs the facts truth and outcome.")
    if (thread.pursuit or thread.theme) and not (thread.leads and "outcome" in thread.facts):
        found.append("a Pursuit needs leads, and the fact outcome.")
    found += [
        f"in {scene.id}, finds needs clues, a place under draw, and a thread with role: pursuit."
        for scene in thread.scenes
        if scene.finds and not (scene.clues and scene.finds in thread.draw and thread.role == "pursuit")
    ]
    if len({scene.id for scene in thread.scenes}) < len(thread.scenes):
        found.append("two of its scenes share an id.")
    for scene in _all_of(thread):
        problems = [*story_problems(scene, threads), *_scene(scene, library)]
        if not expanded:
            try:
                worded(scene, library, Random(0), set(), stand_ins(scene, threads))
            except BadFile as error:
                problems.append(str(error))
        found += [f"in {scene.id.partition('/')[2]}, {problem}" for problem in problems]
    return [f"{thread.id}: {problem}" for problem in found]


def dead_ends(
    cards: Collection[Card], threads: Threads, only: Collection[str]
) -> Iterator[tuple[Card | Thread, str]]:
    """Each `follows` that names nothing, and each test that can never hold, with the entry that it is in.

    Of the threads, only those whose ids are in `only` are reported on.
    """
    owned: list[tuple[Card | Thread, Card | Scene]] = [(card, card) for card in cards]
    owned += [(thread, scene) for thread in threads.values() for scene in _all_of(thread)]
    pieces = {piece.id: piece for _, piece in owned}
    start = {
        (id, name): values if name in thread.drawn else values[:1]
        for id, thread in threads.items()
        for name, values in thread.facts.items()
    }
    # The GM sets this one.
    start |= {(id, "town"): t.facts["town"] for id, t in threads.items() if t.leads and "town" in t.facts}
    values = reachable(start, [step for piece in pieces.values() for step in _steps(piece, threads)])
    for entry, piece in owned:
        if entry is not piece and entry.id not in only:
            continue
        names, options = _vocabulary(piece, threads), options_of(piece)
        wanted = [*piece.cast.values(), Part(recall=piece.after, follows=piece.follows)]
        found = [problem for part in wanted if part.follows and (problem := _unfollowable(part, pieces))]
        found += [f"seen names {id}, which is no card or scene." for id in _seen(piece) if id not in pieces]
        if why := never(names, piece.when, values):
            found.append(f"it can never come up: {why}.")
        for option in options:
            if why := never(names, option.when, values):
                found.append(f"way {option.id} can never be offered: {why}.")
        for line in (*piece.lines, *(line for option in options for line in option.lines)):
            if why := never(names, line.when, values):
                found.append(f'the line "{line.text[:30]}" can never be told: {why}.')
        where = "" if entry is piece else f"in {piece.id.partition('/')[2]}, "
        yield from ((entry, f"{entry.id}: {where}{problem}") for problem in found)


def _seen(piece: Card | Scene) -> list[str]:
    wanted, barred = split(piece.when.get("seen", ()))
    return [*wanted, *barred]


def _all_of(thread: Thread) -> list[Scene]:
    """Its scenes, and its own lines and draws as one more, so that the same checks serve."""
    return [*thread.own_scenes(), replace(thread.telling(thread.own_lines), draw=thread.draw)]


def _vocabulary(piece: Card | Scene, threads: Threads) -> Vocabulary:
    circumstances = CIRCUMSTANCES | part_facts(getattr(piece, "crew", ()))
    return Vocabulary(circumstances, threads, piece.thread, people_of(piece, threads))


def _steps(piece: Card | Scene, threads: Threads) -> Iterator[Step]:
    names = _vocabulary(piece, threads)
    yield Step(names, [piece.when], [piece.then])
    for option in options_of(piece):
        yield Step(names, [piece.when, option.when], [option.then, option.otherwise])


def _unfollowable(part: Part, pieces: Mapping[str, Card | Scene]) -> str:
    id, _, way = part.follows.partition(":")
    if id not in pieces:
        close = nearest(id, pieces)
        return f"it follows {id}, which is no card or scene." + (f" Did you mean {close}?" if close else "")
    for option in options_of(pieces[id]):
        deeds = {"wronged": option.wrongs, "helped": option.helps, "met": option.wrongs or option.helps}
        if way in ("", option.id) and deeds.get(part.recall or "met"):
            return ""
    return f"it can never come up: no way of {part.follows} leaves anybody {part.recall}."


def _scene(scene: Scene, library: Library) -> Iterator[str]:
    yield from id_problems([choice.id for choice in scene.choices], "choices")
    yield from part_problems(scene, library)
    yield from talk_problems(scene.talk, [choice.id for choice in scene.choices], library)
    yield from look_problems(scene.looks, scene.asks)
    for choice in scene.choices:
        for goods in (choice.cost, choice.gain, choice.harm):
            yield from unknown_item(library, goods.item) if goods and goods.item else ()
