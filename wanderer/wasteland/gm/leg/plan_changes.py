"""The player's changes to the plan: swaps, jobs, their own words, Favor and the Score."""

import re
from collections.abc import Callable

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Option, no_such_option
from wanderer.engine.words import pick, stem
from wanderer.wasteland.cards.card import JOBS, Job
from wanderer.wasteland.components.character import PLACEMENTS, Character
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import ATTRIBUTES, SKILLS
from wanderer.wasteland.gm.leg.own_words import Approach, propose
from wanderer.wasteland.gm.leg.plan import OWN_WAY, may_take_score, task_attempt, task_of
from wanderer.wasteland.gm.listening import setting_of
from wanderer.wasteland.names import all_named, leading_name
from wanderer.wasteland.rules.vitality import can_lead
from wanderer.wasteland.state.campaign import Stage, Task

_JOB_WORDS = {stem(job): job for job in JOBS}
_LONGEST_ACTION = 160
_SITTING_OUT = re.compile(
    r"(sits?|stays?|keeps?) (it |this |this one )?out( of it)?|rests?|sleeps?|does nothing|skips?( it)?",
    re.IGNORECASE,
)


def read_change(stage: Stage, line: str, options: list[Option]) -> Callable[[], None]:
    """Work out the change that a line asks for, or refuse it. Nothing changes until the result is called."""
    word, _, rest = line.partition(" ")
    crew, word = stage.state.crew, word.casefold()
    if word == "swap":
        pair = all_named(crew, rest)
        if len(pair) != 2:
            raise Refused(f"Name two characters: swap {crew[0].name} {crew[-1].name}")
        return give_job(stage, pair[0], _task(stage, pair[1]).job, pair[1])
    if word == "favor":
        character, die = leading_name(crew, rest)
        placement = pick(die, PLACEMENTS, "place for Favor")
        return lambda: setattr(character, "favor_on", placement)
    if word == "score":
        return _toggle_score(stage, leading_name(crew, rest)[0])
    if stem(word) in _JOB_WORDS and rest:
        line = f"{rest} {word}"
    try:
        character, rest = leading_name(crew, line)
    except Refused:
        if " " in line:
            raise
        raise no_such_option(options, line) from None
    if not rest:
        raise Refused(
            f"What does {character.name} do? Try {character.name} leads, or {character.name}: and your words."
        )
    return _corrected(stage, character, rest) or _described(stage, character, rest)


def _task(stage: Stage, character: Character) -> Task:
    task = next((task for task in stage.state.this_leg.plan if task.who == character.id), None)
    if task is None or not character.able:
        raise Refused(f"{character.name} is in no state to do anything.")
    return task


def give_job(
    stage: Stage, character: Character, job: Job, other: Character | None = None
) -> Callable[[], None]:
    """The Lead and the Guard must each be somebody, so taking or leaving one is a swap."""
    plan, own = stage.state.this_leg.plan, _task(stage, character)
    held = [task for task in plan if task.job == job and task is not own]
    if job == "lead" and own.job != job and not held:
        raise Refused("This way needs no Lead.")
    if other is None and own.job != job and (job in ("lead", "guard") or own.job in ("lead", "guard")):
        others = held or [task for task in plan if task.job in ("help", "scrounge")]
        other = stage.state.member(others[0].who) if others else None
        if other is None:
            raise Refused(f"Somebody has to {own.job.title()}, and nobody else is free.")
    for taker, taken in ((character, job), (other, own.job)):
        if taker and taken == "lead" and not can_lead(stage, taker):
            raise Refused(f"{taker.name} has collapsed, and cannot Lead this Leg.")
    if other is character:
        raise Refused(f"{character.name} is alone, and both Leads and Guards.")

    def change() -> None:
        if other:
            plan[plan.index(_task(stage, other))] = task_of(stage, other, own.job)
        if own.job != job:
            plan[plan.index(own)] = task_of(stage, character, job)
        plan.sort(key=lambda task: JOBS.index(task.job))

    return change


