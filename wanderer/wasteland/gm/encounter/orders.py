"""The one order that the player gives each Round."""

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import listed
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.gm.costs import bill, gain_text
from wanderer.wasteland.gm.encounter.ending import days_of_flight, flight_text, offerings, price_of
from wanderer.wasteland.gm.encounter.rounds import outcome_now
from wanderer.wasteland.gm.encounter.tactics import best_at, edge, in_mortal_danger, threats_on_commons
from wanderer.wasteland.gm.encounter.view import side_rows
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.names import all_named, names_of, option_id
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of, threat_of
from wanderer.wasteland.rules.combat.ploys import EFFECT_TEXTS, open_ploys
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Order

_EVEN, _AHEAD = 1.0, 2.5
_GOOD_PLOY = 0.6
_WHY = (
    "However it ends, an Encounter costs everyone a step. Paying or fleeing ends it at once. A Threat sends "
    "off one of the rank and file, and only shakes a leader. Using the place takes one character's attack."
)


class Prospects(Struct):
    """What the order's menu tells the player, as its `facts`."""

    outlook: str
    mortal: bool


def give_order(stage: Stage) -> Asks[None]:
    from wanderer.wasteland.gm.encounter import ideas

    fight = fight_of(stage)
    if outcome := outcome_now(stage):
        stage.then("end_encounter", outcome)
        return
    answer = yield (question := order_question(stage))
    if answer.startswith(":") and not (
        answer := (yield from ideas.settle_idea(stage, question.options, answer[1:]))
    ):
        stage.then("give_order")
        return
    if answer == "pay":
        offered = offerings(stage, fight.leader)
        chosen = offered[0].id
        if len(offered) > 1:
            chosen = yield Question("offering", "What do you let it have?", offered, chosen)
        stage.then("end_encounter", "paid", chosen)
    elif answer == "flee":
        stage.then("end_encounter", "fled")
    elif answer == "initiative":
        rolling = yield from _who_rolls(stage)
        for ally, me in field.members(stage):
            ally.rolls_initiative = me in rolling
        stage.then("give_order")
    else:
        _begin_round(stage, answer)


def order_question(stage: Stage) -> Question:
    from wanderer.wasteland.gm.encounter import ideas

    fight, crew = fight_of(stage), [me for _, me in field.members(stage)]
    commons, mortal = threats_on_commons(stage), in_mortal_danger(stage)
    options = _options(stage, commons)
    ratio = edge(stage, commons)

    def parse(line: str) -> str:
        try:
            chosen = all_named(crew, line)
        except Refused:
            ideas.check_idea(stage, options, line)
            return f":{line}"
        return " ".join(str(me.id) for me in chosen)

    warning = f" {names_of(mortal)} could die this Round." if mortal else ""
    return Question(
        "order",
        f"Round {fight.round + 1}.{warning} What is the order?",
        options,
        _way_out(stage) if mortal else _suggested(stage, commons, ratio),
        side_rows(stage),
        hint="Or type an idea.",
        why=_WHY,
        parse=parse,
        words=[me.name for me in crew],
        facts=Prospects(_outlook(ratio), bool(mortal)),
        hears=lambda line: ideas.means_something(stage, line),
    )


def _options(stage: Stage, commons: dict[str, float]) -> list[Option]:
    fight, threat, crew = fight_of(stage), threat_of(stage), [me for _, me in field.members(stage)]
    options = []
    if offered := offerings(stage, fight.leader):
        options.append(Option("pay", "Pay", listed([option.label for option in offered], "or")))
    if commons:
        odds, everyone = tell(stage, max(commons.values())), len(commons) == len(fight.present)
        label = "Scare them off" if everyone else "Scare off the followers, fight the leader"
        options.append(Option("threaten", label, f"{odds} on each"))
    options.append(Option("flee", "Flee", flight_text(stage)))
    outlook = _outlook(edge(stage, {}))
    prize = gain_text(stage, threat.prize) if threat else ""
    label = "Fight on" if fight.round else "Fight"
    options.append(Option("fight", label, outlook + (f"; wins {prize}" if prize else "")))
    if any((gun := item_of(stage, owned).weapon) and gun.ammunition for me in crew for owned in me.gear):
        options.append(Option("quiet", "Fight without shooting", "saves Stores, and draws nobody"))
    for ploy in open_ploys(stage).values() if field.standing(stage) else ():
        odds = tell(stage, best_at(stage, ploy, field.standing(stage)))
        options.append(Option(ploy.id, ploy.do, f"{odds}; {EFFECT_TEXTS[ploy.effect]}"))
    options.append(Option("hand", "Take each Turn by hand", "or type whose" if crew[1:] else ""))
    if not fight.round:
        rolling = names_of([me for ally, me in field.members(stage) if ally.rolls_initiative])
        now = f"rolled by {rolling}" if rolling else "nobody rolls: it is 10 + Deft"
        options.append(Option("initiative", "Choose who rolls Initiative", now))
    return options


