"""How a fight ends, and what it costs."""

from wanderer.engine.questions import Option
from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Gain
from wanderer.wasteland.character import Owned
from wanderer.wasteland.encounter import field
from wanderer.wasteland.encounter.adversaries import Adversary
from wanderer.wasteland.encounter.field import fight_of, tell_of, the
from wanderer.wasteland.encounter.foes import carry_off
from wanderer.wasteland.encounter.state import Fight, Foe
from wanderer.wasteland.equipment import everything, item_of
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, grant, pay
from wanderer.wasteland.gm.scene import narrate
from wanderer.wasteland.gm.voice import tell_line
from wanderer.wasteland.stores import draft_animal, lose, vehicle


def offerings(play: Play, card: Adversary) -> list[Option]:
    """What would send an adversary away, cheapest first. One that settles for less takes what there is."""
    settles, stores = "settles" in card.traits, play.state.stores
    offered = []
    if card.price and can_pay(play, card.price):
        offered.append(Option("stores", cost_text(play, card.price)))
    elif card.price and settles and stores:
        offered.append(Option("stores", "all your Stores"))
    if settles:
        offered += [Option(id, f"the {item_of(play, owned).name}") for id, owned in _transport(play).items()]
    return offered


def hand_over(play: Play, card: Adversary, offering: str) -> None:
    if owned := _transport(play).get(offering):
        _give_up(play, card.name, owned)
    else:
        pay(play, card.price)


def flight_text(play: Play) -> str:
    card = fight_of(play).leader
    if "settles" in card.traits and (owned := next(iter(_transport(play).values()), None)):
        return f"it takes the {item_of(play, owned).name}"
    due = bill(play, card.flight)
    if due.stores <= play.state.stores:
        return cost_text(play, card.flight)
    lost = ["all your Stores"] * bool(play.state.stores) + [counted(due.days, "day")] * bool(due.days)
    shuts = play.state.journey and 0 <= play.state.journey.spare_days < due.days
    return (listed(lost) or "nothing left to drop") + (" (the Door shuts)" if shuts else "")


def end_encounter(play: Play, outcome: str, offering: str = "") -> None:
    state, fight = play.state, fight_of(play)
    leader = fight.foes[0]
    if outcome == "fled" and not field.standing(play):
        outcome = "lost"
    if outcome == "paid":
        tell_of(play, leader.card.lines.paid, _foremost(fight))
        hand_over(play, leader.card, offering)
    elif outcome == "won":
        narrate(play, fight.won)
        _strip_the_fallen(play, fight)
    elif not fight.sated:
        _bear_defeat(play, fight, outcome == "fled")
    if state.journey and "returns" in leader.card.traits:
        driven_off = outcome == "won" and leader.gone == "left"
        state.journey.stalker = leader.card.id if driven_off else ""
        state.journey.stalker_wounds = leader.wounds if driven_off else 0
    state.fight = None
    state.used["encounter"] = []
    words = {"won": "is won", "paid": "is bought off", "fled": "ends in flight", "lost": "is lost"}[outcome]
    play.say("encounter_end", f"The fight {words}.", "good" if outcome == "won" else "bad", outcome=outcome)
    play.then("choose_tracks", "the fight", 1, *(ally.who for ally in fight.allies))
    if fight.decides_leg:
        play.then("after_encounter", outcome)


def _bear_defeat(play: Play, fight: Fight, fled: bool) -> None:
    card, down = fight.leader, field.downed(play)
    taker = next((foe for foe in fight.present if any(a.effect == "takes" for a in foe.card.attacks)), None)
    # A crew that was down before the first Round has had no chance to offer less.
    if taker and down and fight.round and not fled:
        carry_off(play, taker, min(down, key=lambda pair: field.gap(taker, pair[0]))[1])
        return
    if fled and not fight.round and "settles" not in card.traits:
        # A card's words for a defeat assume that blows were struck.
        tell_line(play, "fled_at_once")
    else:
        narrate(play, fight.lost)
    if "settles" in card.traits and (owned := next(iter(_transport(play).values()), None)):
        _give_up(play, _foremost(fight).name, owned)
        return
    pay(play, card.flight if fled else card.spoils)
    portable = [owned for owned in everything(play) if not item_of(play, owned).hauls]
    if "robs" in card.traits and not fled and portable:
        _give_up(play, _foremost(fight).name, max(portable, key=lambda owned: item_of(play, owned).worth))


def _foremost(fight: Fight) -> Foe:
    """Who acts for the group: its leader, or the next still on the road."""
    return (fight.present or fight.foes)[0]


def _strip_the_fallen(play: Play, fight: Fight) -> None:
    """One of each thing is worth carrying."""
    for id in dict.fromkeys(id for foe in fight.foes if foe.gone == "fallen" for id in foe.card.gear):
        grant(play, Gain(item=id))


def _transport(play: Play) -> dict[str, Owned]:
    return {id: owned for id, owned in (("animal", draft_animal(play)), ("vehicle", vehicle(play))) if owned}


def _give_up(play: Play, taker: str, owned: Owned) -> None:
    play.say("gear", f"{capital(the(taker))} takes the {item_of(play, owned).name}.", "bad")
    lose(play, owned)


STEPS = (end_encounter,)
