"""The Navigator: distance."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.journey.stops import asks_something_hard
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.arms import weapon_of
from wanderer.wasteland.rules.hooks import Hooks
from wanderer.wasteland.rules.resolution import announce, attempt, gradient_alone, roll
from wanderer.wasteland.state.campaign import Stage, stops_ahead


class ReadTheRoad(Hooks):
    id = "read-the-road"
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        return bool(stops_ahead(stage))

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        face = yield from gradient_alone(stage, me, me.tracks["mind"].die, self.id, self.title(stage))
        self.spend(stage, me)
        ahead = stops_ahead(stage)[:face]
        hard = sum(asks_something_hard(stage, stop) for stop in ahead)
        text = f"{me.name} rolls {face}. Hard Legs in the next {len(ahead)}: {hard or 'none'}."
        stage.say("ability", text, legs=len(ahead), hard=hard)


class LongStride(Hooks):
    id = "long-stride"

    def ignores_fast_pace(self) -> bool:
        return True


class CutThrough(Hooks):
    id = "cut-through"
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        journey = stage.state.this_journey
        return journey.count > 1 and (journey.terms.hide_count or journey.passed < journey.count)

    def timely(self, stage: Stage, me: Character) -> bool:
        return not me.hungry or len(stops_ahead(stage)) <= 1

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        result = yield from roll(
            stage, attempt(stage, me, Check("acuity", "navigation")), self.id, self.title(stage)
        )
        self.spend(stage, me)
        announce(stage, result, "looks for a cut-through")
        tell_line(stage, f"cut_through_{result.success:d}")
        if result.success:
            journey = stage.state.this_journey
            journey.count -= 1
            now = "by 1" if journey.terms.hide_count else f"to {journey.count}"
            stage.say("ability", f"The Count drops {now}.", "good")


class DeadReckoning(Hooks):
    id = "dead-reckoning"

    def takes_score(self, stage: Stage, check: Check) -> bool:
        return check.attribute == "acuity" and check.skill == "navigation"


class ThisWay(Hooks):
    id = "this-way"

    def guides_flight(self) -> bool:
        return True

    def hearers(self, stage: Stage, me: Character) -> list[field.Member]:
        mine = field.ally_of(stage, me)
        return [(ally, c) for ally, c in field.standing(stage) if c is not me and field.gap(mine, ally) <= 3]

    def fight_cost(self, stage: Stage, me: Character) -> int | None:
        return 1 if self.hearers(stage, me) else None

    def wise_in_fight(self, stage: Stage, me: Character) -> bool:
        """When it brings somebody who has yet to act within reach of an adversary."""
        for ally, other in self.hearers(stage, me):
            short = (
                field.gap(ally, field.nearest_foe(stage, ally))
                - other.movement
                - weapon_of(stage, other).range
            )
            if 0 < short <= other.movement // 2 and ally.key in field.fight_of(stage).waiting:
                return not _only_threatening(stage)
        return False

    def act_in_fight(self, stage: Stage, me: Character) -> Asks[None]:
        mine, way = field.ally_of(stage, me), "forward"
        if mine.by_hand:
            options = [Option("forward", "Toward the nearest adversary"), Option("back", "Away from it")]
            way = yield Question("direction", f"Which way does {me.name} call them?", options, way)
        foe, hearers = field.nearest_foe(stage, mine), self.hearers(stage, me)
        for ally, other in hearers:
            if way == "back":
                ally.at += other.movement // 2 * field.away(mine, foe)
            else:
                ally.at = field.approach(ally, foe, weapon_of(stage, other).range, other.movement // 2)
        called = names_of([other for _, other in hearers])
        stage.say("ability", f"{self.title(stage)}: {me.name} calls {called} {way}.", "good")


def _only_threatening(stage: Stage) -> bool:
    """A Threat carries any distance, so nobody need close in on a group that is all Common."""
    fight = field.fight_of(stage)
    return fight.order == "threaten" and all(foe.card.band == "common" for foe in fight.present)


class NewPlan(Hooks):
    id = "new-plan"
    once = "leg"

    def changes_pace(self) -> bool:
        return True

    def ready(self, stage: Stage, me: Character) -> bool:
        return stage.state.leg is None and bool(stops_ahead(stage))

    def timely(self, stage: Stage, me: Character) -> bool:
        journey = stage.state.this_journey
        tired = sum(character.fatigue for character in stage.state.crew) >= 2 * len(stage.state.crew)
        one_more = (
            not journey.terms.hide_count and journey.count - journey.passed == len(stops_ahead(stage)) + 1
        )
        return journey.pace != "careful" and (tired or one_more)

    def act(self, stage: Stage, me: Character) -> None:
        self.spend(stage, me)
        stage.then("change_pace")


ROLE = (ReadTheRoad, LongStride, CutThrough, DeadReckoning, ThisWay, NewPlan)
