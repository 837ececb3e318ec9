"""The one order that the player gives each Round."""

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import listed
from wanderer.wasteland.gm.costs import bill
from wanderer.wasteland.gm.encounter.ending import flight_text, offerings
from wanderer.wasteland.gm.encounter.rounds import outcome_now
from wanderer.wasteland.gm.encounter.tactics import edge, in_mortal_danger, threats_on_commons
from wanderer.wasteland.gm.encounter.view import battle_rows
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.names import all_named, names_of
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.state.campaign import Stage

_EVEN, _AHEAD = 0.9, 1.7
_GOOD_THREAT = 0.5


class Prospects(Struct):
    """What the order's menu tells the player, as its `facts`."""

    outlook: str
    mortal: bool


def give_order(stage: Stage) -> Asks[None]:
    fight = fight_of(stage)
    if outcome := outcome_now(stage):
        stage.then("end_encounter", outcome)
        return
    answer = yield _question(stage)
    if answer == "pay":
        offered = offerings(stage, fight.leader)
        chosen = offered[0].id
        if len(offered) > 1:
            chosen = yield Question("offering", "What do you let it have?", offered, chosen)
        stage.then("end_encounter", "paid", chosen)
    elif answer == "flee":
        stage.then("end_encounter", "fled")
    elif answer == "initiative":
        fight.rolls_initiative = not fight.rolls_initiative
        stage.then("give_order")
    else:
        fight.order = "threaten" if answer == "threaten" else "quiet" if answer == "quiet" else "fight"
        for ally in fight.allies:
            ally.by_hand = answer == "hand" or ally.key in answer.split()
        if not fight.round:
            for ally in fight.allies if fight.rolls_initiative else ():
                stage.then("roll_initiative", ally.key)
            stage.then("settle_initiative")
        stage.then("begin_round")


def _question(stage: Stage) -> Question:
    fight, crew = fight_of(stage), [me for _, me in field.members(stage)]
    commons = threats_on_commons(stage)
    ratio, mortal = edge(stage, commons), in_mortal_danger(stage)
    outlook = (
        "you have the better of it"
        if ratio >= _AHEAD
        else "it could go either way"
        if ratio >= _EVEN
        else "you are outmatched"
    )
    threat = max(commons.values(), default=0)
    offered = offerings(stage, fight.leader)

    options = []
    if offered:
        options.append(Option("pay", "Pay", listed([option.label for option in offered], "or")))
    if commons:
        options.append(Option("threaten", "Stand and threaten", f"{tell(stage, threat)} on each Common"))
    options.append(Option("flee", "Flee", flight_text(stage)))
    options.append(Option("fight", "Fight on" if fight.round else "Fight", outlook))
    if any(
        (weapon := item_of(stage, owned).weapon) and weapon.ammunition for me in crew for owned in me.gear
    ):
        options.append(Option("quiet", "Fight without shooting", "saves Stores"))
    options.append(Option("hand", "Take each Turn by hand"))
    if not fight.round:
        label, now = (
            ("Take flat Initiative", "rolled") if fight.rolls_initiative else ("Roll Initiative", "flat")
        )
        options.append(Option("initiative", label, f"now {now}"))

    if mortal or ratio < (_AHEAD if fight.leader.band == "boss" else _EVEN):
        default = "pay" if offered and _can_spare_the_price(stage) else "flee"
    else:
        default = "threaten" if threat >= _GOOD_THREAT and len(commons) == len(fight.present) else "fight"

    def parse(line: str) -> str:
        try:
            chosen = all_named(crew, line)
        except Refused:
            raise no_such_option(options, line) from None
        return " ".join(str(me.id) for me in chosen)

    warning = f" {names_of(mortal)} could die this Round." if mortal else ""
    return Question(
        "order",
        f"Round {fight.round + 1}.{warning} What is the order?",
        options,
        default,
        battle_rows(stage) if stage.prose else (),
        "Or name those whose Turns you will take by hand." if len(crew) > 1 else "",
        "However it ends, an Encounter costs everyone a step. Paying or fleeing ends it at once.",
        parse,
        words=[me.name for me in crew],
        facts=Prospects(outlook, bool(mortal)),
    )


def _can_spare_the_price(stage: Stage) -> bool:
    """Whether paying leaves a meal. Something that settles for less would take more from a crew that ran."""
    leader, state = fight_of(stage).leader, stage.state
    if leader.price is None or "settles" in leader.traits:
        return True
    return state.stores - bill(stage, leader.price).stores >= len(state.crew)


STEPS: Steps = {"give_order": give_order}
