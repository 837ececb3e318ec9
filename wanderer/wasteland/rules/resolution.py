"""The Resolution System: the two dice, Favor, taking a Score, and Contests."""

from collections.abc import Iterable, Sequence

from msgspec import Struct

from wanderer.engine.events import Tone
from wanderer.engine.questions import Asks
from wanderer.engine.words import listed
from wanderer.wasteland.components.character import Character, Placement
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import STATES, TRACK_OF, Reading
from wanderer.wasteland.rules import odds
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


class Attempt(Struct):
    """Everything about a roll that is settled before the dice. Favor and Disfavor are listed by reason."""

    who: str
    # Stands for the roller in the dice's purpose, since a name can be retyped.
    key: str
    sides: int
    modifier: int
    target: int
    favor: list[str] = []
    disfavor: list[str] = []
    placement: Placement = "resolution"
    # Where the modifier and the die come from, for `why`.
    basis: str = ""

    @property
    def net(self) -> tuple[int, int]:
        """Net Favor on the Resolution Die and on the Gradient Die."""
        favor = min(len(self.favor), odds.MOST_FAVOR)
        gradient = {"resolution": 0, "gradient": favor, "split": favor // 2}[self.placement]
        return odds.net_favor(favor - gradient, gradient, len(self.disfavor))

    @property
    def chance(self) -> float:
        return odds.chance(self.sides, self.target - self.modifier, *self.net)

    @property
    def score(self) -> int | None:
        """The Score, less Fatigue, if it may be taken: any Disfavor left after cancelling forbids it."""
        return 10 + self.modifier if self.net[0] >= 0 else None


class Roll(Struct):
    attempt: Attempt
    purpose: str
    total: int
    reading: Reading
    # Both are empty for a taken Score.
    resolution_faces: Sequence[int] = ()
    gradient_faces: Sequence[int] = ()
    resolution: int = 0
    gradient: int = 0

    @property
    def success(self) -> bool:
        return self.total >= self.attempt.target


def attempt(
    stage: Stage, character: Character, check: Check, favor: Sequence[str] = (), disfavor: Sequence[str] = ()
) -> Attempt:
    """Add to the circumstances given what the character brings: Skill, gear, abilities and hunger."""
    helps, hinders = list(favor), list(disfavor)
    if check.skill and check.skill in character.skills:
        helps.append(check.skill.title())
    if character.hungry and gm_rules(stage.library).leg.hunger_disfavor:
        hinders.append("hunger")
    for hooks in hooks_of(stage, character, Hooks.weigh):
        hooks.weigh(stage, character, check, helps, hinders)
    return Attempt(
        who=character.name,
        key=str(character.id),
        sides=character.tracks[TRACK_OF[check.attribute]].die,
        modifier=character.rank(check.attribute) - character.fatigue,
        target=check.dt,
        favor=helps,
        disfavor=hinders,
        placement=character.favor_on,
        basis=_basis(character, check) if stage.prose else "",
    )


def attempts(
    stage: Stage,
    people: Iterable[Character],
    check: Check,
    favor: Sequence[str] = (),
    disfavor: Sequence[str] = (),
) -> dict[Character, Attempt]:
    return {character: attempt(stage, character, check, favor, disfavor) for character in people}


def _basis(character: Character, check: Check) -> str:
    track, rank = TRACK_OF[check.attribute], character.rank(check.attribute)
    tired = f", Fatigue -{character.fatigue}" if character.fatigue else ""
    state = STATES[character.tracks[track].state]
    return f"{check.attribute.title()} {rank:+}{tired}; {track.title()} is {state.title()}"


def dice_purpose(stage: Stage, purpose: str) -> str:
    """Name the next roll for this purpose. It stays the same until `count_roll` is called for it."""
    state = stage.state
    return f"{state.legs_begun}|{purpose}|{state.rolls.get(purpose, 0)}"


def count_roll(stage: Stage, purpose: str) -> None:
    stage.state.rolls[purpose] = stage.state.rolls.get(purpose, 0) + 1


def roll(stage: Stage, attempt: Attempt, purpose: str, reason: str) -> Asks[Roll]:
    """Throw the dice. Once the step has asked everything, pass the result to `announce`."""
    on_resolution, on_gradient = attempt.net
    dice = ((1 + abs(on_resolution), 12), (1 + on_gradient, attempt.sides))
    purpose = f"{attempt.key} {purpose}"
    if stage.manual and (edge := on_resolution + on_gradient):
        reason += f", with {abs(edge)} {'Favor' if edge > 0 else 'Disfavor'}"
    twelves, smaller = yield from stage.roll(dice_purpose(stage, purpose), dice, f"{attempt.who}, {reason}")
    resolution, gradient = max(twelves) if on_resolution >= 0 else min(twelves), max(smaller)
    reading = odds.read_gradient(gradient, attempt.sides)
    total = resolution + gradient + attempt.modifier
    return Roll(attempt, purpose, total, reading, twelves, smaller, resolution, gradient)


def take_score(attempt: Attempt) -> Roll:
    """A taken Score is always Standard."""
    assert attempt.score is not None
    return Roll(attempt, "score", attempt.score, "standard")


def announce(stage: Stage, result: Roll, doing: str = "", task: str = "", part: str = "") -> None:
    """Show a check or a taken Score. `task` is what was tried, for the journal.

    `part` is `lead` for the roll that a Leg turns on, and `side` for one whose sum is left to `why`.
    """
    count_roll(stage, result.purpose)
    if not stage.prose:
        return
    tried = result.attempt
    against = f" against {tried.target}" if stage.state.show_dt or stage.state.fight else ""
    outcome = "success" if result.success else "failure"
    if result.reading != "standard":
        outcome += f", {result.reading.title()}"
    who = f"{tried.who} {doing}".strip()
    about = {"who": tried.who, "doing": doing, "task": task} | ({"part": part} if part else {})
    if not result.resolution_faces:
        why = f"{tried.who} took the Score ({tried.basis}), which is always Standard."
        text = f"{who}: Score {result.total}{against}, {outcome}."
        tone: Tone = "good" if result.success else "bad"
        stage.say("score", text, tone, why, **about, success=result.success)
        return
    stage.say(
        "check",
        f"{who}: {result.total if part == 'side' else _sum(result)}{against}, {outcome}.",
        "good" if result.success else "bad",
        _explained(result),
        **about,
        resolution_faces=list(result.resolution_faces),
        resolution=result.resolution,
        resolution_favor=tried.net[0],
        gradient_faces=list(result.gradient_faces),
        gradient=result.gradient,
        gradient_favor=tried.net[1],
        gradient_die=tried.sides,
        modifier=tried.modifier,
        total=result.total,
        target=tried.target,
        success=result.success,
        reading=result.reading,
    )


def contest(stage: Stage, challenger: Roll, holder: Roll) -> Roll:
    """Announce a Contest and return the winner's roll, whose Gradient alone is read.

    A tie goes to the holder, who is not trying to change the situation.
    """
    winner = challenger if challenger.total > holder.total else holder
    sums = []
    for side in (challenger, holder):
        count_roll(stage, side.purpose)
        sums.append(f"{side.attempt.who} {_sum(side)}")
    reading = "" if winner.reading == "standard" else f", {winner.reading.title()}"
    text = f"Contest: {sums[0]} against {sums[1]}. {winner.attempt.who} wins{reading}."
    stage.say(
        "contest", text, why=f"{_explained(challenger)} {_explained(holder)}", winner=winner.attempt.who
    )
    return winner


def gradient_alone(stage: Stage, character: Character, sides: int, purpose: str, reason: str) -> Asks[int]:
    """Roll the Gradient Die by itself, as several abilities do. It must be the step's last question."""
    purpose = f"{character.id} {purpose}"
    [[face]] = yield from stage.roll(
        dice_purpose(stage, purpose), ((1, sides),), f"{character.name}, {reason}"
    )
    count_roll(stage, purpose)
    return face


def _sum(result: Roll) -> str:
    modifier = f"{result.attempt.modifier:+}" if result.attempt.modifier else ""
    return f"{result.resolution}+{result.gradient}{modifier} = {result.total}"


def _explained(result: Roll) -> str:
    tried = result.attempt
    dice = [
        (12, result.resolution_faces, result.resolution),
        (tried.sides, result.gradient_faces, result.gradient),
    ]
    shown = [
        f"d{sides} showed {listed([str(face) for face in faces])}"
        + (f", kept {kept}" if len(faces) > 1 else "")
        for sides, faces, kept in dice
    ]
    parts = [*shown, tried.basis]
    parts += [
        f"{side} from {listed(why)}"
        for side, why in (("Favor", tried.favor), ("Disfavor", tried.disfavor))
        if why
    ]
    return f"{tried.who}: {'; '.join(part for part in parts if part)}."
