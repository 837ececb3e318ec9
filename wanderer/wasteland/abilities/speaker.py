"""The Speaker: other people."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.components.character import Character, halved_up
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import GROUPS, KNOWN, TRUSTS, Group
from wanderer.wasteland.gm.situation import dealing_group, narrate
from wanderer.wasteland.rules.hooks import Hooks
from wanderer.wasteland.rules.resolution import gradient_alone
from wanderer.wasteland.rules.standing import best_standing
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage


class OldFriends(Hooks):
    id = "old-friends"

    def standing(self, me: Character, group: Group, trading: bool) -> int:
        return group == me.friends


class EasyManner(Hooks):
    id = "easy-manner"

    def takes_score(self, stage: Stage, check: Check) -> bool:
        return check.attribute == "resolve" and stage.state.this_leg.card.kind == "meeting"


class CarryingVoice(Hooks):
    id = "carrying-voice"

    def weigh(self, stage: Stage, me: Character, check: Check, favor: list[str], disfavor: list[str]) -> None:
        raised = check.skill in ("command", "intimidation") and stage.state.fight is None
        if raised and gm_rules(stage.library).wider_abilities:
            favor.append(self.title(stage))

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

    def ready(self, stage: Stage, me: Character) -> bool:
        return True

    def timely(self, stage: Stage, me: Character) -> bool:
        group = dealing_group(stage)
        dealing = stage.state.this_leg.card.kind in ("meeting", "waypoint")
        return dealing and group is not None and best_standing(stage, group)[1] <= KNOWN

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        options = [Option(g, g.title(), f"now {TRUSTS[best_standing(stage, g)[1]].title()}") for g in GROUPS]
        here = dealing_group(stage) or GROUPS[0]
        group = GROUPS[GROUPS.index((yield Question("group", f"Who remembers {me.name}?", options, here)))]
        self.spend(stage, me)
        stage.state.this_journey.goodwill.append(group)
        stage.say(
            "ability", f"{group.title()} treat the crew one step better until the Journey ends.", "good"
        )


class ReadTheRoom(Hooks):
    id = "read-the-room"
    once = "journey"
    at_the_scene = True

    def ready(self, stage: Stage, me: Character) -> bool:
        leg = stage.state.leg
        return leg is not None and leg.presented and not leg.way and not leg.verdict and bool(leg.card.cast)

    def timely(self, stage: Stage, me: Character) -> bool:
        return stage.state.this_leg.card.sounding is not None and "sound" not in stage.state.this_leg.done

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        face = yield from gradient_alone(stage, me, me.tracks["spirit"].die, self.id, self.title(stage))
        self.spend(stage, me)
        leg = stage.state.this_leg
        card = leg.card
        truths = [card.sounding.success] if card.sounding and "sound" not in leg.done else []
        truths += [f"What {part.name} wants: {part.wants}" for part in card.cast.values() if part.wants]
        stage.say("ability", f"{me.name} reads the room, and rolls {face}.")
        for truth in [*truths, *card.facts][: halved_up(face)]:
            narrate(stage, truth, me)
        if card.sounding:
            leg.done.append("sound")
            leg.opened += [way.id for way in card.ways if way.learned]


ROLE = (OldFriends, EasyManner, CarryingVoice, LastWord, RememberMe, ReadTheRoom)
