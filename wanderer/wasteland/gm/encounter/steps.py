"""Starting an Encounter, and everything that the rest of the game needs from this package."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, listed
from wanderer.wasteland.components.adversaries import Adversary, adversary, group_for
from wanderer.wasteland.components.character import halved_up
from wanderer.wasteland.gm.encounter import ending, orders, rounds
from wanderer.wasteland.gm.encounter.muster import line_up, muster
from wanderer.wasteland.gm.encounter.view import fight_faults, fight_scene, fight_status, fight_view
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.rules.combat import actions, foes, ploys, reactions
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.combat.telling import fresh
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Fight, the

__all__ = ["STEPS", "fight_faults", "fight_scene", "fight_status", "fight_view"]

# Units between the two sides when the crew chose the fight, and when it was caught.
CHOSEN_GAP = 4
CAUGHT_GAP = 2


def start_encounter(stage: Stage, caught: int) -> None:
    threat = stage.state.this_leg.card.threat
    assert threat is not None
    narrate(stage, threat.opening)
    group = group_for(stage.library, threat.adversary, threat.size, len(stage.state.crew))
    _begin(stage, group, CAUGHT_GAP if caught else CHOSEN_GAP, threat.won, threat.lost, decides_leg=True)
    for foe in fight_of(stage).foes:
        foe.poised = bool(caught) and gm_rules(stage.library).fight.caught_favor


def stalker_returns(stage: Stage) -> Asks[None]:
    """What was driven off comes back. Paying it at once is no Encounter, and costs no step."""
    journey = stage.state.this_journey
    if not journey.stalker:
        return
    card = adversary(stage.library, journey.stalker)

    def line(rule: str) -> str:
        return fresh(stage, rule, the(card.name))

    # Told before the question, so it may not be remembered: that would be a change.
    back = stage.phrase("#stalker_returns#", stage.state.legs_begun, {"foe": the(card.name)})
    stage.say("story", back, "story")
    offered, answer = ending.offerings(stage, card), "stand"
    if offered:
        options = [Option(option.id, f"Leave it {option.label}") for option in offered]
        options.append(Option("stand", "Face it again", "an Encounter"))
        answer = yield Question("stalker", f"{capital(the(card.name))} is back.", options, offered[0].id)
    if answer == "stand":
        _begin(stage, [card], CHOSEN_GAP, line("#stalker_won#"), line("#stalker_lost#"), decides_leg=False)
    else:
        journey.stalker, journey.stalker_wounds = "", 0
        stage.say("story", line(card.lines.paid), "story")
        ending.hand_over(stage, card, answer)


def _begin(stage: Stage, group: list[Adversary], gap: int, won: str, lost: str, decides_leg: bool) -> None:
    state = stage.state
    threat = state.this_leg.card.threat if decides_leg else None
    fight = state.fight = Fight(line_up(stage), muster(stage, group, gap, threat), won, lost, decides_leg)
    state.used["encounter"] = []
    leader = fight.foes[0]
    if state.journey and state.journey.stalker == leader.card.id:
        leader.hp, leader.wounds = (
            halved_up(leader.card.hp),
            min(state.journey.stalker_wounds, leader.card.wounds),
        )
    called = [foe.called for foe in fight.foes]
    text = f"Against you: {listed(called)}."
    why = " ".join(note for card in {card.id: card for card in group}.values() for note in card.notes)
    stage.say("encounter", text, "bad", why, adversaries=[card.name for card in group], foes=called)
    stage.then("give_order")


STEPS: Steps = {
    "start_encounter": start_encounter,
    "stalker_returns": stalker_returns,
    **orders.STEPS,
    **rounds.STEPS,
    **actions.STEPS,
    **reactions.STEPS,
    **foes.STEPS,
    **ploys.STEPS,
    **ending.STEPS,
}
