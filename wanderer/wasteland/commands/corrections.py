"""The player has the last word: `set`, `overrule`, `rename` and `pursuit`."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import one_line, pick, whole_number
from wanderer.wasteland.commands.looking import crew_names
from wanderer.wasteland.commands.people import PERSONAL, set_personal, set_talk
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, STATES, TRACKS, TRUSTS
from wanderer.wasteland.gm.leg.verdict import VERDICTS
from wanderer.wasteland.names import checked_name, leading_name
from wanderer.wasteland.rules.states import move, state_name
from wanderer.wasteland.rules.stores import max_stores
from wanderer.wasteland.state.campaign import Stage

_CREW_NUMBERS = ("stores", "salvage", "count", "door")
_POOLS = ("hp", "energy", "fatigue", "wounds")
_FIELDS = (*_POOLS, *(f"max-{pool}" for pool in _POOLS), "marks", *ATTRIBUTES, *TRACKS, *GROUPS, *PERSONAL)
_STEPS = {"up": 1, "hold": 0, "down": -1}


def set_number(stage: Stage, rest: str) -> None:
    words = rest.replace("=", " ").split()
    if len(words) < 2:
        raise Refused(
            "Say what and to what, as in: set stores 12, set NAME hp 4, or set NAME body floor steady."
        )
    if len(words) > 2 and words[-2].casefold() == "to":
        del words[-2]
    first = words[0].casefold()
    if len(words) == 2 and first == "talk":
        set_talk(stage, words[1])
        return
    if len(words) == 2 and (
        first in _CREW_NUMBERS or all(c.name.casefold() != first for c in stage.state.crew)
    ):
        what = _set_crew_number(stage, pick(words[0], _CREW_NUMBERS, "crew number"), words[1])
    else:
        character, rest = leading_name(stage.state.crew, " ".join(words))
        field, _, value = rest.casefold().replace("max ", "max-").partition(" ")
        field = pick(field, _FIELDS, "number on a sheet")
        what = f"{character.name}'s {_set_on_sheet(stage, character, field, value)}"
    stage.say("correction", f"Corrected: {what}.", "quiet")


def overrule(stage: Stage, rest: str) -> None:
    state = stage.state
    if not rest:
        raise Refused("Say overrule passed, failed or nothing; or overrule NAME up, down or hold.")
    if " " not in rest:
        verdict = VERDICTS[VERDICTS.index(pick(rest, VERDICTS, "verdict"))]
        arrived = bool(state.chapters) and state.chapters[-1].number == state.begun
        if state.journey is None or not state.journey.walked or arrived:
            raise Refused("There is no verdict to overrule. Once you have arrived, undo first.")
        last = state.journey.walked[-1]
        ruling = f"{last.title} is {verdict.title()}, not {last.verdict.title()}"
        text = f"Overruled: {ruling}."
        last.verdict = verdict
        if state.leg and state.leg.verdict:
            state.leg.verdict = verdict
        stage.say("overrule", text, why=text, result=verdict, ruling=ruling)
        return
    character, rest = leading_name(state.crew, rest)
    direction = pick(rest, _STEPS, "step")
    if character.id not in state.last_steps:
        raise Refused(
            f"{character.name} has no recent step. Use set {character.name} body steady, or the like."
        )
    track, before = state.last_steps[character.id]
    state.falls = [fall for fall in state.falls if (fall.who, fall.track) != (character.id, track)]
    ruling = f"{character.name}'s step on {track.title()} is {direction}"
    stage.say("overrule", f"Overruled: {ruling}.", who=character.name, ruling=ruling)
    move(stage, character, track, before + _STEPS[direction], "you overruled the GM")
    state.last_steps[character.id] = (track, before)


def rename(stage: Stage, rest: str) -> None:
    character, name = leading_name(stage.state.crew, rest)
    name = checked_name([c for c in stage.state.crew if c is not character], name.removeprefix("to "))
    stage.say("correction", f"{character.name} is now called {name}.", "quiet")
    character.name = name


def rewrite_pursuit(stage: Stage, rest: str) -> None:
    character, text = leading_name(stage.state.crew, rest)
    if not 0 < len(text) <= 200:
        raise Refused(f"Write it after the name, in up to 200 characters. It is now: {character.pursuit}")
    character.pursuit = one_line(text)
    stage.say("pursuit", f"{character.name}'s Pursuit is now: {character.pursuit}", who=character.name)


def _set_crew_number(stage: Stage, field: str, value: str) -> str:
    state, journey = stage.state, stage.state.journey
    if field == "stores":
        state.stores = whole_number(value, 0, max_stores(stage), "Stores")
    elif field == "salvage":
        state.salvage = whole_number(value, 0, 999, "salvage")
    elif journey is None:
        raise Refused("The crew is not on the road.")
    elif field == "count":
        journey.count = whole_number(value, 1, 40, "the Count")
    else:
        journey.delay += journey.spare_days - whole_number(value, -99, 99, "days to spare")
    return f"{field.title()} to {int(value)}"


def _set_on_sheet(stage: Stage, character: Character, field: str, value: str) -> str:
    if field in PERSONAL:
        return set_personal(stage, character, field, value)
    if field in TRACKS:
        return _set_track(character, field, value)
    if field in GROUPS:
        trust = TRUSTS.index(pick(value, TRUSTS, "standing"))
        character.standings[GROUPS[GROUPS.index(field)]] = trust
        return f"standing with {field.title()} to {TRUSTS[trust].title()}"
    if field in ATTRIBUTES:
        character.scores[ATTRIBUTES[ATTRIBUTES.index(field)]] = whole_number(value, 1, 20, "a Score")
    elif field.startswith("max-"):
        pool = field.removeprefix("max-")
        more = whole_number(value, 1, 99, "a maximum") - getattr(character, f"max_{pool}")
        setattr(character, f"extra_{pool}", getattr(character, f"extra_{pool}") + more)
    else:
        setattr(character, field, whole_number(value, 0, getattr(character, f"max_{field}", 99), field))
    for pool in _POOLS:
        if (most := getattr(character, f"max_{pool}")) < 1:
            setattr(character, f"extra_{pool}", getattr(character, f"extra_{pool}") + 1 - most)
        setattr(character, pool, min(getattr(character, pool), max(1, most)))
    character.dropped &= character.fatigue == character.max_fatigue
    return f"{field.replace('max-', 'maximum ').title().replace('Hp', 'HP')} to {int(value)}"


def _set_track(character: Character, track: str, value: str) -> str:
    band = character.tracks[TRACKS[TRACKS.index(track)]]
    *end, name = value.split() or [""]
    part = pick(" ".join(end), ("floor", "ceiling"), "end of a band") if end else "state"
    to = STATES.index(pick(name, STATES, "State"))
    low, high = {"floor": (0, band.ceiling), "ceiling": (band.floor, 4)}.get(part, (band.floor, band.ceiling))
    if not low <= to <= high:
        raise Refused(
            f"That must be from {state_name(low)} to {state_name(high)}. Move the floor or ceiling first."
        )
    setattr(band, part, to)
    band.clamp()
    return f"{track.title()} {'' if part == 'state' else part + ' '}to {state_name(to)}"


COMMANDS = (
    Command(
        "set",
        "set [NAME] WHAT VALUE",
        "Correct a number: set stores 12, set NAME hp 4, set talk off.",
        set_number,
        changes=True,
        words=lambda stage: [
            *crew_names(stage),
            *_CREW_NUMBERS,
            *_FIELDS,
            "talk",
            "floor",
            "ceiling",
            *STATES,
            *TRUSTS,
        ],
    ),
    Command(
        "overrule",
        "overrule VERDICT | NAME STEP",
        "Change the last verdict (passed, failed, nothing) or step (up, hold, down).",
        overrule,
        changes=True,
        words=lambda stage: [*VERDICTS, *crew_names(stage), *_STEPS],
    ),
    Command("rename", "rename NAME NEW", "Rename a character.", rename, True, crew_names),
    Command(
        "pursuit", "pursuit NAME TEXT", "Write a character a new Pursuit.", rewrite_pursuit, True, crew_names
    ),
)
