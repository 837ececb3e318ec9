"""Starting an Encounter, and everything that the rest of the game needs from this package."""

from collections import Counter

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, listed
from wanderer.wasteland.components.adversaries import Adversary, adversary, group_for
from wanderer.wasteland.components.character import halved_up
from wanderer.wasteland.gm.encounter import ending, orders, rounds
from wanderer.wasteland.gm.encounter.view import fight_faults, fight_scene, fight_status, fight_view
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.rules.combat import actions, foes, reactions
from wanderer.wasteland.rules.combat.arms import is_ranged, weapon_of
from wanderer.wasteland.rules.combat.field import fight_of, on_last_wound, the
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally, Fight, Foe

__all__ = ["STEPS", "fight_faults", "fight_scene", "fight_status", "fight_view"]

# Units between the two sides when the crew chose the fight, and when it was caught.
CHOSEN_GAP = 6
CAUGHT_GAP = 2


def start_encounter(stage: Stage, caught: int) -> None:
    threat = stage.state.this_leg.card.threat
    assert threat is not None
    narrate(stage, threat.opening)
    group = group_for(stage.library, threat.adversary, threat.size, len(stage.state.crew))
    _begin(stage, group, CAUGHT_GAP if caught else CHOSEN_GAP, threat.won, threat.lost, decides_leg=True)
    for foe in fight_of(stage).foes:
        foe.poised = bool(caught)


def stalker_returns(stage: Stage) -> Asks[None]:
    """What was driven off comes back. Paying it at once is no Encounter, and costs no step."""
    journey = stage.state.this_journey
    if not journey.stalker:
        return
    card = adversary(stage.library, journey.stalker)

    def line(rule: str) -> str:
        return stage.phrase(rule, stage.state.legs_begun, {"foe": the(card.name)})

    stage.say("story", line("#stalker_returns#"), "story")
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
    fight = state.fight = Fight(_line_up(stage), _muster(stage, group, gap), won, lost, decides_leg)
    state.used["encounter"] = []
    leader = fight.foes[0]
    if state.journey and state.journey.stalker == leader.card.id:
        leader.hp, leader.wounds = (
            halved_up(leader.card.hp),
            min(state.journey.stalker_wounds, leader.card.wounds),
        )
    text = f"Against you, {gap} Units off: {listed([foe.name for foe in fight.foes])}."
    why = " ".join(note for card in {card.id: card for card in group}.values() for note in card.notes)
    stage.say("encounter", text, "bad", why, adversaries=[card.name for card in group], title="Encounter")
    stage.then("give_order")


def _line_up(stage: Stage) -> list[Ally]:
    """Two abreast: in front, those who can take a blow and must be close to give one."""
    crew = stage.state.crew
    ranked = sorted(
        crew, key=lambda me: (not me.hp or on_last_wound(me), is_ranged(weapon_of(stage, me)), -me.hp)
    )
    return [
        Ally(key=str(me.id), who=me.id, at=-(ranked.index(me) // 2), initiative=me.initiative) for me in crew
    ]


def _muster(stage: Stage, group: list[Adversary], gap: int) -> list[Foe]:
    """Three abreast, each with a name of its own."""
    total, seen = Counter(card.id for card in group), Counter[str]()
    mustered: list[Foe] = []
    for place, card in enumerate(group):
        name, number = card.name, seen[card.id]
        seen[card.id] += 1
        if total[card.id] > 1:
            marks = list(dict.fromkeys(card.marks))
            enough = len(marks) >= total[card.id]
            # Each Leg starts further along the list, so that groups differ.
            name = (
                f"{marks[(3 * stage.state.legs_begun + number) % len(marks)]} {name}"
                if enough
                else f"{name} {number + 1}"
            )
        key = "-".join(name.casefold().split())
        if not key[:1].isalpha() or any(foe.key == key for foe in mustered):
            key = f"foe-{place + 1}"
        mustered.append(
            Foe(key=key, at=gap + place // 3, initiative=card.initiative, card=card, name=name, hp=card.hp)
        )
    return mustered


STEPS: Steps = {
    "start_encounter": start_encounter,
    "stalker_returns": stalker_returns,
    **orders.STEPS,
    **rounds.STEPS,
    **actions.STEPS,
    **reactions.STEPS,
    **foes.STEPS,
    **ending.STEPS,
}