def _outlook(ratio: float) -> str:
    if ratio >= _AHEAD:
        return "you have the better of it"
    return "it could go either way" if ratio >= _EVEN else "you are outmatched"


def _suggested(stage: Stage, commons: dict[str, float], ratio: float) -> str:
    """Against a leader, the place is worth an attack. The rank and file are cheaper to scare."""
    fight, crew = fight_of(stage), field.standing(stage)
    likely = [ploy for ploy in open_ploys(stage).values() if best_at(stage, ploy, crew) >= _GOOD_PLOY]
    if ratio < (_AHEAD if fight.leader.band == "boss" else _EVEN):
        # Outmatched, a crew that is all on its feet still has one try at ending it.
        ending = [ploy.id for ploy in likely if ploy.effect == "ends"]
        return ending[0] if ending and not field.downed(stage) else _way_out(stage)
    useful = [ploy.id for ploy in likely if ploy.effect != "escapes"]
    if useful and len(commons) < len(fight.present):
        return useful[0]
    return "threaten" if commons else "fight"


def _way_out(stage: Stage) -> str:
    """Flight, unless it would shut the Door and paying leaves a meal, or would lose more than paying."""
    state, leader = stage.state, fight_of(stage).leader
    if not offerings(stage, leader):
        return "flee"
    if "settles" in leader.traits:
        return "pay"
    price = price_of(stage, leader)
    shuts = state.journey and 0 <= state.journey.spare_days < days_of_flight(stage)
    return (
        "pay" if shuts and price and state.stores - bill(stage, price).stores >= len(state.crew) else "flee"
    )


def _who_rolls(stage: Stage) -> Asks[list[Character]]:
    crew = [me for _, me in field.members(stage)]
    groups = {"all": crew, "none": []}
    options = [Option("all", "Everyone"), Option("none", "Nobody")]
    for me in crew if crew[1:] else ():
        id = option_id(crew, me, tuple(groups))
        groups[id] = [me]
        dice = f"d12 + d{me.tracks['body'].die} {me.rank('deft'):+}"
        options.append(Option(id, f"Only {me.name}", f"{dice} in place of {me.initiative}"))
    answer = yield Question(
        "who_rolls",
        "Who rolls for Initiative? The highest acts first.",
        options,
        "all",
        hint="Or type their names." if crew[2:] else "",
        parse=lambda line: " ".join(str(me.id) for me in all_named(crew, line)),
        words=[me.name for me in crew],
    )
    return groups[answer] if answer in groups else [me for me in crew if str(me.id) in answer.split()]


def _begin_round(stage: Stage, answer: str) -> None:
    fight = fight_of(stage)
    fight.ploy = answer if answer in open_ploys(stage) else ""
    orders: dict[str, Order] = {"fight": "fight", "quiet": "quiet"}
    # Those who have no part in a ploy, or are left to the GM, do what it would suggest.
    fight.order = orders.get(answer, "threaten" if threats_on_commons(stage) else "fight")
    for ally in fight.allies:
        ally.by_hand = answer == "hand" or ally.key in answer.split()
    if not fight.round:
        for ally in fight.allies:
            if ally.rolls_initiative:
                stage.then("roll_initiative", ally.key)
        stage.then("settle_initiative")
    stage.then("begin_round")


STEPS: Steps = {"give_order": give_order}
