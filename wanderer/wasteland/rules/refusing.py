"""Refusing a step down with Energy, and Overspend."""

from typing import Literal

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, confirm
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import listed, pick
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import BROKEN, STEADY, TRACKS, Track
from wanderer.wasteland.names import all_named, leading_name, names_of, option_id
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.states import cheapest_track, state_name, step_down, threaten_step
from wanderer.wasteland.rules.vitality import tire, wound
from wanderer.wasteland.state.campaign import Fall, Stage, stops_ahead
from wanderer.wasteland.state.orders import asks, order_hint

_WHY = "A step down shrinks the die added to that track's rolls. Only safe rest gives Energy back."
_ANSWERS = ("suggested", "all", "none")
# In the Journey's ledger once an Overspend has been put to the player.
_RAISED = "overspend raised"


class Threatened(Struct):
    """A step that could be refused, and who has the Energy for it. Without a payer it is an Overspend."""

    character: Character
    fall: Fall
    payer: Character | None


def settle_falls(stage: Stage) -> None:
    """Deal with the steps that need no decision, and queue one prompt for the rest."""
    state = stage.state
    waiting: list[Fall] = []
    floored: dict[str, None] = {}
    asked = set()
    for fall in state.falls:
        character = state.member(fall.who)
        if character is None:
            continue
        band = character.tracks[fall.track]
        if fall.who in asked:
            waiting.append(fall)
        elif band.state == band.floor:
            floored[f"{character.name}'s {fall.track.title()}"] = None
        elif character.dropped and not character.energy:
            step_down(stage, character, fall.track, fall.why)
        elif free := _free_refusal(stage, character, fall.track):
            free.spend(stage, character)
            text = f"{character.name}'s {fall.track.title()} holds, thanks to {free.title(stage)}."
            gist = "Held", f"{character.name}'s {fall.track.title()} ({free.title(stage)})"
            stage.book(gist, "hold", text, who=character.name, track=fall.track)
        else:
            waiting.append(fall)
            asked.add(fall.who)
    if floored:
        stage.book(("", ""), "hold", f"At the floor, so no step down: {listed(list(floored))}.")
    state.falls = waiting
    if waiting:
        stage.then("refuse_steps")


def refuse_steps(stage: Stage) -> Asks[None]:
    threatened = _threatened(stage)
    if not threatened:
        return
    doubtful = [one for one in threatened if asks(stage, "refusals") or _in_doubt(stage, one)]
    refusing = [one.character for one in threatened if one not in doubtful and _worth_refusing(stage, one)]
    if doubtful:
        refusing += yield from _ask_who_refuses(stage, doubtful)
    overspent = {}
    for one in threatened:
        if one.character in refusing and one.payer is None:
            overspent[one.character.id] = yield from _ask_overspend(one.character)
    if any(one.payer is None for one in doubtful):
        stage.state.used["journey"].append(_RAISED)
    for one in threatened:
        character, fall = one.character, one.fall
        stage.state.falls.remove(fall)
        paid = overspent.get(character.id)
        if character not in refusing or paid == "step":
            step_down(stage, character, fall.track, fall.why)
            continue
        payer = one.payer or character
        if stage.prose:
            _tell_refusal(stage, one, payer, paid)
        if paid == "wound":
            wound(stage, character, "of refusing to stop")
        elif paid:
            tire(stage, character)
        else:
            payer.energy -= 1
    if stage.state.falls:
        stage.then("settle_falls")


