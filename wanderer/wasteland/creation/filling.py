"""Filling in what a sheet leaves out, with choices that suit the rest of it and the crew."""

from collections.abc import Iterable, Sequence
from random import Random

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.library import Library
from wanderer.wasteland import abilities  # noqa: F401 (fills the rules' table of abilities)
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.items import Item, all_items
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import Bearing, Trade, all_bearings, all_trades
from wanderer.wasteland.components.pursuits import pursuits_for
from wanderer.wasteland.components.terms import (
    ATTRIBUTES,
    GROUPS,
    NEUTRAL,
    ROLES,
    Attribute,
    Group,
    Role,
    Skill,
)
from wanderer.wasteland.creation.limits import allowances, pack_fits, skills_allowed, spread_over
from wanderer.wasteland.creation.sheet import Sheet, as_carried, bearing_of
from wanderer.wasteland.rules.hooks import ability_cards

# The six that the rulebook says come up most.
COMMON_SKILLS: tuple[Skill, ...] = ("navigation", "survival", "salvage", "handling", "endurance", "barter")
_USUALLY_WITH: dict[Attribute, tuple[Skill, ...]] = {
    "vigor": ("athletics", "endurance", "melee", "handling", "labor"),
    "deft": ("athletics", "marksmanship", "stealth", "handling", "salvage", "mechanics"),
    "acuity": ("mechanics", "medicine", "navigation", "salvage", "survival", "chemistry", "lore", "insight"),
    "resolve": ("barter", "command", "deception", "insight", "intimidation", "nerve", "rapport"),
}
# What a Role's abilities roll, and the Skills that go with its work.
_ROLE_ATTRIBUTE: dict[Role | None, Attribute] = {
    "navigator": "acuity",
    "forager": "acuity",
    "speaker": "resolve",
}
_ROLE_SKILLS: dict[Role | None, tuple[Skill, ...]] = {
    "navigator": ("navigation",),
    "forager": ("survival", "salvage"),
    "mender": ("medicine", "mechanics"),
    "speaker": ("barter", "rapport"),
    "drifter": ("endurance", "nerve"),
}
_PLAYABLE_SPREADS = ("specialist", "two-handed", "even", "narrow")


def filled(library: Library, sheet: Sheet, seed: str = "", crew: Sequence[Character] = ()) -> Sheet:
    """The whole sheet. With no `seed` and no `crew` it depends on the sheet alone, and chance on the name."""
    parts = (
        sheet.bearing,
        sheet.trade,
        sheet.pursuit,
        len(sheet.scores) == len(ATTRIBUTES),
        sheet.skills,
        sheet.role,
        sheet.abilities,
    )
    if all(parts) and sheet.sketch and sheet.gear and (sheet.friends or sheet.role != "speaker"):
        return sheet

    def rng(part: str) -> Random:
        return stream(seed, sheet.name.casefold().strip(), part)

    role = sheet.role or role_for(library, sheet, [character.role for character in crew], seed)
    sheet = replace(sheet, role=role)
    trade = called(all_trades(library), sheet.trade) or _trade(library, sheet, crew, rng("trade"))
    bearing, spent = _build(library, sheet, trade, crew, rng("build"))
    scores = bearing.applied(spent)
    skills = sheet.skills or ()
    if sheet.skills is None or not (sheet.scores or sheet.now):
        skills = _skills(sheet, trade, scores, crew, rng("skills"))
    held = [character.pursuit for character in crew]
    first = next(card.title for card in ability_cards(library).values() if card.role == role)
    return replace(
        sheet,
        sketch=sheet.sketch or ("" if sheet.now else _sketch(trade, bearing, rng("sketch"))),
        bearing=sheet.bearing or bearing.name,
        trade=sheet.trade or trade.name,
        pursuit=sheet.pursuit or pursuits_for(library, trade.id, role, rng("pursuit"), held)[0].text,
        scores=spent,
        skills=skills,
        abilities=(first,) if sheet.abilities is None else sheet.abilities,
        friends=sheet.friends or (_friends(trade, crew, rng("friends")) if role == "speaker" else None),
        gear=_pack(library, trade, scores, skills, crew, rng("gear")) if sheet.gear is None else sheet.gear,
    )


def role_for(library: Library, sheet: Sheet, held: Sequence[Role], seed: str = "") -> Role:
    """The one that its abilities imply, or else one of those least `held`."""
    rng = stream(seed, sheet.name.casefold().strip(), "role")
    cards = [called(ability_cards(library), ability) for ability in sheet.abilities or ()]
    implied = [card.role for card in cards if card] or (["speaker"] if sheet.friends else [])
    trade = called(all_trades(library), sheet.trade)

    def fit(role: Role) -> tuple[int, int, bool, bool, float]:
        weak = role in _ROLE_ATTRIBUTE and sheet.scores.get(_ROLE_ATTRIBUTE[role], 11) < 11
        return (
            implied.count(role),
            -held.count(role),
            not weak,
            bool(trade and role in trade.roles),
            rng.random(),
        )

    return max(ROLES, key=fit)


