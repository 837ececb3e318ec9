"""The Forager: food."""

from wanderer.engine.questions import Asks
from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.leg.rations import STRETCHED
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.combat.actions import foe_contests
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.hooks import Hooks
from wanderer.wasteland.rules.resolution import announce, attempt, contest, gradient_alone, roll
from wanderer.wasteland.rules.stores import max_stores, take_stores
from wanderer.wasteland.state.campaign import Stage, stops_ahead
from wanderer.wasteland.state.fight import Foe


class _FindsFood(Hooks):
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        return True

    def timely(self, stage: Stage, me: Character) -> bool:
        return max_stores(stage) - stage.state.stores >= 4


class Forage(_FindsFood):
    id = "forage"

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        result = yield from roll(
            stage, attempt(stage, me, Check("acuity", "survival")), self.id, self.title(stage)
        )
        self.spend(stage, me)
        announce(stage, result, "forages")
        tell_line(stage, f"forage_{result.success:d}")
        if result.success:
            grant(stage, Gain(stores=4 if result.reading == "positive" else 2))


class TightLoad(Hooks):
    id = "tight-load"

    def extra_stores(self) -> int:
        return 4


class ThinSoup(Hooks):
    id = "thin-soup"
    once = "journey"

    def ready(self, stage: Stage, me: Character) -> bool:
        return STRETCHED not in stage.state.used["journey"] and bool(stops_ahead(stage))

    def timely(self, stage: Stage, me: Character) -> bool:
        return len(stage.state.this_journey.walked) >= 2

    def act(self, stage: Stage, me: Character) -> None:
        self.spend(stage, me)
        stage.state.used["journey"].append(STRETCHED)
        stage.say(
            "ability", f"{me.name} takes over the pot. The next rations cost 1 Store less a head.", "good"
        )


class EatenWorse(Hooks):
    id = "eaten-worse"

    def ignores_hunger(self, nobody_ate: bool) -> bool:
        return nobody_ate


class ThrownScraps(Hooks):
    id = "thrown-scraps"

    def eaters(self, stage: Stage) -> list[Foe]:
        commons = (foe for foe in fight_of(stage).present if foe.card.band == "common")
        return [foe for foe in commons if "eats" in foe.card.traits and not foe.feeding]

    def fight_cost(self, stage: Stage, me: Character) -> int | None:
        thrown = f"{self.id} {fight_of(stage).round}" in stage.state.used["encounter"]
        # A Free Action, and so once a Turn.
        return 0 if stage.state.stores and self.eaters(stage) and not thrown else None

    def wise_in_fight(self, stage: Stage, me: Character) -> bool:
        return stage.state.stores > len(stage.state.crew) // len(self.eaters(stage))

    def act_in_fight(self, stage: Stage, me: Character) -> Asks[None]:
        thrown = yield from roll(stage, attempt(stage, me, Check("acuity")), self.id, self.title(stage))
        resisting = []
        for foe in self.eaters(stage):
            resisting.append((foe, (yield from foe_contests(stage, foe, "resolve", "ignoring the food"))))
        take_stores(stage, 1)
        stage.state.used["encounter"].append(f"{self.id} {fight_of(stage).round}")
        stage.say("ability", f"{self.title(stage)}: {me.name} throws 1 Store into the road.")
        for foe, result in resisting:
            foe.feeding = contest(stage, thrown, result) is thrown


class Snares(_FindsFood):
    id = "snares"

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        face = yield from gradient_alone(stage, me, me.tracks["mind"].die, self.id, self.title(stage))
        self.spend(stage, me)
        stage.say("ability", f"{me.name} sets snares, and rolls {face}.")
        grant(stage, Gain(stores=halved_up(face)))


ROLE = (Forage, TightLoad, ThinSoup, EatenWorse, ThrownScraps, Snares)