def choose_tracks(stage: Stage, why: str, refusable: int, *ids: int) -> Asks[None]:
    """Each character takes a step down on a track of the player's choosing."""
    stepping = [character for character in stage.state.crew if character.id in ids]
    if not stepping:
        return
    tracks = {character.id: cheapest_track(character) for character in stepping}

    def read(line: str) -> dict[int, Track]:
        chosen = {}
        while line:
            character, rest = leading_name(stepping, line)
            word, _, line = rest.partition(" ")
            chosen[character.id] = TRACKS[TRACKS.index(pick(word.strip(","), TRACKS, "track"))]
        return chosen

    def parse(line: str) -> str:
        read(line)
        return f"typed {line}"

    least = ", ".join(f"{character.name} on {tracks[character.id].title()}" for character in stepping)
    options = [Option("least", "Where it hurts least", least)]
    options += [
        Option(track, track.title() if len(stepping) == 1 else f"All on {track.title()}") for track in TRACKS
    ]
    prompt = f"A step down for {names_of(stepping)}: {why}. On which track?"
    hint = f"Or choose for each: {stepping[0].name} mind" if len(stepping) > 1 else ""
    answer = "least"
    if asks(stage, "tracks"):
        hint = order_hint(stage, "tracks", hint and f"{hint}.")
        answer = yield Question("track", prompt, options, answer, hint=hint, parse=parse)
    if answer in TRACKS:
        tracks = dict.fromkeys(tracks, TRACKS[TRACKS.index(answer)])
    elif answer != "least":
        tracks |= read(answer.removeprefix("typed "))
    for character in stepping:
        (threaten_step if refusable else step_down)(stage, character, tracks[character.id], why)
    if refusable:
        stage.then("settle_falls")


def _tell_refusal(stage: Stage, one: Threatened, payer: Character, overspend: str | None) -> None:
    character, track = one.character, one.fall.track
    cost = (
        f"Overspends into 1 {overspend.title()}"
        if overspend
        else f"spends 1 Energy ({payer.energy - 1} left)"
    )
    whose = "" if payer is character else f"{character.name}'s "
    text = f"{payer.name} {cost}, and {whose}{track.title()} holds."
    left = f"1 {overspend.title()}" if overspend else f"{payer.energy - 1} left"
    by = "" if payer is character else f"{payer.name} has "
    gist = "Overspent" if overspend else "Energy holds", f"{character.name}'s {track.title()} ({by}{left})"
    stage.book(gist, "refusal", text, who=character.name, track=track)


def _rest_is_near(stage: Stage) -> bool:
    return stage.state.visit is not None or all(stop.haven for stop in stops_ahead(stage)[:1])


def _worth_refusing(stage: Stage, one: Threatened) -> bool:
    """Energy is kept for steps below Steady, until there is no road left to keep it for."""
    state = one.character.tracks[one.fall.track].state
    return one.payer is not None and (state <= STEADY or not stops_ahead(stage))


def _in_doubt(stage: Stage, one: Threatened) -> bool:
    """Whether it is a real decision: somebody's last Energy with road to go, or an Overspend.

    An Overspend is raised once a Journey, and after that only to keep a track from Broken.
    """
    state = one.character.tracks[one.fall.track].state
    if state > STEADY:
        return False
    if one.payer:
        return one.payer.energy == 1 and not _rest_is_near(stage)
    return state - 1 == BROKEN or _RAISED not in stage.state.used["journey"]


def _free_refusal(stage: Stage, character: Character, track: Track) -> Hooks | None:
    for hooks in hooks_of(stage, character, Hooks.refuses_free):
        if hooks.refuses_free(stage, character, track) and not hooks.spent(stage, character):
            return hooks
    return None


def _threatened(stage: Stage) -> list[Threatened]:
    """Each character's first waiting step. Whoever covers for others keeps 1 Energy for their own."""
    state = stage.state
    first = {fall.who: fall for fall in reversed(state.falls)}
    spare = {character.id: character.energy - (character.id in first) for character in state.crew}
    threatened = []
    for character in state.crew:
        if (fall := first.get(character.id)) is None:
            continue
        payer = character if character.energy else None
        if payer is None:
            for other in state.crew:
                if (
                    spare[other.id] > 0
                    and other.able
                    and any(h.covers(fall.track) for h in hooks_of(stage, other, Hooks.covers))
                ):
                    payer = other
                    spare[other.id] -= 1
                    break
        threatened.append(Threatened(character, fall, payer))
    return threatened


