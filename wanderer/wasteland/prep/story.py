"""The story of a prepared road: its errand and saga, their Legs, and the people who come back."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from copy import deepcopy
from math import ceil
from typing import TypeVar

from msgspec.structs import replace

from wanderer.engine.words import capital, fill, listed
from wanderer.story.conditions import Line
from wanderer.story.recall import answers, living_relations, recall_cast
from wanderer.story.selector import draw
from wanderer.story.world import Deed, Entity
from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.crew_parts import part_slots
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Scene, Thread, all_threads
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import Casting, pile_of, piles_in
from wanderer.wasteland.gm.improvising import Improviser
from wanderer.wasteland.gm.journey.sagas import all_sagas
from wanderer.wasteland.gm.memory import part_of, remembered, unsettled
from wanderer.wasteland.gm.situation import own_slots
from wanderer.wasteland.gm.threads import given_words
from wanderer.wasteland.prep.drawing import unplayed_returns
from wanderer.wasteland.prep.foresight import Foresight
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.people import without_guessing
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

P = TypeVar("P", Card, Scene)

_LOOSE: tuple[Pile, ...] = ("passage", "crossing", "meeting", "site")
# A thread's lists of lines.
_LINES = [name for name, kind in Thread.__annotations__.items() if kind == tuple[Line, ...]]


def story_legs(stage: Stage, piles: Sequence[Pile], ordered: bool) -> dict[int, Card]:
    """By place on the road, with their words. If the GM has `ordered` the kinds, those are kept to."""
    laid: dict[int, Card] = {}
    # Trouble gives way only to a Leg that has found no other place.
    for giving in (_LOOSE, ("trouble",)):
        for place, pile in enumerate(piles):
            director = director_for(stage, f"story {place}", place)
            director.held = {card.id for card in laid.values()}
            apt: Sequence[Pile] = (*_LOOSE, "trouble") if pile in giving and not ordered else (pile,)
            if place not in laid and (found := director.story_leg(apt)):
                laid[place] = in_words(stage, found)
    free = [place for place, pile in enumerate(piles) if place not in laid and pile in (*_LOOSE, "trouble")]
    stage.deck("returns").shuffle(free)
    # Nobody is waiting at the very gate, and Trouble is the last to give way.
    free.sort(key=lambda place: (piles[place] == "trouble", place == 0))
    for deed in _due_back(stage):
        # One that takes the place of its own kind leaves the road as varied as it was.
        alike = {piles[place]: place for place in free[::-1] if place and piles[place] != "trouble"}
        for place in free:
            if card := coming_back(
                stage, deed, laid.values(), piles[place] if ordered else None, liked=alike
            ):
                place = place if ordered else alike.get(pile_of(card), place)
                laid[place] = card
                free.remove(place)
                break
    return laid


def sequels(stage: Stage) -> list[Thread]:
    """Scenes that were written for the crew's own deeds. Whoever is in one is not given a Leg as well."""
    world, director = stage.state.world, director_for(stage, "sequels")
    # A thread with facts or people of its own has more to it than one scene can show.
    threads = {id: t for id, t in all_threads(stage.library).items() if not (t.waits or t.facts or t.cast)}
    written = [
        scene
        for thread in threads.values()
        for scene in thread.own_scenes()
        if scene.follows and scene.at == "road" and not world.has_seen(scene.id)
    ]
    found: dict[str, list[Scene]] = {}
    for feeling in ("wronged", "helped"):
        if casting := director.choose(scene for scene in written if scene.after == feeling):
            scene = in_words(stage, casting)
            own = replace(scene, id=scene.id.partition("/")[2], thread="", role="return", when={})
            found.setdefault(scene.thread, []).append(own)
    # Each keeps its thread's id, by which a third meeting follows it.
    return [Thread(id, "Somebody returns", scenes=tuple(scenes)) for id, scenes in found.items()]


def _due_back(stage: Stage) -> list[int]:
    """Those wronged two roads ago must come now. Half of the newer grudges do too, and one friend."""
    state, deeds = stage.state, stage.state.world.deeds
    due = sorted(p for p in living_relations(state.world) if not deeds[p].settled and not deeds[p].returned)
    # An open saga brings back its own people, in their own parts.
    cast = {id for thread in state.threads for id in state.world.entities[thread].cast.values()}
    due = [place for place in due if deeds[place].whom not in cast]
    grudges, friends = [p for p in due if deeds[p].owed], [p for p in due if not deeds[p].owed]
    older = [place for place in grudges if deeds[place].chapter < len(state.chapters)]
    coming = grudges[: max(2, len(older), ceil(len(grudges) / 2))]
    return (
        coming + (friends[::-1] if len(coming) < gm_rules(stage.library).road.most_consequences else [])[:1]
    )


