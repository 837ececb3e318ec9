"""How a fight ends, and what it costs."""

from msgspec.structs import replace

from wanderer.engine.questions import Option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.cards.card import Way
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, grant, pay
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of, threat_of
from wanderer.wasteland.rules.combat.foes import carry_off
from wanderer.wasteland.rules.combat.telling import fold_round, fresh, tell_of
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.hooks import ABILITIES
from wanderer.wasteland.rules.stores import draft_animal, lose, vehicle
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Fight, Foe, the


def price_of(stage: Stage, card: Adversary) -> Cost | None:
    """What was asked before the fight began is still the price, if it can be bought off at all."""
    way = _paying(stage)
    return way.cost if way and card.price else card.price


def offerings(stage: Stage, card: Adversary) -> list[Option]:
    """What would send an adversary away, cheapest first. One that settles for less takes what there is."""
    settles, price = "settles" in card.traits, price_of(stage, card)
    offered = []
    if price and can_pay(stage, price):
        offered.append(Option("stores", cost_text(stage, price)))
    elif price and settles and stage.state.stores:
        offered.append(Option("stores", "all your Stores"))
    if settles:
        offered += [
            Option(id, f"the {item_of(stage, owned).name}") for id, owned in _transport(stage).items()
        ]
    return offered


def hand_over(stage: Stage, card: Adversary, offering: str) -> None:
    if owned := _transport(stage).get(offering):
        _give_up(stage, the(card.name), owned)
    else:
        pay(stage, price_of(stage, card))


def days_of_flight(stage: Stage) -> int:
    return 0 if _guide(stage) else fight_of(stage).leader.flight.days


def flight_text(stage: Stage) -> str:
    card, state, days = fight_of(stage).leader, stage.state, days_of_flight(stage)
    if "settles" in card.traits and (owned := next(iter(_transport(stage).values()), None)):
        return f"it takes the {item_of(stage, owned).name}"
    goods = replace(card.flight, days=0)
    dropped = cost_text(stage, goods) if can_pay(stage, goods) else "all your Stores" * bool(state.stores)
    shuts = " (the Door shuts)" if state.journey and 0 <= state.journey.spare_days < days else ""
    lost = listed(list(filter(None, [dropped, f"{counted(days, 'day')}{shuts}" if days else ""])))
    guide = _guide(stage)
    return lost or (f"{guide.name} knows a way: no day is lost" if guide else "you lose nothing")


def end_encounter(stage: Stage, outcome: str, offering: str = "") -> None:
    state, fight = stage.state, fight_of(stage)
    leader = fight.foes[0]
    fold_round(stage)
    if outcome == "fled" and not field.standing(stage):
        outcome = "lost"
    if outcome == "paid":
        _pay_off(stage, fight, offering)
    elif outcome == "won":
        _hold_the_road(stage, fight)
    elif outcome == "lost" and not fight.sated:
        _bear_defeat(stage, fight)
    elif outcome == "fled" and "escapes" not in fight.gained:
        _flee(stage, fight)
    if state.journey and "returns" in leader.card.traits:
        driven_off = outcome == "won" and leader.gone == "left" and "ends" not in fight.gained
        state.journey.stalker = leader.card.id if driven_off else ""
        state.journey.stalker_wounds = leader.wounds if driven_off else 0
    state.fight = None
    state.used["encounter"] = []
    words = {"won": "is won", "paid": "is bought off", "fled": "ends in flight", "lost": "is lost"}[outcome]
    stage.say("encounter_end", f"The fight {words}.", "good" if outcome == "won" else "bad", outcome=outcome)
    stage.then("choose_tracks", "the fight", 1, *(ally.who for ally in fight.allies))
    if fight.decides_leg:
        stage.then("after_encounter", outcome)


def _paying(stage: Stage) -> Way | None:
    """The card's own way of paying, during its fight."""
    if stage.state.fight is None or not threat_of(stage):
        return None
    ways = stage.state.this_leg.card.ways
    return next((way for way in ways if way.id == "pay" and way.cost and not way.check), None)


