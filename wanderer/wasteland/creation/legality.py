"""Which rules a sheet breaks."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from wanderer.engine.game import LONGEST_LINE
from wanderer.engine.library import Library
from wanderer.engine.words import counted, listed, nearest, one_line
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.lookup import Named, called, title_of
from wanderer.wasteland.components.origins import Bearing, Trade, all_bearings, all_trades
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, TRUSTS
from wanderer.wasteland.creation.filling import filled
from wanderer.wasteland.creation.joining import join, rehearsal
from wanderer.wasteland.creation.limits import allowances, pack_fits, score_problems, skills_allowed
from wanderer.wasteland.creation.sheet import Carried, Sheet, as_carried, bearing_of
from wanderer.wasteland.creation.temperament import trait_problems
from wanderer.wasteland.names import LONGEST_NAME
from wanderer.wasteland.rules.equipment import can_equip, item_of, slots, slots_used
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.rules.states import state_name
from wanderer.wasteland.state.campaign import Stage

_LONGEST_LIST = 500


def sheet_problems(library: Library, sheet: Sheet) -> list[str]:
    """Every rule that the sheet breaks. One with `now` is past the limits on a new character."""
    if too_long := list_problems(sheet.skills, sheet.abilities, sheet.gear):
        return too_long
    whole = filled(library, sheet)
    stage = rehearsal(library)
    character = join(stage, whole)
    found = [*_text(character), *_origin(library, sheet), *_role(library, whole)]
    found += trait_problems(library, sheet)
    found += score_problems(sheet.scores) if sheet.scores else []
    found += [f"{skill.title()} is listed twice. Keep one." for skill in _repeated(character.skills)]
    found += item_problems(library, sheet.gear or ())
    if sheet.now is None:
        found += _starting_limits(library, sheet, character)
    return [*found, *_load(stage, character), *_condition(character)]


def list_problems(*lists: tuple[object, ...] | None) -> list[str]:
    too_long = any(len(entries or ()) > _LONGEST_LIST for entries in lists)
    return [f"A list is over the limit of {_LONGEST_LIST} entries."] if too_long else []


def item_problems(library: Library, entries: Iterable[str | Carried]) -> list[str]:
    names = dict.fromkeys(entry.item for entry in map(as_carried, entries) if not entry.worth)
    return [problem for name in names for problem in _unknown(all_items(library), name, "item")]


def _unknown(entries: Mapping[str, Named], typed: str, what: str) -> Iterator[str]:
    if called(entries, typed) is None:
        names = [title_of(entry) for entry in entries.values()]
        close = nearest(typed[:60], names)
        advice = f" Use {listed(names, 'or')}." if len(names) <= 12 else ""
        yield f'There is no {what} called "{typed[:60]}".' + (f" Did you mean {close}?" if close else advice)


def _repeated(words: Iterable[str]) -> list[str]:
    return [word for word, times in Counter(words).items() if times > 1]


def _text(character: Character) -> Iterator[str]:
    for what, name in (("A name", character.name), ("A Bearing's name", character.bearing)):
        if not 0 < len(name) <= LONGEST_NAME:
            yield f"{what} has 1 to {LONGEST_NAME} characters."
    for what, text in (("Pursuit", character.pursuit), ("sketch", character.sketch)):
        if len(text) > LONGEST_LINE:
            yield f"The {what} is over the limit of {LONGEST_LINE:,} characters."


def _origin(library: Library, sheet: Sheet) -> Iterator[str]:
    """A Bearing or Trade that is in no table is only a name, once `now` gives all that it would."""
    now = sheet.now
    if isinstance(sheet.bearing, Bearing):
        yield from sheet.bearing.problems(library)
    elif sheet.bearing and not (now and len(now.scores) == len(ATTRIBUTES)):
        yield from _unknown(all_bearings(library), sheet.bearing, "Bearing")
    if sheet.trade and not (now and len(now.standings) == len(GROUPS)):
        yield from _unknown(all_trades(library), sheet.trade, "Trade")


def _role(library: Library, sheet: Sheet) -> Iterator[str]:
    cards, role = ability_cards(library), str(sheet.role).title()
    own = {id: card for id, card in cards.items() if card.role == sheet.role}
    titles = []
    for typed in sheet.abilities or ():
        if (card := called(cards, typed)) is None:
            yield from _unknown(own, typed, f"{role} ability")
            continue
        titles.append(card.title)
        if card.role != sheet.role:
            yield f"Abilities come from one Role. {card.title} is a {card.role.title()}'s, not a {role}'s."
    yield from (f"{title} is listed twice. Keep one." for title in _repeated(titles))
    if sheet.friends and sheet.role != "speaker":
        yield f"Only a Speaker has friends among the groups. Remove that line for a {role}."


def _starting_limits(library: Library, sheet: Sheet, character: Character) -> Iterator[str]:
    if sheet.abilities is not None and len(sheet.abilities) != 1:
        yield f"A new character has one ability, not {len(sheet.abilities)}."
    # A limit that rests on something unknown or half given would only mislead.
    settled = len(sheet.scores) in (0, len(ATTRIBUTES)) and (not sheet.bearing or bearing_of(library, sheet))
    acuity, taken = character.scores["acuity"], len(character.skills)
    if settled and taken != skills_allowed(acuity):
        allowed = counted(skills_allowed(acuity), "Skill")
        yield f"Acuity {acuity}, with the Bearing, takes {allowed}, not {taken}."
    if trade := called(all_trades(library), character.trade):
        if closed := [
            skill.title() for skill in character.skills if skill not in trade.skills + trade.former_skills
        ]:
            opened = listed([skill.title() for skill in trade.skills])
            yield f"Skills come from the Trade. {trade.name} opens {opened}, not {listed(closed, 'or')}."
        yield from _starting_pack(library, sheet, trade)


def _starting_pack(library: Library, sheet: Sheet, trade: Trade) -> Iterator[str]:
    items = [item for e in sheet.gear or () if (item := called(all_items(library), as_carried(e).item))]
    trusted, known, civil, _ = allowed = allowances(trade)
    if len(items) > len(allowed):
        yield f"Starting gear is four items, not {len(items)}."
    if unlisted := [entry.item for entry in map(as_carried, sheet.gear or ()) if entry.worth]:
        yield f"Starting gear comes from the lists. Move {listed(unlisted)} to storage."
    standings = trade.starting_standings()
    within_reach = []
    for item in items:
        limit = max((each.worth for each in allowed if item.group in each.groups), default=0)
        if item.worth <= limit:
            within_reach.append(item)
            continue
        stands = f"{trade.name} is {TRUSTS[standings[item.group]].title()} with {item.group.title()}"
        gives = f"Worth {limit} at most" if limit else "nothing"
        refused = f"{item.name} (Worth {item.worth})"
        yield f"Starting gear follows standing. {stands}, which gives {gives}, so no {refused}."
    if len(within_reach) <= len(allowed) and not pack_fits(trade, within_reach):
        yield (
            f"Starting gear for this Trade is one item up to Worth 3 from {trusted.groups[0].title()}, "
            f"one up to Worth 2 from {known.groups[0].title()}, and two of Worth 1 from "
            f"{listed([group.title() for group in civil.groups], 'or')}. This list does not divide that way."
        )


def _load(stage: Stage, character: Character) -> Iterator[str]:
    if (used := slots_used(character)) > (room := slots(stage, character)):
        yield f"{used} items are Stowed or Active in {room} Slots. Move some to storage."
    gear, character.gear = character.gear, []
    for owned in gear:
        item = item_of(stage, owned)
        if item.carried == "crew":
            yield f"Nobody can carry the {item.name}. Move it to storage."
        elif owned.state == "equipped" and not can_equip(stage, character, item):
            yield f"The {item.name} cannot be Equipped too: one thing in the hands, and one armor."
        character.gear.append(owned)


def _condition(character: Character) -> Iterator[str]:
    for pool, label in (("hp", "HP"), ("energy", "Energy"), ("fatigue", "Fatigue"), ("wounds", "Wounds")):
        if (held := getattr(character, pool)) > (most := getattr(character, f"max_{pool}")):
            yield f"The maximum for {label} is {most}, and this has {held}."
        elif most < 1:
            yield f"The maximum for {label} must be at least 1. Raise extra."
    for track, band in character.tracks.items():
        floor, ceiling = state_name(band.floor), state_name(band.ceiling)
        if band.floor > band.ceiling:
            yield f"A floor never passes its ceiling, and {track.title()} runs from {floor} to {ceiling}."
        elif not band.floor <= band.state <= band.ceiling:
            state = state_name(band.state)
            yield f"A State stays in its band. {track.title()} is {state}, outside {floor} to {ceiling}."


def signed(sheet: Sheet, problems: Iterable[str]) -> list[str]:
    return [f"{one_line(sheet.name)[:LONGEST_NAME] or 'No name'}: {problem}" for problem in problems]
