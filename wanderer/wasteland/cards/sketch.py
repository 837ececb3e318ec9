"""Making a sketch playable. A sketch is a card with no ways, and may be only a title and a situation."""

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.story.conditions import Line
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.parts import LOCAL, Person, all_dressings, all_people, assembled

# For tables from which every carrier has been removed.
_PEDDLER = Person(
    id="peddler",
    tag="carrier",
    variants=({"trade": "peddler", "goods": "stock", "rig": "barrow", "due": "not yet paid for"},),
)


def dressed(card: Card, library: Library) -> Card:
    """A sketch with somebody in it, and ways and beats for its kind. Whatever it does give is kept.

    What is added has its words already, and is the same each time for the same sketch.
    """
    if card.ways:
        return card
    if card.kind == "waypoint":
        return replace(card, groups=card.groups or ("settlements",))
    rng = stream(card.id, "dressing")
    dressing = rng.choice([d for d in all_dressings(library).values() if d.card.kind == card.kind])
    people = [
        p for p in all_people(library).values() if p.tag == dressing.who and not (p.regions or p.seasons)
    ]
    extra = assembled(dressing, None, rng.choice(people or [_PEDDLER]), rng)
    if LOCAL in card.cast:
        extra = replace(extra, cast=extra.cast | {LOCAL: card.cast[LOCAL]})
    extra = worded(extra, library, rng, set(card.situation.split()), {"matter": _matter(card.title)})
    given = {beat.job: beat for beat in card.beats}
    fields = ("goal", "price", "threat", "rooms", "own", "positive", "ignored")
    return replace(
        card,
        cast=card.cast | extra.cast,
        lines=(*card.lines, Line(extra.situation)),
        ways=tuple(replace(way, detour=bool(card.themes) and way.style == "slow") for way in extra.ways),
        beats=tuple(given.get(beat.job, beat) for beat in extra.beats),
        looks=card.looks | extra.looks | card.looks,
        asks=card.asks | extra.asks | card.asks,
        **{field: getattr(card, field) or getattr(extra, field) for field in fields},
    )


def _matter(title: str) -> str:
    """A title that names a thing can stand in a sentence: "the Broken Dam"."""
    article, _, rest = title.partition(" ")
    named = article.casefold() in ("the", "a", "an") and rest and "#" not in rest
    return f"the {rest.rstrip('.!?')}" if named else "the place"