def coming_back(
    stage: Stage,
    place: int,
    held: Iterable[Card],
    pile: Pile | None = None,
    only: Card | None = None,
    liked: Collection[Pile] = (),
) -> Card | None:
    """A Leg for the deed at this place among the world's: one written for it, if there is one."""
    world, director = stage.state.world, director_for(stage, f"back {place}")
    deed, ids = world.deeds[place], {card.id for card in held}
    scope = director.scope.within("", {"person": deed.whom})

    def apt(card: Card) -> bool:
        return bool(
            card.after
            and answers(deed, card.after, card.follows)
            and card.id not in ids
            and not (card.thread or card.needs or any(part.recall for part in card.cast.values()))
            and pile in (None, pile_of(card))
            and scope.holds(card.when)
        )

    cards = list(filter(apt, [only] if only else piles_in(director.cards, _where(stage)).get("after", ())))
    if not only:
        maker = Improviser(stage.library, *_where(stage), world, ids, director.rng)
        cards = unplayed_returns(cards, maker, apt)
        # A grudge is owed its Leg, even when every trouble has been met.
        if not cards and deed.owed and (made := maker.leg(apt)):
            cards = [made]
    if not cards:
        return None
    written = [card for card in cards if card.follows and not world.has_seen(card.id)]
    card = draw(
        written or [card for card in cards if pile_of(card) in liked] or cards, world.seen, director.rng
    )
    told = in_words(stage, Casting(without_guessing(card, world.entities[deed.whom]), {"person": place}))
    if world.entities[deed.whom].words.get("pronoun") == "unknown":
        told.cast["person"] = replace(told.cast["person"], pronoun=None)
    note = "" if deed.text in told.situation else account_of(stage, deed)
    return replace(
        told, after=None, follows="", returns=card.after, facts=(*filter(None, [note]), *told.facts)
    )


def _where(stage: Stage) -> tuple[str, str]:
    terms = stage.state.this_journey.terms
    return terms.region, terms.season


def in_words(stage: Stage, casting: Casting[P]) -> P:
    """As play would word it, but standing alone: its people are names, and are tied to no campaign."""
    parts = {
        slot: f"#{slot}#"
        for key in getattr(casting.piece, "crew", ())
        for slot in part_slots(key, "", None, "")
    }
    thread = stage.state.world.entities.get(casting.piece.thread, Entity("", "thread"))
    # The crew's parts are cast at the table, so their slots are lent to the thread to be left as they are.
    words, own = thread.words, own_slots(stage)
    thread.words = {key: fill(text, own) for key, text in words.items()} | parts
    piece = given_words(stage, casting)
    thread.words = words
    cast = {key: replace(part, recall=None, follows="", entity="") for key, part in piece.cast.items()}
    if isinstance(piece, Card):
        return replace(piece, cast=cast, regions=(), seasons=(), revisit=None)
    return replace(piece, cast=cast, after=None, follows="")


def written_out(stage: Stage, thread: Thread) -> Thread:
    """An open thread with its people and words in it, and each fact's present value first."""
    world = stage.state.world
    entity, scope = world.entities[thread.id], scope_of(stage).within(thread.id)
    scenes, deeds = [], deepcopy(world.deeds)
    for scene, own in zip(thread.own_scenes(), thread.scenes, strict=True):
        parts = (
            {"person": Part(recall=scene.after, follows=scene.follows)} if scene.after else {}
        ) | scene.cast
        recalled = recall_cast(world, parts, entity.cast.values())
        if recalled is not None and not world.has_seen(scene.id):
            scenes.append(
                replace(in_words(stage, Casting(scene, recalled)), id=own.id, thread="", role=own.role)
            )
    # Nobody has come back by being written into a scene, which may never be told.
    world.deeds = deeds
    lines = {name: in_words(stage, Casting(thread.telling(getattr(thread, name)))).lines for name in _LINES}
    return replace(
        thread,
        facts={
            name: tuple(dict.fromkeys([*scope.values(name), *values]))
            for name, values in thread.facts.items()
        },
        drawn=(),
        cast={
            key: replace(part_of(world.entities[entity.cast[key]]), wants=part.wants, entity="")
            for key, part in thread.people.items()
            if key in entity.cast
        },
        # A saga's are needed again next week.
        draw=dict(entity.words) if thread.role == "saga" else {},
        scenes=tuple(scenes),
        shape=None,
        **lines,
    )


def settled(stage: Stage, file: JourneyFile) -> JourneyFile:
    """With only what can come up on this road. `stage` has set out on it."""
    foresight = Foresight(
        stage, file.cards, [scene for thread in file.threads for scene in thread.own_scenes()]
    )

    def thread_settled(thread: Thread) -> Thread:
        scenes = tuple(
            replace(foresight.settled(scene), id=own.id, thread="", role=own.role)
            for scene, own in zip(thread.own_scenes(), thread.scenes, strict=True)
            if scene.id in foresight.ahead
        )
        last = replace(thread.telling(()), at="end")
        lines = {name: foresight.lines(last, getattr(thread, name)) for name in _LINES}
        return replace(thread, scenes=scenes, **lines)

    def cards(pile: tuple[Card, ...]) -> tuple[Card, ...]:
        return tuple(foresight.settled(card) if card.thread or card.returns else card for card in pile)

    return replace(
        file,
        threads=tuple(map(thread_settled, file.threads)),
        legs=cards(file.legs),
        deck=cards(file.deck),
        spare=cards(file.spare),
    )


def account_of(stage: Stage, deed: Deed) -> str:
    """A saga's people have homes of their own, and are not of the place where the crew met them."""
    entities, sagas = stage.state.world.entities, all_sagas(stage.library)
    housed = any(deed.whom in entities[id].cast.values() for id in sagas if id in entities)
    return capital(remembered(stage, replace(deed, where="") if housed else deed))


def recap_of(party: Party) -> Iterator[str]:
    """How the last road ended, and who has yet to be faced."""
    stage = party.stage
    for road, chapter in zip(party.roads[-1:], stage.state.chapters[-1:], strict=True):
        how = "turned back on the way to" if chapter.turned_back else "reached"
        late = " after the Door had shut" * (chapter.ending == "late")
        yield f"Last time, in {road.title}, you {how} {road.destination or 'the end of the road'}{late}."
    if party.lost:
        yield f"{listed(party.lost)} died on that road."
    yield from (account_of(stage, deed) for deed in unsettled(stage) if not deed.returned)
