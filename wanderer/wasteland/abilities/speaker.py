"""The Speaker: other people."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Check
from wanderer.wasteland.character import Character, halved_up
from wanderer.wasteland.gm.scene import dealing_group, narrate
from wanderer.wasteland.hooks import Hooks
from wanderer.wasteland.resolution import gradient_alone
from wanderer.wasteland.standing import best_standing
from wanderer.wasteland.terms import GROUPS, KNOWN, TRUSTS, Group


class OldFriends(Hooks):
    id = "old-friends"

    def standing(self, me: Character, group: Group, trading: bool) -> int:
        return group == me.friends


class EasyManner(Hooks):
    id = "easy-manner"

    def takes_score(self, play: Play, check: Check) -> bool:
        return check.attribute == "resolve" and play.state.here.card.kind == "meeting"


class CarryingVoice(Hooks):
    id = "carrying-voice"

    def threatens_all(self) -> bool:
        return True


class LastWord(Hooks):
    id = "last-word"
    once = "leg"

    def betters_one_trade(self) -> bool:
        return True


class RememberMe(Hooks):
    id = "remember-me"
    once = "journey"
    at_the_scene = True

    def ready(self, play: Play, me: Character) -> bool:
        return True

    def timely(self, play: Play, me: Character) -> bool:
        group = dealing_group(play)
        dealing = play.state.here.card.kind in ("meeting", "waypoint")
        return dealing and group is not None and best_standing(play, group)[1] <= KNOWN

    def act(self, play: Play, me: Character) -> Asks[None]:
        options = [Option(g, g.title(), f"now {TRUSTS[best_standing(play, g)[1]].title()}") for g in GROUPS]
        here = dealing_group(play) or GROUPS[0]
        group = GROUPS[GROUPS.index((yield Question("group", f"Who remembers {me.name}?", options, here)))]
        self.spend(play, me)
        play.state.road.goodwill.append(group)
        play.say("ability", f"{group.title()} treat the crew one step better until the Journey ends.", "good")


class ReadTheRoom(Hooks):
    id = "read-the-room"
    once = "journey"
    at_the_scene = True

    def ready(self, play: Play, me: Character) -> bool:
        leg = play.state.leg
        return leg is not None and leg.presented and not leg.way and not leg.verdict and bool(leg.card.cast)

    def timely(self, play: Play, me: Character) -> bool:
        return play.state.here.card.sounding is not None and "sound" not in play.state.here.done

    def act(self, play: Play, me: Character) -> Asks[None]:
        face = yield from gradient_alone(play, me, me.tracks["spirit"].die, self.id, self.title(play))
        self.spend(play, me)
        leg = play.state.here
        card = leg.card
        truths = [card.sounding.success] if card.sounding and "sound" not in leg.done else []
        truths += [f"What {part.name} wants: {part.wants}" for part in card.cast.values() if part.wants]
        play.say("ability", f"{me.name} reads the room, and rolls {face}.")
        for truth in [*truths, *card.facts][: halved_up(face)]:
            narrate(play, truth, me)
        if card.sounding:
            leg.done.append("sound")
            leg.opened += [way.id for way in card.ways if way.learned]


ROLE = (OldFriends, EasyManner, CarryingVoice, LastWord, RememberMe, ReadTheRoom)
