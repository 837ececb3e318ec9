"""From a whole sheet to a character in the crew."""

from wanderer.engine.library import Library
from wanderer.engine.words import one_line
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import all_items, unlisted_id
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import Bearing, all_trades
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, NEUTRAL, STATES, TRUSTS
from wanderer.wasteland.creation.sheet import Carried, Now, Sheet, as_carried, bearing_of
from wanderer.wasteland.creation.temperament import traits_for
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.state.campaign import Campaign, Stage
from wanderer.wasteland.state.draft import Draft


def rehearsal(library: Library) -> Stage:
    """An empty campaign, for seeing what a sheet comes to."""
    return Stage(Campaign(), library, "", prose=False)


def join(stage: Stage, sheet: Sheet) -> Character:
    """Add a character. The sheet has been through `filled`."""
    state, library = stage.state, stage.library
    assert sheet.role is not None
    bearing = bearing_of(library, sheet) or Bearing(str(sheet.bearing))
    trade = called(all_trades(library), sheet.trade)
    scores = bearing.applied(sheet.scores) | (sheet.now.scores if sheet.now else {})
    abilities = (called(ability_cards(library), ability) for ability in sheet.abilities or ())
    character = Character(
        id=state.next_id,
        name=one_line(sheet.name),
        bearing=one_line(bearing.name),
        trade=trade.name if trade else one_line(sheet.trade),
        role=sheet.role,
        pursuit=one_line(sheet.pursuit),
        scores={attribute: scores[attribute] for attribute in ATTRIBUTES},
        skills=list(sheet.skills or ()),
        abilities=[card.id for card in abilities if card],
        standings=trade.starting_standings() if trade else dict.fromkeys(GROUPS, NEUTRAL),
        tracks=bearing.bands(),
        hp=0,
        sketch=one_line(sheet.sketch),
        traits=list(traits_for(library, sheet, [id for other in state.crew for id in other.traits])),
        pronoun=sheet.pronoun,
        friends=sheet.friends,
    )
    _bring_up_to(character, sheet.now or Now())
    state.next_id += 1
    state.crew.append(character)
    if isinstance(sheet.bearing, Bearing):
        state.draft = state.draft or Draft()
        state.draft.bearings[character.id] = bearing
    # What has a stated place takes it first, and the rest fits around that.
    for entry in sorted(map(as_carried, sheet.gear or ()), key=lambda entry: entry.state is None):
        give(stage, entry, character)
    return character


def give(stage: Stage, entry: Carried, character: Character | None = None) -> None:
    """Give an item to a character, or with none to crew storage."""
    item = None if entry.worth else called(all_items(stage.library), entry.item)
    if item is None and not entry.worth:
        return
    id = item.id if item else unlisted_id(entry.item)
    if character is None or entry.state == "removed":
        stage.state.storage.append(owned := Owned(id))
    elif entry.state:
        character.gear.append(owned := Owned(id, entry.state))
    else:
        owned = acquire(stage, id, character)
    owned.broken, owned.patched, owned.group = entry.broken, entry.patched, entry.group or owned.group
    if entry.worth:
        owned.name, owned.worth = one_line(entry.item), entry.worth


def _bring_up_to(character: Character, now: Now) -> None:
    character.marks, character.favor_on = now.marks, now.favor_on
    for pool, extra in now.extra.items():
        setattr(character, f"extra_{pool}", extra)
    character.hp = character.max_hp if now.hp is None else now.hp
    character.energy = character.max_energy if now.energy is None else now.energy
    character.fatigue, character.wounds = now.fatigue, now.wounds
    character.standings |= {group: TRUSTS.index(trust) for group, trust in now.standings.items()}
    for track, condition in now.tracks.items():
        band = character.tracks[track]
        band.floor = STATES.index(condition.floor) if condition.floor else band.floor
        band.ceiling = STATES.index(condition.ceiling) if condition.ceiling else band.ceiling
        band.clamp()
        band.state = STATES.index(condition.state) if condition.state else band.state
