"""Threads in play: beginning one, and casting a card or a scene from the people and words that they keep."""

from collections.abc import Mapping, Sequence
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.words import fill, map_text
from wanderer.story.conditions import Line, Scope
from wanderer.story.selector import draw
from wanderer.story.world import Entity
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.casting import Part, cast_part, name_slots, worded
from wanderer.wasteland.cards.scene import COPY, SEEKER, Scene, Thread
from wanderer.wasteland.cards.sketch import dressed
from wanderer.wasteland.gm.circumstances import scope_of, threads_of
from wanderer.wasteland.gm.crew.casting import crew_facts, crew_slots, seeker_of
from wanderer.wasteland.gm.director import Casting
from wanderer.wasteland.gm.memory import deed_slots, meet, part_of
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.state.campaign import Stage

P = TypeVar("P", Card, Scene)
_NAMES_KEPT = 160


class _Value(Struct):
    id: str
    value: str


def begin_thread(
    stage: Stage, thread: Thread, people: Mapping[str, Part] = {}, words: Mapping[str, str] = {}
) -> None:
    """Start it afresh. `people` and `words` take the place of any that it would have drawn."""
    state, world = stage.state, stage.state.world
    rng, voice = stage.deck("thread", thread.id, state.begun), stage.voice("thread", thread.id, state.begun)
    entity = world.entities[thread.id] = Entity(thread.id, "thread", thread.title)
    for name in thread.drawn:
        # Noted like a card, so that a player's next campaign has another.
        fact = f"{thread.id.partition(COPY)[0]}.{name}"
        drawn = draw([_Value(f"{fact}={v}", v) for v in thread.facts[name]], world.seen, rng)
        entity.facts[name] = drawn.value
        world.note(drawn.id)
    for key, part in (thread.people | dict(people)).items():
        if stage.prose and not part.entity:
            part = cast_part(part, stage.library, voice, names_taken(stage))
            _keep_names(stage, part.name.split())
        entity.cast[key] = meet(stage, part, f"{thread.id}@{state.begun}/{key}").id
    entity.words = dict(words)
    for key, rule in thread.draw.items():
        if key not in words and stage.prose:
            entity.words[key] = stage.library.expand(rule, voice, shared_slots(stage, entity))
    for scene in thread.own_scenes():
        if world.has_seen(scene.id):
            world.seen[scene.id] = 0
    if thread.id not in state.threads:
        state.threads.append(thread.id)


def end_thread(stage: Stage, id: str) -> None:
    """Its scenes and Legs stop coming. Its facts stay, for anything else to test."""
    stage.state.threads = [other for other in stage.state.threads if other != id]


def names_taken(stage: Stage) -> set[str]:
    """Names come round again in time, but not while their story is still being told."""
    state, entities = stage.state, stage.state.world.entities
    cast = (
        entities[id]
        for thread in state.threads
        if thread in entities
        for id in entities[thread].cast.values()
    )
    in_play = (name for person in cast for name in part_of(person).name.split())
    return {*state.names, *in_play, *(character.name for character in state.crew)}


def given_words(
    stage: Stage, casting: Casting[P], expanded: bool = False, given: Mapping[str, str] = {}
) -> P:
    """The card or scene with its people in it, and every word fixed but the slots that play fills."""
    state, world, piece = stage.state, stage.state.world, casting.piece
    if isinstance(piece, Card):
        piece = dressed(piece, stage.library)  # type: ignore[assignment, unused-ignore]
    slots = {"origin": _origin(stage)} | ({"place": casting.place} if casting.place else {})
    if isinstance(piece, Scene):
        slots |= crew_slots(stage, piece.played_by) | dict(given)
    elif piece.themes and any(seeker_of(stage, id) for id in state.threads):
        # Where the Pursuit leads is filled in when the Leg is reached.
        slots["clue"] = "#clue#"
    people = dict(piece.cast)
    for key, place in casting.recalled.items():
        world.deeds[place].returned = True
        recalled = part_of(world.entities[world.deeds[place].whom])
        people = {key: recalled} | people | {key: replace(recalled, wants=people.get(key, recalled).wants)}
        slots |= deed_slots(world.deeds[place], "" if key == "person" else f"{key}_")
    if thread := threads_of(stage).get(piece.thread):
        if thread.id not in state.threads and not thread.waits:
            begin_thread(stage, thread)
        if entity := world.entities.get(thread.id):
            slots |= shared_slots(stage, entity)
            # A card that lists one of the thread's cast brings that very person on.
            people |= {
                key: replace(part_of(world.entities[id]), wants=people[key].wants or thread.people[key].wants)
                for key, id in entity.cast.items()
                if key in people and key in thread.people
            }
    piece = replace(piece, cast=people)
    if not stage.prose:
        return piece
    if expanded:
        for key, part in people.items():
            slots |= name_slots(key, part.name, part.pronoun or "she")
        return map_text(piece, lambda text: fill(text, slots))
    taken = names_taken(stage)
    known = set(taken)
    piece = worded(piece, stage.library, stage.voice(state.begun, piece.id), taken, slots)
    _keep_names(stage, sorted(taken - known))
    return piece


