"""Initiative, Rounds and Turns."""

from wanderer.engine.questions import Asks
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.components.adversaries import adversary
from wanderer.wasteland.gm.encounter.by_hand import choose_move
from wanderer.wasteland.gm.encounter.muster import newcomer
from wanderer.wasteland.gm.encounter.tactics import best_move, could_rise, edge, threats_on_commons
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.combat.field import fight_of, member, threat_of
from wanderer.wasteland.rules.combat.harm import send_off
from wanderer.wasteland.rules.combat.moves import make_move
from wanderer.wasteland.rules.combat.telling import fold_round, is_brief, tell_of
from wanderer.wasteland.rules.resolution import count_roll, dice_purpose
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import ACTION_POINTS, Outcome

# The rulebook tells the GM to end a fight that runs past four Rounds.
LONG_FIGHT = 4
# Units from the crew at which something drawn by a noise arrives.
_ARRIVES_AT = 6


def outcome_now(stage: Stage) -> Outcome | None:
    fight = fight_of(stage)
    if fight.outcome:
        return fight.outcome
    if not fight.present:
        return "won"
    return None if any(me.hp or could_rise(stage, ally, me) for ally, me in field.members(stage)) else "lost"


def roll_initiative(stage: Stage, key: str) -> Asks[None]:
    ally, me = member(stage, key)
    if me is None:
        return
    purpose, dice = f"{key} initiative", ((1, 12), (1, me.tracks["body"].die))
    [twelve], [smaller] = yield from stage.roll(dice_purpose(stage, purpose), dice, f"{me.name}, Initiative")
    count_roll(stage, purpose)
    ally.initiative = twelve + smaller + me.rank("deft")
    stage.say(
        "fight",
        f"{me.name} rolls Initiative: {twelve}+{smaller}{me.rank('deft'):+} = {ally.initiative}.",
        "quiet",
    )


def settle_initiative(stage: Stage) -> Asks[None]:
    """Highest first, then by Deft. One roll-off settles every tie between the two sides."""
    fight = fight_of(stage)
    names = {ally.key: me.name for ally, me in field.members(stage)} | {
        foe.key: foe.name for foe in fight.foes
    }
    ours = {
        a.key: (a.initiative, me.scores["deft"] if (me := stage.state.member(a.who)) else 0)
        for a in fight.allies
    }
    theirs = {foe.key: (foe.initiative, foe.card.scores["deft"]) for foe in fight.foes}
    ranks, why = ours | theirs, ""
    if set(ours.values()) & set(theirs.values()):
        reason = "Tied Initiative, the crew's die first"
        [[crew, foes]] = yield from stage.roll(dice_purpose(stage, "roll-off"), ((2, 12),), reason)
        count_roll(stage, "roll-off")
        ranks = ranks if crew >= foes else theirs | ours
        why = f"Tied Initiative was rolled off: {crew} for the crew, {foes} against."
    fight.sequence = sorted(ranks, key=ranks.__getitem__, reverse=True)
    order = ", ".join(f"{names[key]} {ranks[key][0]}" for key in fight.sequence if key in names)
    if is_brief(stage):
        stage.say("initiative", "", "quiet", f"Initiative: {order}. {why}".strip())
    else:
        stage.say("initiative", f"Initiative: {order}.", "quiet", why)


def begin_round(stage: Stage) -> None:
    fight = fight_of(stage)
    fight.round += 1
    fight.waiting = list(fight.sequence)
    stage.say("round", f"Round {fight.round}.", "quiet", round=fight.round)
    stage.then("next_turn")


def next_turn(stage: Stage) -> None:
    fight = fight_of(stage)
    if outcome := outcome_now(stage):
        stage.then("end_encounter", outcome)
        return
    if not fight.waiting:
        stage.then("end_round")
        return
    key = fight.waiting.pop(0)
    if foe := next((foe for foe in fight.foes if foe.key == key), None):
        if not foe.gone:
            foe.ap, foe.movement, foe.braced = ACTION_POINTS, foe.card.movement, False
            stage.then("foe_turn", key)
    else:
        ally, me = member(stage, key)
        if me:
            ally.ap, ally.movement = ACTION_POINTS - ally.staggered, me.movement
            ally.attacks = ally.threats = 0
            ally.braced = ally.staggered = ally.interacted = False
            stage.then("crew_turn", key)
    stage.then("next_turn")


def crew_turn(stage: Stage, key: str) -> Asks[None]:
    """One action, after which the step comes round again."""
    ally, me = member(stage, key)
    if me is None or outcome_now(stage):
        return
    move = (yield from choose_move(stage, ally, me)) if ally.by_hand else best_move(stage, ally, me)
    if move is None:
        ally.by_hand = False
    elif move.verb == "hold":
        ally.movement = 0
        if not me.hp:
            ally.ap = 0
        return
    else:
        make_move(stage, ally, me, move)
    stage.then("crew_turn", key)


def end_round(stage: Stage) -> None:
    fight, rules = fight_of(stage), gm_rules(stage.library).fight
    # An order not to shoot lasts one Round, and must not color how the fight is judged.
    fight.order, fight.ploy, fight.ploy_by, fight.own_ploy = "fight", "", None, None
    fight.target = ""
    long = fight.round >= LONG_FIGHT and fight.leader.band != "boss"
    if long and edge(stage, threats_on_commons(stage)) > 1:
        send_off(stage, fight.present, "this has gone on too long, and is going badly")
    elif rules.last_round and fight.round >= rules.last_round:
        stage.say("exit", "Nobody can keep this up. You give up the road to them.", "bad")
        fight.outcome = "fled"
    else:
        if fight.noise == "made" and rules.noise_draws:
            _answer_the_noise(stage)
        if stage.state.falls:
            stage.then("settle_falls")
    fold_round(stage)
    stage.then("give_order")


def _answer_the_noise(stage: Stage) -> None:
    """Once a fight, one more of the group's rank and file arrives, or a Dog if it has none."""
    fight, threat = fight_of(stage), threat_of(stage)
    kin = next((foe.card for foe in fight.foes if foe.card.band == "common"), None)
    at = max(ally.at for ally in fight.allies) + _ARRIVES_AT
    names = threat.names if threat and kin else ()
    foe = newcomer(stage, kin or adversary(stage.library, "dog"), at, fight.foes, names)
    fight.foes.append(foe)
    fight.noise = "answered"
    initiative = {fighter.key: fighter.initiative for fighter in (*fight.allies, *fight.foes)}
    fight.sequence = sorted([*fight.sequence, foe.key], key=lambda key: -initiative[key])
    tell_of(stage, "#noise_draws#", foe)


STEPS: Steps = {
    "roll_initiative": roll_initiative,
    "settle_initiative": settle_initiative,
    "begin_round": begin_round,
    "next_turn": next_turn,
    "crew_turn": crew_turn,
    "end_round": end_round,
}