def _pay_off(stage: Stage, fight: Fight, offering: str) -> None:
    way = _paying(stage)
    # The card's words assume that its whole price is paid, and that nobody has been hit.
    if way and not fight.round and offering == "stores" and can_pay(stage, way.cost):
        narrate(stage, way.success)
    else:
        tell_of(stage, fight.leader.lines.paid, _foremost(fight))
    hand_over(stage, fight.leader, offering)


def _hold_the_road(stage: Stage, fight: Fight) -> None:
    """Those who were only scared off take everything with them."""
    threat, leader = threat_of(stage), fight.foes[0]
    fallen = [foe for foe in fight.foes if foe.gone == "fallen"]
    beaten = fallen or leader.wounds or (leader.card.band == "hard" and leader.hp < leader.card.hp)
    if "ends" in fight.gained or not beaten:
        narrate(stage, (threat and threat.routed) or fresh(stage, "#fight_routed#"))
    elif not (fallen and "returns" in leader.card.traits):
        narrate(stage, fight.won)
        grant(stage, threat.prize if threat else None)
    # One of each thing is worth carrying.
    for id in dict.fromkeys(id for foe in fallen for id in foe.card.gear):
        grant(stage, Gain(item=id))


def _flee(stage: Stage, fight: Fight) -> None:
    """It costs distance. Only something that settles for less, or a table that says so, takes goods."""
    card, threat, journey = fight.leader, threat_of(stage), stage.state.journey
    if "settles" in card.traits:
        _be_robbed(stage, fight, card.flight)
        return
    if guide := _guide(stage):
        text = fresh(stage, "#fight_guided#", who=guide.name)
        stage.say("story", text, "story", ability=_guiding(guide))
    else:
        narrate(stage, (threat and threat.fled) or fresh(stage, "#fight_fled#"))
    pay(stage, replace(card.flight, days=0))
    if journey and (days := days_of_flight(stage)):
        if journey.spare_days >= 0:
            pay(stage, Cost(days=days))
        else:
            # Paid as a cost, a day past the Door would be billed in Stores.
            journey.delay += days
            stage.say("cost", f"It costs {counted(days, 'day')}.", "quiet")


def _guiding(me: Character) -> str:
    return next((id for id in me.abilities if ABILITIES[id].guides_flight()), "")


def _guide(stage: Stage) -> Character | None:
    guides = (me for _, me in field.standing(stage) if _guiding(me))
    return next(guides, None) if gm_rules(stage.library).wider_abilities else None


def _bear_defeat(stage: Stage, fight: Fight) -> None:
    down = field.downed(stage)
    taker = next((foe for foe in fight.present if any(a.effect == "takes" for a in foe.card.attacks)), None)
    # A crew that was down before the first Round has had no chance to offer less.
    if taker and down and fight.round:
        carry_off(stage, taker, min(down, key=lambda pair: field.gap(taker, pair[0]))[1])
    else:
        _be_robbed(stage, fight, fight.leader.spoils)


def _be_robbed(stage: Stage, fight: Fight, cost: Cost) -> None:
    traits, due = fight.leader.traits, bill(stage, cost)
    portable = [owned for owned in everything(stage) if not item_of(stage, owned).hauls]
    transport = next(iter(_transport(stage).values()), None) if "settles" in traits else None
    best = max(portable, key=lambda o: item_of(stage, o).worth, default=None) if "robs" in traits else None
    anything = transport or best or due.worth or (due.stores and stage.state.stores)
    narrate(stage, fight.lost if anything else fresh(stage, "#fight_lost_nothing#"))
    if not transport:
        pay(stage, cost)
    if taken := transport or best:
        _give_up(stage, _foremost(fight).called, taken)


def _foremost(fight: Fight) -> Foe:
    """Who acts for the group: its leader, or the next still on the road."""
    return (fight.present or fight.foes)[0]


def _transport(stage: Stage) -> dict[str, Owned]:
    return {
        id: owned for id, owned in (("animal", draft_animal(stage)), ("vehicle", vehicle(stage))) if owned
    }


def _give_up(stage: Stage, taker: str, owned: Owned) -> None:
    stage.say("gear", f"{capital(taker)} takes the {item_of(stage, owned).name}.", "bad")
    lose(stage, owned)


STEPS: Steps = {"end_encounter": end_encounter}