def _trade(library: Library, sheet: Sheet, crew: Sequence[Character], rng: Random) -> Trade:
    items = [item for e in sheet.gear or () if (item := called(all_items(library), as_carried(e).item))]
    held = [character.trade for character in crew]

    def fit(trade: Trade) -> tuple[int, bool, bool, bool, float]:
        opened = sum(skill in trade.skills for skill in sheet.skills or ())
        packed = not items or pack_fits(trade, items)
        return opened, packed, sheet.role in trade.roles, trade.name not in held, rng.random()

    return max(all_trades(library).values(), key=fit)


def _build(
    library: Library, sheet: Sheet, trade: Trade, crew: Sequence[Character], rng: Random
) -> tuple[Bearing, dict[Attribute, int]]:
    """A Bearing and the Scores before it, which between them allow the Skills already listed."""

    def need(attribute: Attribute) -> tuple[int, bool, float]:
        lacking = bool(crew) and all(character.scores[attribute] < 12 for character in crew)
        leaning = 2 * (attribute in trade.leans) + (attribute in trade.leans[:1])
        rolled = attribute == _ROLE_ATTRIBUTE.get(sheet.role)
        return sheet.scores.get(attribute, 0), rolled, leaning + 1.5 * lacking + rng.random()

    order = sorted(ATTRIBUTES, key=need, reverse=True)
    spreads = rng.sample(_PLAYABLE_SPREADS, len(_PLAYABLE_SPREADS))
    held = [character.bearing for character in crew]
    given = bearing_of(library, sheet)
    bearings = [given] if given else list(all_bearings(library).values())
    best, worst = order[0], order[-1]
    bearings.sort(
        key=lambda b: (best in b.costs, worst in b.gains, b.name in held, worst in b.costs, rng.random())
    )
    wanted = len(sheet.skills or ())
    if len(sheet.scores) == len(ATTRIBUTES):
        exact = (b for b in bearings if skills_allowed(b.applied(sheet.scores)["acuity"]) == wanted)
        return next(exact, bearings[0]), sheet.scores
    studious = sorted(order, key=lambda attribute: attribute != "acuity")
    builds = (
        (b, spread_over(s, best_first)) for best_first in (order, studious) for b in bearings for s in spreads
    )
    enough = ((b, spent) for b, spent in builds if skills_allowed(b.applied(spent)["acuity"]) >= wanted)
    return next(enough, (bearings[0], spread_over("specialist", studious)))


def _skills(
    sheet: Sheet, trade: Trade, scores: dict[Attribute, int], crew: Sequence[Character], rng: Random
) -> tuple[Skill, ...]:
    given = sheet.skills or ()
    held = {skill for character in crew for skill in character.skills}

    def use(skill: Skill) -> float:
        score = max(scores[attribute] for attribute in ATTRIBUTES if skill in _USUALLY_WITH[attribute])
        called_for = 4 * (skill in _ROLE_SKILLS[sheet.role]) + (skill in COMMON_SKILLS)
        return score + called_for - 2 * (skill in held) + 2 * rng.random()

    rest = sorted((skill for skill in trade.skills if skill not in given), key=use, reverse=True)
    return (*given, *rest[: max(0, skills_allowed(scores["acuity"]) - len(given))])


def _friends(trade: Trade, crew: Sequence[Character], rng: Random) -> Group:
    """A step from Neutral brings Favor, and counts most where nobody else has any."""
    standings = trade.starting_standings()
    neutral = [group for group in GROUPS if standings[group] == NEUTRAL]
    return min(neutral, key=lambda group: (max((c.standings[group] for c in crew), default=0), rng.random()))


def _pack(
    library: Library,
    trade: Trade,
    scores: dict[Attribute, int],
    skills: Iterable[Skill],
    crew: Sequence[Character],
    rng: Random,
) -> tuple[str, ...]:
    """One item for each allowance, in their order."""
    held = {owned.id for character in crew for owned in character.gear}
    trained = set(skills)
    pack: list[Item] = []

    def use(item: Item) -> float:
        value = item.worth + 2 * rng.random() + (not trained.isdisjoint(item.favors)) - 2 * (item.id in held)
        if item.weapon:
            armed = any(other.weapon for other in pack)
            value += -9 if armed else (scores[item.weapon.attribute] - 10) / 2
        # Transport is lent anyway, rounds need a gun, and the rest come with a drawback.
        doubtful = (
            item.hauls
            or item.rounds
            or item.loads_guns
            or item.eats
            or item.hinders
            or min(item.standing.values(), default=0)
        )
        return value - 3 * bool(doubtful) - 9 * (item in pack)

    for allowance in allowances(trade):
        if choices := [item for item in all_items(library).values() if allowance.admits(item)]:
            pack.append(max(choices, key=use))
    return tuple(item.name for item in pack)


def _sketch(trade: Trade, bearing: Bearing, rng: Random) -> str:
    return " ".join(rng.choice(lines) for lines in (trade.pasts, bearing.traits) if lines)
