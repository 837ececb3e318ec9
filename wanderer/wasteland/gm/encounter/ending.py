"""How a fight ends, and what it costs."""

from wanderer.engine.questions import Option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.character import Owned
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, grant, pay
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of, tell_of, the
from wanderer.wasteland.rules.combat.foes import carry_off
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.stores import draft_animal, lose, vehicle
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Fight, Foe


def offerings(stage: Stage, card: Adversary) -> list[Option]:
    """What would send an adversary away, cheapest first. One that settles for less takes what there is."""
    settles, stores = "settles" in card.traits, stage.state.stores
    offered = []
    if card.price and can_pay(stage, card.price):
        offered.append(Option("stores", cost_text(stage, card.price)))
    elif card.price and settles and stores:
        offered.append(Option("stores", "all your Stores"))
    if settles:
        offered += [
            Option(id, f"the {item_of(stage, owned).name}") for id, owned in _transport(stage).items()
        ]
    return offered


def hand_over(stage: Stage, card: Adversary, offering: str) -> None:
    if owned := _transport(stage).get(offering):
        _give_up(stage, card.name, owned)
    else:
        pay(stage, card.price)


def flight_text(stage: Stage) -> str:
    card = fight_of(stage).leader
    if "settles" in card.traits and (owned := next(iter(_transport(stage).values()), None)):
        return f"it takes the {item_of(stage, owned).name}"
    due = bill(stage, card.flight)
    if due.stores <= stage.state.stores:
        return cost_text(stage, card.flight)
    lost = ["all your Stores"] * bool(stage.state.stores) + [counted(due.days, "day")] * bool(due.days)
    shuts = stage.state.journey and 0 <= stage.state.journey.spare_days < due.days
    return (listed(lost) or "nothing left to drop") + (" (the Door shuts)" if shuts else "")


def end_encounter(stage: Stage, outcome: str, offering: str = "") -> None:
    state, fight = stage.state, fight_of(stage)
    leader = fight.foes[0]
    if outcome == "fled" and not field.standing(stage):
        outcome = "lost"
    if outcome == "paid":
        tell_of(stage, leader.card.lines.paid, _foremost(fight))
        hand_over(stage, leader.card, offering)
    elif outcome == "won":
        narrate(stage, fight.won)
        _strip_the_fallen(stage, fight)
    elif not fight.sated:
        _bear_defeat(stage, fight, outcome == "fled")
    if state.journey and "returns" in leader.card.traits:
        driven_off = outcome == "won" and leader.gone == "left"
        state.journey.stalker = leader.card.id if driven_off else ""
        state.journey.stalker_wounds = leader.wounds if driven_off else 0
    state.fight = None
    state.used["encounter"] = []
    words = {"won": "is won", "paid": "is bought off", "fled": "ends in flight", "lost": "is lost"}[outcome]
    stage.say("encounter_end", f"The fight {words}.", "good" if outcome == "won" else "bad", outcome=outcome)
    stage.then("choose_tracks", "the fight", 1, *(ally.who for ally in fight.allies))
    if fight.decides_leg:
        stage.then("after_encounter", outcome)


def _bear_defeat(stage: Stage, fight: Fight, fled: bool) -> None:
    card, down = fight.leader, field.downed(stage)
    taker = next((foe for foe in fight.present if any(a.effect == "takes" for a in foe.card.attacks)), None)
    # A crew that was down before the first Round has had no chance to offer less.
    if taker and down and fight.round and not fled:
        carry_off(stage, taker, min(down, key=lambda pair: field.gap(taker, pair[0]))[1])
        return
    if fled and not fight.round and "settles" not in card.traits:
        # A card's words for a defeat assume that blows were struck.
        tell_line(stage, "fled_at_once")
    else:
        narrate(stage, fight.lost)
    if "settles" in card.traits and (owned := next(iter(_transport(stage).values()), None)):
        _give_up(stage, _foremost(fight).name, owned)
        return
    pay(stage, card.flight if fled else card.spoils)
    portable = [owned for owned in everything(stage) if not item_of(stage, owned).hauls]
    if "robs" in card.traits and not fled and portable:
        _give_up(stage, _foremost(fight).name, max(portable, key=lambda owned: item_of(stage, owned).worth))


def _foremost(fight: Fight) -> Foe:
    """Who acts for the group: its leader, or the next still on the road."""
    return (fight.present or fight.foes)[0]


def _strip_the_fallen(stage: Stage, fight: Fight) -> None:
    """One of each thing is worth carrying."""
    for id in dict.fromkeys(id for foe in fight.foes if foe.gone == "fallen" for id in foe.card.gear):
        grant(stage, Gain(item=id))


def _transport(stage: Stage) -> dict[str, Owned]:
    return {
        id: owned for id, owned in (("animal", draft_animal(stage)), ("vehicle", vehicle(stage))) if owned
    }


def _give_up(stage: Stage, taker: str, owned: Owned) -> None:
    stage.say("gear", f"{capital(the(taker))} takes the {item_of(stage, owned).name}.", "bad")
    lose(stage, owned)


STEPS: Steps = {"end_encounter": end_encounter}
