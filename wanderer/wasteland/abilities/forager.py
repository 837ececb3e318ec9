"""The Forager: food."""

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check, Gain
from wanderer.wasteland.character import Character, halved_up
from wanderer.wasteland.encounter.actions import foe_contests
from wanderer.wasteland.encounter.field import ally_of, fight_of
from wanderer.wasteland.encounter.state import ACTION_POINTS, Foe
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.deck import stops_ahead
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.hooks import Hooks
from wanderer.wasteland.rations import STRETCHED
from wanderer.wasteland.resolution import announce, attempt, contest, gradient_alone, roll
from wanderer.wasteland.stores import max_stores, take_stores


class _FindsFood(Hooks):
    once = "journey"

    def ready(self, play: Play, me: Character) -> bool:
        return True

    def timely(self, play: Play, me: Character) -> bool:
        return max_stores(play) - play.state.stores >= 4


class Forage(_FindsFood):
    id = "forage"

    def act(self, play: Play, me: Character) -> Asks[None]:
        result = yield from roll(
            play, attempt(play, me, Check("acuity", "survival")), self.id, self.title(play)
        )
        self.spend(play, me)
        announce(play, result, "forages")
        tell_line(play, f"forage_{result.success:d}")
        if result.success:
            grant(play, Gain(stores=4 if result.reading == "positive" else 2))


class TightLoad(Hooks):
    id = "tight-load"

    def extra_stores(self) -> int:
        return 4


class ThinSoup(Hooks):
    id = "thin-soup"
    once = "journey"

    def ready(self, play: Play, me: Character) -> bool:
        return STRETCHED not in play.state.used["journey"] and bool(stops_ahead(play))

    def timely(self, play: Play, me: Character) -> bool:
        return len(play.state.road.walked) >= 2

    def act(self, play: Play, me: Character) -> None:
        self.spend(play, me)
        play.state.used["journey"].append(STRETCHED)
        play.say(
            "ability", f"{me.name} takes over the pot. The next rations cost 1 Store less a head.", "good"
        )


class EatenWorse(Hooks):
    id = "eaten-worse"

    def ignores_hunger(self, nobody_ate: bool) -> bool:
        return nobody_ate


class ThrownScraps(Hooks):
    id = "thrown-scraps"

    def eaters(self, play: Play) -> list[Foe]:
        commons = (foe for foe in fight_of(play).present if foe.card.band == "common")
        return [foe for foe in commons if "eats" in foe.card.traits and not foe.feeding]

    def fight_cost(self, play: Play, me: Character) -> int | None:
        return 1 if play.state.stores and self.eaters(play) else None

    def wise_in_fight(self, play: Play, me: Character) -> bool:
        first_action = ally_of(play, me).ap == ACTION_POINTS
        return first_action and len(self.eaters(play)) > 1 and play.state.stores > len(play.state.crew)

    def act_in_fight(self, play: Play, me: Character) -> Asks[None]:
        thrown = yield from roll(play, attempt(play, me, Check("acuity")), self.id, self.title(play))
        resisting = []
        for foe in self.eaters(play):
            resisting.append((foe, (yield from foe_contests(play, foe, "resolve", "ignoring the food"))))
        take_stores(play, 1)
        play.say("ability", f"{self.title(play)}: {me.name} throws 1 Store into the road.")
        for foe, result in resisting:
            foe.feeding = contest(play, thrown, result) is thrown


class Snares(_FindsFood):
    id = "snares"

    def act(self, play: Play, me: Character) -> Asks[None]:
        face = yield from gradient_alone(play, me, me.tracks["mind"].die, self.id, self.title(play))
        self.spend(play, me)
        play.say("ability", f"{me.name} sets snares, and rolls {face}.")
        grant(play, Gain(stores=halved_up(face)))


ROLE = (Forage, TightLoad, ThinSoup, EatenWorse, ThrownScraps, Snares)
