"""Who does what in a Leg, and how each of them stands to do."""

from wanderer.wasteland.cards.card import Beat, Job, Way
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.crew.bonds import bond_edges
from wanderer.wasteland.gm.journey.hardships import hardship_edges
from wanderer.wasteland.gm.leg.stakes import endangers
from wanderer.wasteland.gm.memory import returning
from wanderer.wasteland.gm.situation import at_hand, attempt_here, attempts_here, fresh_gear, spoken
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.resolution import Attempt
from wanderer.wasteland.rules.standing import DEALING_SKILLS
from wanderer.wasteland.rules.vitality import can_lead
from wanderer.wasteland.settings import LegRules, gm_rules
from wanderer.wasteland.state.campaign import Stage, Task

# The id of a way in the player's own words.
OWN_WAY = "own-way"
LED_LATELY = "leading again so soon"
# Below this a helper does the Lead more harm than good.
_WORTH_HELPING = 0.45


def _way_edges(stage: Stage, way: Way, rules: LegRules) -> tuple[list[str], list[str]]:
    """Favor and Disfavor for whoever leads this way."""
    leg = stage.state.this_leg
    favor, disfavor = [*leg.favor], [*leg.disfavor]
    if way.hurried:
        disfavor += ["hurrying"] * rules.hurry_disfavor
    if way.style == "slow":
        favor += ["taking care"] * rules.care_favor
    if way.learned:
        favor.append("knowing what they want")
    if owned := fresh_gear(stage, way.gear, way.hurried):
        favor.append(item_of(stage, owned).name)
    if (deed := returning(stage)) and deed.feeling == "helped":
        favor.append("an old kindness")
    elif deed:
        disfavor += ["an old grudge"] * rules.grudge_disfavor
    return favor, disfavor


def lead_attempts(
    stage: Stage, way: Way, check: Check, only: Character | None = None
) -> dict[Character, Attempt]:
    """How each character who can Lead would stand."""
    state, rules = stage.state, gm_rules(stage.library)
    favor, disfavor = _way_edges(stage, way, rules.leg)
    disfavor += hardship_edges(stage, check)
    gap = rules.for_crew(len(state.crew)).lead_gap
    able = [c for c in at_hand(stage) if (only is None or c is only) and can_lead(stage, c)]
    attempts = attempts_here(stage, able, check, favor, disfavor)
    for character in able:
        if (since := state.legs_begun - character.led_leg) <= gap:
            # Two Legs running is worse still, for a crew with hands enough to avoid it.
            attempts[character].disfavor += [LED_LATELY] * (2 if since == 1 and gap > 1 else 1)
    return attempts


def task_attempt(stage: Stage, character: Character, task: Task) -> Attempt:
    leg = stage.state.this_leg
    if (
        task.job == "lead"
        and leg.way
        and (leading := lead_attempts(stage, leg.way, task.check, character).get(character))
    ):
        return leading
    if task.job == "guard" and leg.way and leg.way.check is None:
        # With no Lead's roll, the Guard's is the one that help bears on.
        return attempt_here(stage, character, task.check, leg.favor, leg.disfavor)
    if task.job == "help":
        return attempt_here(stage, character, task.check, *bond_edges(stage, character))
    return attempt_here(stage, character, task.check)


def may_take_score(stage: Stage, character: Character, tried: Attempt, check: Check) -> bool:
    """Everyone rolls once a Leg, unless an ability says otherwise."""
    for hooks in hooks_of(stage, character, Hooks.takes_score):
        if hooks.takes_score(stage, check):
            return tried.score is not None
    return False


def sure_of(stage: Stage, character: Character, tried: Attempt, check: Check) -> bool:
    """Whether an ability lets them take a Score that would do."""
    return 10 + tried.modifier >= tried.target and may_take_score(stage, character, tried, check)


def takes_score(stage: Stage, character: Character, task: Task, tried: Attempt) -> bool:
    return not task.insists_on_rolling and sure_of(stage, character, tried, task.check)


def likeliest_first(
    stage: Stage, attempts: dict[Character, Attempt], check: Check
) -> list[tuple[Character, float]]:
    """Each character with their chance, which is certain for one who can take a Score that would do."""
    chances = [
        (character, 1.0 if sure_of(stage, character, tried, check) else tried.chance)
        for character, tried in attempts.items()
    ]
    return sorted(chances, key=lambda pair: pair[1], reverse=True)


def best_leads(stage: Stage, way: Way, attempts: dict[Character, Attempt]) -> list[tuple[Character, float]]:
    """The likeliest first, but last of all anyone whom the way could kill."""
    assert way.check is not None
    ranked = likeliest_first(stage, attempts, way.check)
    return sorted(ranked, key=lambda pair: endangers(pair[0], way.cost, way.harm))


def beat_for(stage: Stage, job: Job) -> Beat:
    for beat in stage.state.this_leg.card.beats:
        if beat.job == job:
            return beat
    raise AssertionError(f"A card with ways has no {job} beat.")


def doubles_up(stage: Stage, task: Task) -> bool:
    """Whether somebody earlier in the plan has this beat, and with it the card's one line for it."""
    first = next(
        other
        for other in stage.state.this_leg.plan
        if other.job == task.job and (other is task or not other.own_words)
    )
    return first is not task


def manner_of(stage: Stage, task: Task) -> str:
    """Which of the GM's own lines suit a task. Food is snatched from danger, and cadged from people."""
    if task.job != "scrounge":
        return task.job
    if stage.state.this_leg.card.kind == "trouble":
        return "snatch"
    return "cadge" if task.check.skill in DEALING_SKILLS else "scrounge"


def task_text(stage: Stage, task: Task) -> str:
    way = stage.state.this_leg.way
    if task.own_words or (task.job == "lead" and way and way.id == OWN_WAY):
        return task.do
    if doubles_up(stage, task):
        return stage.phrase(f"#second_{manner_of(stage, task)}#", (stage.state.legs_begun, task.who))
    return spoken(stage, task.do)


def task_of(stage: Stage, character: Character, job: Job) -> Task:
    way = stage.state.this_leg.way
    if job == "lead" and way and way.check:
        return Task(character.id, job, way.do, way.check)
    beat = beat_for(stage, job)
    return Task(character.id, job, beat.do, beat.check)


def draw_up_plan(stage: Stage, way: Way, lead: Character | None) -> list[Task]:
    """The GM's suggestion: the likeliest Lead and Guard, then Help from those it would not backfire on."""
    crew = at_hand(stage)
    if not crew:
        return []

    def ranked(job: Job, people: list[Character]) -> list[tuple[Character, float]]:
        check = beat_for(stage, job).check
        return likeliest_first(stage, attempts_here(stage, people, check), check)

    jobs: list[tuple[Character, Job]] = []
    if way.check and lead is None:
        leads = best_leads(stage, way, lead_attempts(stage, way, way.check))
        lead = leads[0][0] if leads else None
    if lead:
        jobs.append((lead, "lead"))
    others = [character for character in crew if character is not lead]
    price = stage.state.this_leg.card.price
    borne = (price.cost if price else None, None if way.check else way.cost)
    guard = min((c for c, _ in ranked("guard", others or crew)), key=lambda c: endangers(c, *borne))
    jobs.append((guard, "guard"))
    helpers = ranked("help", [character for character in others if character is not guard])
    for place, (character, chance) in enumerate(helpers):
        helps = place < (len(helpers) + 1) // 2 and chance >= _WORTH_HELPING
        jobs.append((character, "help" if helps else "scrounge"))
    return [task_of(stage, character, job) for character, job in jobs]
