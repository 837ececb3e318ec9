"""Initiative, Rounds and Turns."""

from wanderer.engine.questions import Asks
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.encounter import field
from wanderer.wasteland.encounter.by_hand import choose_move
from wanderer.wasteland.encounter.field import fight_of, member
from wanderer.wasteland.encounter.harm import send_off
from wanderer.wasteland.encounter.moves import make_move
from wanderer.wasteland.encounter.state import ACTION_POINTS, Outcome
from wanderer.wasteland.encounter.tactics import best_move, could_rise, edge, threats_on_commons
from wanderer.wasteland.resolution import count_roll, dice_purpose

# The rulebook tells the GM to end a fight that runs past four Rounds.
LONG_FIGHT = 4
LAST_ROUND = 6


def outcome_now(play: Play) -> Outcome | None:
    fight = fight_of(play)
    if fight.outcome:
        return fight.outcome
    if not fight.present:
        return "won"
    return None if any(me.hp or could_rise(play, ally, me) for ally, me in field.members(play)) else "lost"


def roll_initiative(play: Play, key: str) -> Asks[None]:
    ally, me = member(play, key)
    if me is None:
        return
    purpose, dice = f"{key} initiative", ((1, 12), (1, me.tracks["body"].die))
    [twelve], [smaller] = yield from play.roll(dice_purpose(play, purpose), dice, f"{me.name}, Initiative")
    count_roll(play, purpose)
    ally.initiative = twelve + smaller + me.rank("deft")
    play.say(
        "fight",
        f"{me.name} rolls Initiative: {twelve}+{smaller}{me.rank('deft'):+} = {ally.initiative}.",
        "quiet",
    )


def settle_initiative(play: Play) -> Asks[None]:
    """Highest first, then by Deft. One roll-off settles every tie between the two sides."""
    fight = fight_of(play)
    names = {ally.key: me.name for ally, me in field.members(play)} | {
        foe.key: foe.name for foe in fight.foes
    }
    ours = {
        a.key: (a.initiative, me.scores["deft"] if (me := play.state.member(a.who)) else 0)
        for a in fight.allies
    }
    theirs = {foe.key: (foe.initiative, foe.card.scores["deft"]) for foe in fight.foes}
    ranks, why = ours | theirs, ""
    if set(ours.values()) & set(theirs.values()):
        reason = "Tied Initiative, the crew's die first"
        [[crew, foes]] = yield from play.roll(dice_purpose(play, "roll-off"), ((2, 12),), reason)
        count_roll(play, "roll-off")
        ranks = ranks if crew >= foes else theirs | ours
        why = f"Tied Initiative was rolled off: {crew} for the crew, {foes} against."
    fight.sequence = sorted(ranks, key=ranks.__getitem__, reverse=True)
    order = ", ".join(f"{names[key]} {ranks[key][0]}" for key in fight.sequence if key in names)
    play.say("initiative", f"Initiative: {order}.", "quiet", why)


def begin_round(play: Play) -> None:
    fight = fight_of(play)
    fight.round += 1
    fight.waiting = list(fight.sequence)
    play.say("round", f"Round {fight.round}.", "quiet", round=fight.round)
    play.then("next_turn")


def next_turn(play: Play) -> None:
    fight = fight_of(play)
    if outcome := outcome_now(play):
        play.then("end_encounter", outcome)
        return
    if not fight.waiting:
        play.then("end_round")
        return
    key = fight.waiting.pop(0)
    if foe := next((foe for foe in fight.foes if foe.key == key), None):
        if not foe.gone:
            foe.ap, foe.movement, foe.braced = ACTION_POINTS, foe.card.movement, False
            play.then("foe_turn", key)
    else:
        ally, me = member(play, key)
        if me:
            ally.ap, ally.movement, ally.attacks = ACTION_POINTS - ally.staggered, me.movement, 0
            ally.braced = ally.staggered = ally.interacted = False
            play.then("crew_turn", key)
    play.then("next_turn")


def crew_turn(play: Play, key: str) -> Asks[None]:
    """One action, after which the step comes round again."""
    ally, me = member(play, key)
    if me is None or outcome_now(play):
        return
    move = (yield from choose_move(play, ally, me)) if ally.by_hand else best_move(play, ally, me)
    if move is None:
        ally.by_hand = False
    elif move.verb == "hold":
        ally.movement = 0
        if not me.hp:
            ally.ap = 0
        return
    else:
        make_move(play, ally, me, move)
    play.then("crew_turn", key)


def end_round(play: Play) -> None:
    fight = fight_of(play)
    # An order not to shoot lasts one Round, and must not color how the fight is judged.
    fight.order = "fight"
    if fight.round >= LONG_FIGHT and fight.leader.band != "boss" and edge(play, threats_on_commons(play)) > 1:
        send_off(play, fight.present, "this has gone on too long, and is going badly")
    elif fight.round >= LAST_ROUND:
        play.say("fight", "Nobody can keep this up. You give up the road to them.", "bad")
        fight.outcome = "fled"
    elif play.state.falls:
        play.then("settle_falls")
    play.then("give_order")


STEPS = (roll_initiative, settle_initiative, begin_round, next_turn, crew_turn, end_round)
