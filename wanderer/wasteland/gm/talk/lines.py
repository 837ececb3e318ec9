"""The lines that somebody in the crew could say now, and saying one."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from random import Random
from zlib import crc32

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.events import Event
from wanderer.engine.words import fill
from wanderer.story.conditions import When
from wanderer.story.selector import select
from wanderer.wasteland.cards.card import Card, Way
from wanderer.wasteland.cards.casting import name_slots
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.cards.talk import Talk
from wanderer.wasteland.cards.voice import SPEAKER, all_voices, slots_in
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.traits import all_traits
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.crew.casting import crew_facts
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.rules.stores import draft_animal
from wanderer.wasteland.state.campaign import Stage

# A line is known in `World.seen` as talk/TRAIT/KEY.
_PREFIX = "talk/"
# A card's words that are longer, have clauses or speak to the crew do not fit in somebody's mouth.
_LONGEST_QUOTED = 44
_NOT_QUOTABLE = {"you", "your", "yours", "yourself", "yourselves"}


class Saying(Struct):
    id: str
    who: Character
    trait: str
    text: str
    when: When = {}
    # A line written for this card comes before a trait's own.
    priority: int = 0
    # Two sayings with different stances are an argument.
    stance: str = ""


def talking(stage: Stage) -> bool:
    return stage.prose and stage.state.talk


def speakers(stage: Stage) -> list[Character]:
    return [character for character in stage.state.crew if character.hp]


def said_since(stage: Stage, moment: int = 1) -> Counter[str]:
    """How many lines each trait has had, in this campaign or since a moment of the World's clock."""
    seen, first = stage.state.world.seen, max(1, moment)
    return Counter(
        [id.split("/")[1] for id, when in seen.items() if when >= first and id.startswith(_PREFIX)]
    )


def _line_id(trait: str, text: str) -> str:
    """By its words, since two characters' Pursuits can be copies of one thread."""
    return f"{_PREFIX}{trait}/{crc32(text.encode()):x}"


def stock(
    stage: Stage, people: Iterable[Character], occasion: str, slots: Mapping[str, str]
) -> Iterator[Saying]:
    """Each one's traits' own lines for an occasion."""
    voices, traits = all_voices(stage.library), all_traits(stage.library)
    for who in people:
        own = {name: value for name, value in slots.items() if value and (name, value) != ("lead", who.name)}
        for trait in (id for id in who.traits if id in voices and id in traits):
            for line in voices[trait].lines(occasion):
                if slots_in(line.text) <= own.keys():
                    id = _line_id(trait, line.text)
                    yield Saying(id, who, trait, fill(line.text, own), line.when, 0, traits[trait].side)


def written_for(
    stage: Stage,
    piece: Card | Scene,
    people: Iterable[Character],
    wanted: Callable[[Talk], bool],
    lead: Character | None = None,
) -> Iterator[Saying]:
    """A card's or a scene's own lines, in its order."""
    people = list(people)
    for talk in piece.talk:
        for who in people if wanted(talk) else ():
            named = slots_in(talk.text)
            owns = "owner" in named and stage.state.leg is not None and stage.state.leg.owner == who.id
            if talk.trait in who.traits and not owns and not (who is lead and named & {"lead", "who"}):
                id = _line_id(talk.trait, talk.text)
                yield Saying(id, who, talk.trait, spoken(stage, talk.text, lead), {}, 1, talk.urges)


def way_slots(stage: Stage, card: Card, way: Way | None, person: str = "") -> dict[str, str]:
    """What a trait's own line can say of this card. `person` is a key in its cast."""
    slots = {"destination": spoken(stage, "#destination#")}
    # Somebody whose name the player has not been told is not spoken of by it.
    told = " ".join((card.situation, card.problem, *(way.toll for way in card.ways)))
    if (part := card.cast.get(person)) and part.name.partition(" ")[0] in told:
        slots |= name_slots("person", part.name, part.pronoun or "she")
    if way:
        do = _quotable(spoken(stage, way.do))
        slots["way"] = do if way.do.startswith("#") else do[:1].lower() + do[1:]
        toll = _quotable(spoken(stage, way.toll))
        slots["toll"] = toll if person == way.wrongs else ""
    return slots


def choose(stage: Stage, sayings: Sequence[Saying], rng: Random, again: bool = False) -> Saying | None:
    """One not yet heard in this campaign, unless `again`. Whoever has said least is likeliest."""
    world, scope, said = stage.state.world, scope_of(stage), said_since(stage)

    def holds(saying: Saying) -> bool:
        if world.has_seen(saying.id) and not again:
            return False
        known = crew_facts(stage, {SPEAKER: saying.who.id}) if saying.when else {}
        return replace(scope, known=known).holds(saying.when)

    def weight(saying: Saying) -> float:
        return 1 / (1 + sum(said[trait] for trait in saying.who.traits) + said[saying.trait]) ** 2

    return select(sayings, holds, world.seen, rng, weight)


def speech(saying: Saying, manner: str = "") -> Event:
    name = saying.who.name
    return Event("speech", f'{name}{manner}: "{saying.text}"', "story", data={"who": name})


def say(stage: Stage, saying: Saying | None, replying: bool = False) -> None:
    if saying is None:
        return
    world, manner = stage.state.world, ""
    # The clock is not moved, since what is dealt depends on it.
    world.seen[saying.id] = max(1, world.clock)
    if len(stage.state.crew) == 1:
        aloud, reply = ("to the mule", "for the mule") if draft_animal(stage) else ("aloud", "in reply")
        manner = f", {reply if replying else aloud}"
    stage.events.append(speech(saying, manner))


def _quotable(text: str) -> str:
    fits = len(text) <= _LONGEST_QUOTED and _NOT_QUOTABLE.isdisjoint(text.casefold().split())
    return text.rstrip(".") if fits and not {*',;:"'} & {*text} else ""
