"""The crew file, as docs/crews.md describes it: reading a crew from one, and writing one from a crew."""

from msgspec import to_builtins
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library, Record
from wanderer.engine.words import one_line
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import all_bearings
from wanderer.wasteland.components.terms import STATES, TRUSTS
from wanderer.wasteland.components.traits import Bond, all_traits
from wanderer.wasteland.creation.filling import filled, role_for
from wanderer.wasteland.creation.joining import give, join, rehearsal
from wanderer.wasteland.creation.legality import item_problems, list_problems, sheet_problems, signed
from wanderer.wasteland.creation.limits import score_problems
from wanderer.wasteland.creation.sheet import POOLS, Carried, Condition, Now, Number, Sheet, as_carried
from wanderer.wasteland.creation.temperament import bond_problems, given_bonds, given_traits, traits_for
from wanderer.wasteland.gm.crew.bonds import bond, set_bond
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.settings import LARGEST_CREW
from wanderer.wasteland.state.campaign import Stage


class CrewFile(Record, frozen=True):
    # A bare name is a character too.
    crew: tuple[str | Sheet, ...]
    stores: Number = 0
    salvage: Number = 0
    storage: tuple[str | Carried, ...] = ()

    @property
    def sheets(self) -> list[Sheet]:
        return [Sheet(entry) if isinstance(entry, str) else entry for entry in self.crew]

    def problems(self, library: Library) -> list[str]:
        found = []
        if not 1 <= len(self.crew) <= LARGEST_CREW:
            found.append(f"A crew has 1 to {LARGEST_CREW} characters, and this has {len(self.crew)}.")
        names = set()
        for sheet in self.sheets[: 2 * LARGEST_CREW]:
            name = one_line(sheet.name).casefold()
            found += signed(sheet, ["Two characters have this name. Change one."] if name in names else [])
            found += signed(sheet, sheet_problems(library, sheet))
            names.add(name)
        found += bond_problems(self.sheets[: 2 * LARGEST_CREW])
        stored = list_problems(self.storage) or item_problems(library, self.storage)
        return found + [f"storage: {problem}" for problem in stored]


def enlist(stage: Stage, crew_file: CrewFile) -> None:
    held = [id for sheet in crew_file.sheets for id in given_traits(sheet)]
    ids = []
    for sheet in crew_file.sheets:
        traits = traits_for(stage.library, sheet, held)
        held += traits
        sheet = _with_role(stage, sheet)
        ids.append(join(stage, replace(filled(stage.library, sheet), traits=traits)).id)
    for one, other, value in given_bonds(crew_file.sheets):
        set_bond(stage, ids[one], ids[other], value)
    for entry in crew_file.storage:
        give(stage, as_carried(entry))
    stage.state.stores += crew_file.stores
    stage.state.salvage += crew_file.salvage


def _with_role(stage: Stage, sheet: Sheet) -> Sheet:
    """A Role that is left out is one that those above lack, so adding a line changes nobody else's."""
    if sheet.role or sheet.now:
        return sheet
    spread = replace(sheet, role=role_for(stage.library, sheet, [c.role for c in stage.state.crew]))
    # The Role steers whatever else is left out, which must still agree with what is given.
    return sheet if sheet_problems(stage.library, spread) else spread


def crew_file(stage: Stage) -> CrewFile:
    state = stage.state
    if not state.crew:
        raise Refused("There is nobody in the crew, so there is nothing to write.")
    storage = tuple(_entry(stage, owned) for owned in state.storage if not owned.lent)
    sheets = tuple(replace(_sheet(stage, c), bonds=_bonds(stage, c)) for c in state.crew)
    return CrewFile(sheets, state.stores, state.salvage, storage)


def _bonds(stage: Stage, character: Character) -> dict[str, Bond]:
    """Those that have moved, with the characters who come later in the file."""
    later = stage.state.crew[stage.state.crew.index(character) + 1 :]
    return {c.name: value for c in later if (value := bond(stage, character.id, c.id)) != "civil"}


def _sheet(stage: Stage, character: Character) -> Sheet:
    """The plain build where that says everything, and otherwise the build with `now`."""
    library, draft = stage.library, stage.state.draft
    own = draft.bearings.get(character.id) if draft else None
    bearing = own or called(all_bearings(library), character.bearing)
    spent = bearing.applied(character.scores, -1) if bearing else {}
    gear = [owned for owned in character.gear if not owned.lent]
    sheet = Sheet(
        name=character.name,
        sketch=character.sketch,
        pronoun=character.pronoun,
        traits=tuple(id for id in character.traits if id in all_traits(library)),
        bearing=own or character.bearing,
        trade=character.trade,
        pursuit=character.pursuit,
        scores={} if score_problems(spent) else spent,
        skills=tuple(character.skills),
        role=character.role,
        abilities=tuple(ability_cards(library)[id].title for id in character.abilities),
        friends=character.friends,
        gear=tuple(_entry(stage, owned) for owned in gear),
    )
    rebuilt = join(rehearsal(library), filled(library, sheet))
    if to_builtins(replace(rebuilt, id=character.id)) == to_builtins(character) and not sheet_problems(
        library, sheet
    ):
        return sheet
    now = Now(
        hp=character.hp,
        energy=character.energy,
        fatigue=character.fatigue,
        wounds=character.wounds,
        tracks={
            track: Condition(STATES[band.state], STATES[band.floor], STATES[band.ceiling])
            for track, band in character.tracks.items()
        },
        standings={group: TRUSTS[trust] for group, trust in character.standings.items()},
        marks=character.marks,
        extra={pool: extra for pool in POOLS if (extra := getattr(character, f"extra_{pool}"))},
        scores={} if sheet.scores else dict(character.scores),
        favor_on=character.favor_on,
    )
    placed = tuple(replace(as_carried(_entry(stage, owned)), state=owned.state) for owned in gear)
    return replace(sheet, gear=placed, now=now)


def _entry(stage: Stage, owned: Owned) -> str | Carried:
    item = item_of(stage, owned)
    if owned.id not in all_items(stage.library):
        return Carried(item.name, None, owned.broken, owned.patched, owned.group, item.worth)
    # A user's item may share its name with one of ours.
    name = item.name if called(all_items(stage.library), item.name) is item else item.id
    entry = Carried(name, None, owned.broken, owned.patched, owned.group)
    return name if entry == Carried(name) else entry