def scope_for(stage: Stage, piece: Card | Scene) -> Scope:
    """Where a dealt card's or scene's own tests and changes are looked up."""
    cast = {key: entity_id(stage, piece, key) for key in piece.cast}
    scope = scope_of(stage).within(piece.thread, cast)
    return replace(scope, known=crew_facts(stage, piece.played_by)) if isinstance(piece, Scene) else scope


def entity_id(stage: Stage, piece: Card | Scene, key: str) -> str:
    return piece.cast[key].entity or f"{piece.id}@{stage.state.legs_begun}/{key}"


def change(stage: Stage, piece: Card | Scene, then: Mapping[str, str]) -> None:
    """Carry out a `then`. Somebody in the cast becomes part of the world when a fact is first set on them."""
    for name in then:
        if (key := name.partition(".")[0]) in piece.cast:
            meet(stage, piece.cast[key], entity_id(stage, piece, key))
    if then:
        scope_for(stage, piece).apply(dict(then))


def with_lines(scope: Scope, text: str, lines: Sequence[Line]) -> str:
    return " ".join(filter(None, (text, *scope.told(lines))))


def thread_lines(stage: Stage, thread: Thread, lines: Sequence[Line]) -> list[str]:
    """Those of a thread's own lines that hold, in words. This changes nothing."""
    entity = stage.state.world.entities.get(thread.id)
    if entity is None or not stage.prose:
        return []
    slots = shared_slots(stage, entity) | {"origin": _origin(stage)}
    if thread.role == "pursuit":
        if (seeker := seeker_of(stage, thread.id)) is None:
            return []
        slots |= crew_slots(stage, {SEEKER: seeker.id})
    telling = worded(thread.telling(tuple(lines)), stage.library, stage.voice(thread.id), set(), slots)
    return [spoken(stage, line) for line in scope_of(stage).within(thread.id).told(telling.lines)]


def known_so_far(stage: Stage) -> list[tuple[Thread, list[str]]]:
    """Each open thread that the crew knows something of."""
    threads = filter(None, map(threads_of(stage).get, stage.state.threads))
    known = [(thread, thread_lines(stage, thread, thread.knows)) for thread in threads]
    return [(_titled(stage, thread), lines) for thread, lines in known if lines]


def _titled(stage: Stage, thread: Thread) -> Thread:
    seeker = seeker_of(stage, thread.id) if thread.role == "pursuit" else None
    return replace(thread, title=f"{seeker.name}'s Pursuit") if seeker else thread


def shared_slots(stage: Stage, thread: Entity) -> dict[str, str]:
    slots: dict[str, str] = {}
    for key, id in thread.cast.items():
        part = part_of(stage.state.world.entities[id])
        slots |= name_slots(key, part.name, part.pronoun or "she")
    return slots | thread.words


def _origin(stage: Stage) -> str:
    state = stage.state
    if state.journey:
        return state.journey.terms.origin
    return state.chapters[-1].destination if state.chapters else "the last town"


def _keep_names(stage: Stage, names: Sequence[str]) -> None:
    stage.state.names = [*stage.state.names, *names][-_NAMES_KEPT:]