def _corrected(stage: Stage, character: Character, text: str) -> Callable[[], None] | None:
    """A line of game terms alone changes the job, or corrects what the GM made of the player's words."""
    words = re.findall(r"\w+", text.casefold())
    job = next((_JOB_WORDS[stem(word)] for word in words if stem(word) in _JOB_WORDS), None)
    attribute = next((attribute for attribute in ATTRIBUTES if attribute in words), None)
    skill = next((skill for skill in SKILLS if skill in words), None)
    if not words or len(words) != sum(term is not None for term in (job, attribute, skill)):
        return None
    task = _task(stage, character)
    way = stage.state.this_leg.way
    if way and way.id == OWN_WAY and (attribute or skill) and job in (None, "lead") and not task.own_words:
        # The correction is to the player's own way, and whoever it names is to lead that.
        task, job = stage.state.this_leg.plan[0], "lead"
    own = task.own_words or (task.job == "lead" and way is not None and way.id == OWN_WAY)
    if (attribute or skill) and not own:
        raise Refused(f"First say what {character.name} does, as in {character.name}: climbs the bank.")
    check = replace(task.check, attribute=attribute or task.check.attribute, skill=skill or task.check.skill)
    move = give_job(stage, character, job or task.job)

    def change() -> None:
        move()
        if task.own_words or attribute or skill:
            _put_in_words(stage, character, task.do, check)

    return change


def _described(stage: Stage, character: Character, text: str) -> Callable[[], None]:
    task = _task(stage, character)
    if len(text) > _LONGEST_ACTION:
        raise Refused(f"Say it in {_LONGEST_ACTION} characters or fewer.")
    approach = _approach(stage, character, text)
    check = Check(approach.attribute, approach.skill) if approach else Check(task.check.attribute)
    free = task.job in ("help", "scrounge") and approach and approach.job in ("help", "scrounge")
    move = give_job(stage, character, approach.job if approach and free else task.job)

    def change() -> None:
        move()
        _put_in_words(stage, character, text, check)
        terms = ", ".join(
            term.title() for term in (check.attribute, check.skill, _task(stage, character).job) if term
        )
        stage.say(
            "proposal", f"I take that as {terms}. To correct it: {character.name} vigor labor guard", "quiet"
        )

    return change


def _approach(stage: Stage, character: Character, text: str) -> Approach | None:
    """What a character's part would take. Words that are no part at all are answered, or refused."""
    from wanderer.story.reading.reader import read_deed
    from wanderer.story.reading.replies import hear

    setting, name = setting_of(stage), character.name
    if _SITTING_OUT.fullmatch(text):
        raise Refused(f"Everyone on their feet has a part in a Leg. The lightest is: {name} scrounges")
    if re.search(r"\bdt\b", text, re.IGNORECASE):
        raise Refused("The DT belongs to the task. For Favor, choose offer; afterward, there is overrule.")
    deed = read_deed(text, setting, stage.library)
    if deed is None:
        deed = hear(stage, setting, f"{name}, {text}")
    approach = propose(stage.library, deed.deeds, deed.roots)
    if approach is None and (" " not in text or not text.split()[0].isalpha()):
        raise Refused(f'"{text}" is not a job. Try leads, guards, helps or scrounges, or say more.')
    return approach


def _put_in_words(stage: Stage, character: Character, text: str, check: Check) -> None:
    task = _task(stage, character)
    # A DT belongs to the task, so new words do not make a hard one easier.
    dt = max(check.dt, task_of(stage, character, task.job).check.dt)
    task.do, task.check, task.own_words = text, replace(check, dt=dt), True


def _toggle_score(stage: Stage, character: Character) -> Callable[[], None]:
    task = _task(stage, character)
    if not may_take_score(stage, character, task_attempt(stage, character, task), task.check):
        raise Refused(
            f"{character.name} must roll. A beat takes the Score only by an ability, and never at Disfavor."
        )
    return lambda: setattr(task, "insists_on_rolling", not task.insists_on_rolling)