def _ask_who_refuses(stage: Stage, threatened: list[Threatened]) -> Asks[list[Character]]:
    people = [one.character for one in threatened]
    able = [one.character for one in threatened if one.payer]
    suggested = [
        one.character
        for one in threatened
        if one.payer and one.character.tracks[one.fall.track].state <= STEADY
    ]
    groups = {"suggested": suggested, "all": able, "none": []}
    options = []
    if suggested:
        options.append(Option("suggested", names_of(suggested), _outcome(people, suggested)))
    if len(able) > len(suggested):
        options.append(Option("all", names_of(able), _outcome(people, able)))
    options.append(Option("none", "Nobody", _outcome(people, [])))
    for character in people:
        if [character] not in groups.values():
            id = option_id(stage.state.crew, character, _ANSWERS)
            groups[id] = [character]
            if len(people) <= 2:
                label = f"Only {character.name}" if len(people) > 1 else character.name
                options.append(Option(id, label, _outcome(people, [character])))

    def parse(line: str) -> str:
        if not (chosen := all_named(people, line)):
            raise Refused("Name those who refuse.")
        return " ".join(str(character.id) for character in chosen)

    hints = _WHY * (stage.state.begun == 1), "Or type their names." * (len(people) > 2)
    answer = yield Question(
        "refuse",
        f"Who {'spends 1 Energy' if able else 'Overspends'} to refuse a step down?",
        options,
        "suggested" if suggested else "none",
        [_row(one) for one in threatened] if stage.prose else (),
        order_hint(stage, "refusals", " ".join(filter(None, hints))),
        _WHY,
        parse,
        words=[character.name for character in people],
        facts=threatened,
    )
    return groups[answer] if answer in groups else [c for c in people if str(c.id) in answer.split()]


def _outcome(people: list[Character], holding: list[Character]) -> str:
    falling = [character for character in people if character not in holding]
    if not falling:
        return "no step down"
    return f"{names_of(falling)} {'steps' if len(falling) == 1 else 'step'} down"


def _row(one: Threatened) -> list[str]:
    character, track = one.character, one.fall.track
    energy = "the last Energy" if character.energy == 1 else f"Energy {character.energy}"
    if one.payer is not character:
        energy = f"{one.payer.name} would pay" if one.payer else "no Energy: 1 Fatigue or Wound"
    to = state_name(character.tracks[track].state - 1)
    return [character.name, f"{track.title()} to {to}", energy, one.fall.why]


def _ask_overspend(character: Character) -> Asks[Literal["fatigue", "wound", "step"]]:
    fatal = character.wounds >= character.max_wounds
    collapses = character.fatigue >= character.max_fatigue
    options = [
        Option("fatigue", "Take 1 Fatigue", "and drop" if collapses else "-1 to every roll"),
        Option(
            "wound", "Take 1 Wound", f"this would kill {character.name}" if fatal else "-1 to both Defenses"
        ),
        Option("step", "Take the step after all"),
    ]
    prompt = f"{character.name} has no Energy. What pays for the Overspend?"
    answer = yield Question("overspend", prompt, options, "step" if collapses else "fatigue")
    if answer != "wound":
        return "fatigue" if answer == "fatigue" else "step"
    held = f"{character.name} holds {character.wounds} of {character.max_wounds} Wounds"
    warning = f"{held}. One more will kill {character.name}." if fatal else f"{held}. Take another?"
    sure = yield from confirm(
        "confirm_wound", warning, "Die for it" if fatal else "Take the Wound", "Take the step"
    )
    return "wound" if sure else "step"


STEPS: Steps = {"settle_falls": settle_falls, "refuse_steps": refuse_steps, "choose_tracks": choose_tracks}
