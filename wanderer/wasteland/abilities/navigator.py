"""The Navigator: distance."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.character import Character
from wanderer.wasteland.encounter import field
from wanderer.wasteland.encounter.arms import weapon_of
from wanderer.wasteland.gm.deck import asks_something_hard, stops_ahead
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.hooks import Hooks
from wanderer.wasteland.names import names_of
from wanderer.wasteland.resolution import announce, attempt, gradient_alone, roll


class ReadTheRoad(Hooks):
    id = "read-the-road"
    once = "journey"

    def ready(self, play: Play, me: Character) -> bool:
        return bool(stops_ahead(play))

    def act(self, play: Play, me: Character) -> Asks[None]:
        face = yield from gradient_alone(play, me, me.tracks["mind"].die, self.id, self.title(play))
        self.spend(play, me)
        ahead = stops_ahead(play)[:face]
        hard = sum(asks_something_hard(play, stop) for stop in ahead)
        text = f"{me.name} rolls {face}. Hard Legs in the next {len(ahead)}: {hard or 'none'}."
        play.say("ability", text, legs=len(ahead), hard=hard)


class LongStride(Hooks):
    id = "long-stride"

    def ignores_fast_pace(self) -> bool:
        return True


class CutThrough(Hooks):
    id = "cut-through"
    once = "journey"

    def ready(self, play: Play, me: Character) -> bool:
        journey = play.state.road
        return journey.count > 1 and (journey.terms.hide_count or journey.passed < journey.count)

    def timely(self, play: Play, me: Character) -> bool:
        return not me.hungry or len(stops_ahead(play)) <= 1

    def act(self, play: Play, me: Character) -> Asks[None]:
        result = yield from roll(
            play, attempt(play, me, Check("acuity", "navigation")), self.id, self.title(play)
        )
        self.spend(play, me)
        announce(play, result, "looks for a cut-through")
        tell_line(play, f"cut_through_{result.success:d}")
        if result.success:
            journey = play.state.road
            journey.count -= 1
            now = "by 1" if journey.terms.hide_count else f"to {journey.count}"
            play.say("ability", f"The Count drops {now}.", "good")


class DeadReckoning(Hooks):
    id = "dead-reckoning"

    def takes_score(self, play: Play, check: Check) -> bool:
        return check.attribute == "acuity" and check.skill == "navigation"


class ThisWay(Hooks):
    id = "this-way"

    def hearers(self, play: Play, me: Character) -> list[field.Member]:
        mine = field.ally_of(play, me)
        return [(ally, c) for ally, c in field.standing(play) if c is not me and field.gap(mine, ally) <= 3]

    def fight_cost(self, play: Play, me: Character) -> int | None:
        return 1 if self.hearers(play, me) else None

    def wise_in_fight(self, play: Play, me: Character) -> bool:
        """When it brings somebody who has yet to act within reach of an adversary."""
        for ally, other in self.hearers(play, me):
            short = (
                field.gap(ally, field.nearest_foe(play, ally)) - other.movement - weapon_of(play, other).range
            )
            if 0 < short <= other.movement // 2 and ally.key in field.fight_of(play).waiting:
                return field.fight_of(play).order != "threaten"
        return False

    def act_in_fight(self, play: Play, me: Character) -> Asks[None]:
        mine, way = field.ally_of(play, me), "forward"
        if mine.by_hand:
            options = [Option("forward", "Toward the nearest adversary"), Option("back", "Away from it")]
            way = yield Question("direction", f"Which way does {me.name} call them?", options, way)
        foe, hearers = field.nearest_foe(play, mine), self.hearers(play, me)
        for ally, other in hearers:
            if way == "back":
                ally.at += other.movement // 2 * field.away(mine, foe)
            else:
                ally.at = field.approach(ally, foe, weapon_of(play, other).range, other.movement // 2)
        called = names_of([other for _, other in hearers])
        play.say("ability", f"{self.title(play)}: {me.name} calls {called} {way}.", "good")


class NewPlan(Hooks):
    id = "new-plan"
    once = "leg"

    def ready(self, play: Play, me: Character) -> bool:
        return play.state.leg is None and bool(stops_ahead(play))

    def timely(self, play: Play, me: Character) -> bool:
        journey = play.state.road
        tired = sum(character.fatigue for character in play.state.crew) >= 2 * len(play.state.crew)
        one_more = (
            not journey.terms.hide_count and journey.count - journey.passed == len(stops_ahead(play)) + 1
        )
        return journey.pace != "careful" and (tired or one_more)

    def act(self, play: Play, me: Character) -> None:
        self.spend(play, me)
        play.then("change_pace")


ROLE = (ReadTheRoad, LongStride, CutThrough, DeadReckoning, ThisWay, NewPlan)
