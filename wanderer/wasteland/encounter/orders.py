"""The one order that the player gives each Round."""

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.words import listed
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.encounter import field
from wanderer.wasteland.encounter.ending import flight_text, offerings
from wanderer.wasteland.encounter.field import fight_of
from wanderer.wasteland.encounter.rounds import outcome_now
from wanderer.wasteland.encounter.tactics import edge, in_mortal_danger, threats_on_commons
from wanderer.wasteland.encounter.view import battle_rows
from wanderer.wasteland.equipment import item_of
from wanderer.wasteland.gm.costs import bill
from wanderer.wasteland.gm.tells import tell
from wanderer.wasteland.names import all_named, names_of

_EVEN, _AHEAD = 0.9, 1.7
_GOOD_THREAT = 0.5


class Prospects(Struct):
    """What the order's menu tells the player, as its `facts`."""

    outlook: str
    mortal: bool


def give_order(play: Play) -> Asks[None]:
    fight = fight_of(play)
    if outcome := outcome_now(play):
        play.then("end_encounter", outcome)
        return
    answer = yield _question(play)
    if answer == "pay":
        offered = offerings(play, fight.leader)
        chosen = offered[0].id
        if len(offered) > 1:
            chosen = yield Question("offering", "What do you let it have?", offered, chosen)
        play.then("end_encounter", "paid", chosen)
    elif answer == "flee":
        play.then("end_encounter", "fled")
    elif answer == "initiative":
        fight.rolls_initiative = not fight.rolls_initiative
        play.then("give_order")
    else:
        fight.order = "threaten" if answer == "threaten" else "quiet" if answer == "quiet" else "fight"
        for ally in fight.allies:
            ally.by_hand = answer == "hand" or ally.key in answer.split()
        if not fight.round:
            for ally in fight.allies if fight.rolls_initiative else ():
                play.then("roll_initiative", ally.key)
            play.then("settle_initiative")
        play.then("begin_round")


def _question(play: Play) -> Question:
    fight, crew = fight_of(play), [me for _, me in field.members(play)]
    commons = threats_on_commons(play)
    ratio, mortal = edge(play, commons), in_mortal_danger(play)
    outlook = (
        "you have the better of it"
        if ratio >= _AHEAD
        else "it could go either way"
        if ratio >= _EVEN
        else "you are outmatched"
    )
    threat = max(commons.values(), default=0)
    offered = offerings(play, fight.leader)

    options = []
    if offered:
        options.append(Option("pay", "Pay", listed([option.label for option in offered], "or")))
    if commons:
        options.append(Option("threaten", "Stand and threaten", f"{tell(play, threat)} on each Common"))
    options.append(Option("flee", "Flee", flight_text(play)))
    options.append(Option("fight", "Fight on" if fight.round else "Fight", outlook))
    if any((weapon := item_of(play, owned).weapon) and weapon.ammunition for me in crew for owned in me.gear):
        options.append(Option("quiet", "Fight without shooting", "saves Stores"))
    options.append(Option("hand", "Take each Turn by hand"))
    if not fight.round:
        label, now = (
            ("Take flat Initiative", "rolled") if fight.rolls_initiative else ("Roll Initiative", "flat")
        )
        options.append(Option("initiative", label, f"now {now}"))

    if mortal or ratio < (_AHEAD if fight.leader.band == "boss" else _EVEN):
        default = "pay" if offered and _can_spare_the_price(play) else "flee"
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
        battle_rows(play) if play.prose else (),
        "Or name those whose Turns you will take by hand." if len(crew) > 1 else "",
        "However it ends, an Encounter costs everyone a step. Paying or fleeing ends it at once.",
        parse,
        words=[me.name for me in crew],
        facts=Prospects(outlook, bool(mortal)),
    )


def _can_spare_the_price(play: Play) -> bool:
    """Whether paying leaves a meal. Something that settles for less would take more from a crew that ran."""
    leader, state = fight_of(play).leader, play.state
    if leader.price is None or "settles" in leader.traits:
        return True
    return state.stores - bill(play, leader.price).stores >= len(state.crew)


STEPS = (give_order,)
