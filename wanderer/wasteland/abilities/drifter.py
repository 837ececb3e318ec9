"""The Drifter: the crew's own state."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BROKEN, FRAYED, TRACK_OF, Track
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.rules.combat.field import on_last_wound
from wanderer.wasteland.rules.hooks import Defense, Hooks
from wanderer.wasteland.rules.resolution import gradient_alone
from wanderer.wasteland.rules.states import state_name, step_up
from wanderer.wasteland.rules.vitality import heal, tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


def _bottom(stage: Stage, me: Character, track: Track) -> int:
    """The State that counts as Broken. Most tracks stop at Frayed, and could never use these abilities."""
    return min(me.tracks[track].floor, FRAYED) if gm_rules(stage.library).wider_abilities else BROKEN


class UsedToIt(Hooks):
    id = "used-to-it"
    once = "leg"

    def refuses_free(self, stage: Stage, me: Character, track: Track) -> bool:
        return me.tracks[track].state <= _bottom(stage, me, track) + 1


class NothingLeft(Hooks):
    id = "nothing-left"

    def weigh(self, stage: Stage, me: Character, check: Check, favor: list[str], disfavor: list[str]) -> None:
        track = TRACK_OF[check.attribute]
        if me.tracks[track].state <= _bottom(stage, me, track):
            favor.append(self.title(stage))

    def defense(self, me: Character, which: Defense) -> int:
        return 2 * any(band.state == BROKEN for band in me.tracks.values())


class EmptyBelly(Hooks):
    id = "empty-belly"

    def ignores_hunger(self, nobody_ate: bool) -> bool:
        return True


class NotYet(Hooks):
    id = "not-yet"
    once = "encounter"

    def fight_cost(self, stage: Stage, me: Character) -> int | None:
        # At maximum Fatigue the point would drop them again.
        return None if me.hp or me.fatigue >= me.max_fatigue or self.spent(stage, me) else 0

    def works_downed(self) -> bool:
        return True

    def wise_in_fight(self, stage: Stage, me: Character) -> bool:
        return not on_last_wound(me)

    def act_in_fight(self, stage: Stage, me: Character) -> None:
        self.spend(stage, me)
        tire(stage, me)
        heal(me, 1)
        stage.say(
            "ability", f"{self.title(stage)}: {me.name} takes 1 Fatigue and stands up with 1 HP.", "good"
        )


class SecondWind(Hooks):
    id = "second-wind"
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        return bool(me.worn_tracks)

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        tracks = me.worn_tracks
        track = tracks[0]
        if len(tracks) > 1:
            options = [Option(t, t.title(), state_name(me.tracks[t].state)) for t in tracks]
            answer = yield Question("recover", f"Which of {me.name}'s tracks steps up?", options, track)
            track = next(track for track in tracks if track == answer)
        self.spend(stage, me)
        step_up(stage, me, track, self.title(stage))


class Picker(Hooks):
    id = "picker"
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        return True

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        face = yield from gradient_alone(stage, me, me.tracks["mind"].die, self.id, self.title(stage))
        self.spend(stage, me)
        stage.say("ability", f"{me.name} goes through the ditches, and rolls {face}.")
        grant(stage, Gain(worth=halved_up(face)))


ROLE = (UsedToIt, NothingLeft, EmptyBelly, NotYet, SecondWind, Picker)
