"""The gear lists."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Annotated, Literal

from msgspec import Meta

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library, Record, cached_by_table
from wanderer.engine.words import counted, listed, nearest, pick
from wanderer.wasteland.components.measures import Amount
from wanderer.wasteland.components.terms import Attribute, Group, Kind, Skill, Track

Use = Literal[
    "bandage", "splint", "medicine", "surgery", "stimulant", "ampoule", "slaughter", "sort", "read", "listen"
]


class Weapon(Record, frozen=True):
    attribute: Attribute
    range: Amount
    damage: Amount
    # Stores a shot.
    ammunition: Amount = 0
    trait: Literal["keen", "reach", "reloads", "misfires", "repeats", "loud"] | None = None


class Item(Record, frozen=True):
    """What each effect does is in docs/game-data.md."""

    id: str
    name: str
    group: Group
    worth: Annotated[int, Meta(ge=1, le=5)]
    text: str = ""
    # A `pack` item takes a Slot or rides in storage; a `crew` one walks, rolls or weighs nothing.
    carried: Literal["pack", "worn", "held", "crew"] = "pack"
    weapon: Weapon | None = None
    armor: Amount = 0
    slots: Amount = 0
    favors: tuple[Skill, ...] = ()
    # Checks at Disfavor while it is worn, as "attribute skill".
    hinders: tuple[str, ...] = ()
    # The kinds of Leg to which `favors` and `shields` are limited; none means all.
    on: tuple[Kind, ...] = ()
    # Once a Journey, its bearer refuses a step down on this track without Energy.
    shields: Track | None = None
    # Steps of standing with each group; `chosen` is a group picked on getting it.
    standing: dict[Group | Literal["chosen"], int] = {}
    hauls: Amount = 0
    hauls_with_animal: Amount = 0
    draft: bool = False
    eats: Amount = 0
    # Stores added to the maximum, to a successful Scrounge, and to each Leg.
    holds: Amount = 0
    scrounges: Amount = 0
    yields: Amount = 0
    # Days added to the Door, Legs seen ahead, and HP added to a camp's healing.
    days: Amount = 0
    foresight: Amount = 0
    camp_hp: Amount = 0
    # Points of Acuity Score, for noticing things at a Site.
    notices: Amount = 0
    # Favor on every shot that spends Stores.
    loads_guns: bool = False
    # Shots a Journey that cost no Stores: a house rule, which none of our items uses.
    rounds: Amount = 0
    # Spent in place of the transport, when that would be lost.
    saves_transport: bool = False
    use: Use | None = None
    # Spent on one trade: `trusted` deals as Trusted with its group; `anything` fetches any item.
    favor_owed: Literal["trusted", "anything"] | None = None


def all_items(library: Library) -> Mapping[str, Item]:
    return library.entries("wasteland/items", Item)


def unknown_item(library: Library, id: str) -> list[str]:
    """The complaint about an id that names no item, if there is one to make."""
    items = all_items(library)
    if id in items:
        return []
    close = nearest(id, items)
    return [f"there is no item {id}." + (f" Did you mean {close}?" if close else "")]


@cached_by_table
def items_with(items: Mapping[str, Item], effects: tuple[str, ...]) -> dict[str, Item]:
    """Those that have any of these fields set, by id."""
    return {id: item for id, item in items.items() if any(getattr(item, effect) for effect in effects)}


USE_TEXTS: dict[Use, str] = {
    "bandage": "one use: 3 HP",
    "splint": "one use: removes a Wound",
    "medicine": "1 Store: 2 HP and Body toward Steady",
    "surgery": "a Medicine check removes a Wound",
    "stimulant": "one use: 2 Fatigue off now, 3 back later",
    "ampoule": "one use: cures HP, Wounds and Body",
    "slaughter": "butchered for 6 Stores",
    "sort": "sorted into 0 to 4 salvage",
    "read": "opened, teaches a Mind Skill",
    "listen": "once a Journey, news of 3 Legs",
}
_TRAITS = {
    "keen": "5 on a Positive",
    "reach": "strikes whatever closes",
    "reloads": "one shot a Turn",
    "misfires": "misfires on a Negative",
    "repeats": "second shot for 1 AP",
    "loud": "draws company",
}


def effect_text(item: Item) -> str:
    """What an item does, in a few words."""
    return "; ".join((*_in_a_fight(item), *_on_a_check(item), *_on_the_road(item))) or "good for trading"


def _in_a_fight(item: Item) -> Iterator[str]:
    if weapon := item.weapon:
        parts = [f"{weapon.damage} damage", f"range {weapon.range}"]
        parts += [f"{counted(weapon.ammunition, 'Store')} a shot"] if weapon.ammunition else []
        yield ", ".join(parts + ([_TRAITS[weapon.trait]] if weapon.trait else []))
    if item.armor:
        yield f"Physical Defense +{item.armor}"
    if item.loads_guns:
        yield "Favor on every shot from a gun"
    if item.rounds:
        yield f"{counted(item.rounds, 'free shot')} a Journey"


def _on_a_check(item: Item) -> Iterator[str]:
    where = f" ({', '.join(kind.title() for kind in item.on)})" if item.on else ""
    if item.favors:
        yield f"Favor on {listed([skill.title() for skill in item.favors])}{where}"
    if item.hinders:
        yield f"Disfavor on {listed([check.split(' ')[-1].title() for check in item.hinders])}"
    if item.shields:
        yield f"stops one {item.shields.title()} step a Journey{where}"
    if item.notices:
        yield f"+{item.notices} to notice at a Site"
    for group, steps in item.standing.items():
        yield f"standing {steps:+} with {'one group' if group == 'chosen' else group.title()}"


def _on_the_road(item: Item) -> Iterator[str]:
    animal = f", {item.hauls_with_animal} with an animal" if item.hauls_with_animal else ""
    effects = (
        (item.slots, f"+{counted(item.slots, 'Slot')}"),
        (item.hauls, f"hauls {counted(item.hauls, 'Store')}{animal}"),
        (item.draft, "pulls a wagon"),
        (item.eats, f"eats {item.eats} and gives {item.yields or 'nothing'} a Leg"),
        (item.holds, f"room for {counted(item.holds, 'more Store')}"),
        (item.scrounges, f"+{counted(item.scrounges, 'Store')} from a Scrounge"),
        (item.days, f"+{counted(item.days, 'day')} on the Door"),
        (item.foresight, f"sees {counted(item.foresight, 'Leg')} ahead"),
        (item.camp_hp, f"+{item.camp_hp} HP at camp"),
        (item.saves_transport, "spent to stop a breakdown"),
        (item.favor_owed == "trusted", f"one trade as Trusted with {item.group.title()}"),
        (item.favor_owed == "anything", "fetches any one item, on credit"),
    )
    yield from (text for has, text in effects if has)
    if item.use:
        yield USE_TEXTS[item.use]


def plain_name(text: str) -> str:
    """Lower-case words alone, so that "Surgeon's Kit" and "surgeons-kit" compare equal."""
    return " ".join(re.findall(r"[^\W_]+", re.sub("['’]", "", text.casefold())))


def unlisted_id(name: str) -> str:
    return "unlisted-" + plain_name(name).replace(" ", "-")


def without_article(text: str) -> str:
    return re.sub(r"^(an?|the|some)\s+", "", text.strip(), flags=re.IGNORECASE)


def spoken_name(typed: str, names: Sequence[str], what: str = "item") -> str:
    """The item name that `typed` is, begins, or begins a word of: "knife" finds the Long Knife."""
    wanted = plain_name(without_article(typed))
    plain = {name: plain_name(name) for name in names}
    found = (
        [name for name in names if plain[name] == wanted][:1]
        or [name for name in names if wanted and plain[name].startswith(wanted)]
        or [name for name in names if wanted and f" {wanted}" in plain[name]]
    )
    if len(found) > 1:
        raise Refused(f'"{typed}" could be {listed(found, "or")}.')
    if not names:
        raise Refused(f'There is no {what} called "{typed[:60]}".')
    return found[0] if found else pick(typed[:60], names, what)
