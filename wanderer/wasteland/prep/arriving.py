"""The crew at the end of a recorded road. Rewards and rest are play's own steps, answered from the record."""

import re
from collections.abc import Callable, Iterator, Mapping

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Question, resolve
from wanderer.engine.stage import Step
from wanderer.engine.words import id_from, listed, one_line
from wanderer.story.outcomes import blank
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import SKILLS, STATES, TRACKS, Track
from wanderer.wasteland.creation.sheet import POOLS
from wanderer.wasteland.gm.journey import arrival
from wanderer.wasteland.prep.people import meant, misspelled
from wanderer.wasteland.prep.record import Arrived
from wanderer.wasteland.rules import advancement
from wanderer.wasteland.rules.vitality import die
from wanderer.wasteland.state.campaign import Stage

_STEPS = {**advancement.STEPS, **arrival.STEPS}
# The rest are the table's own affair: scenes, recruits and the next job.
_REPLAYED = ("pay_arrival", "take_rewards", "improve_role", "take_band_raise")

# Given the question, and whom it is about.
Answer = Callable[[Question, Character | None], Asks[str]]


def member_called(stage: Stage, typed: str) -> Character:
    crew = {character.name: character for character in stage.state.crew}
    if name := meant(typed, crew):
        return crew[name]
    if meant(typed, (grave.name for grave in stage.state.graves)):
        raise Refused(f"{typed} died on an earlier road.")
    close = misspelled(typed, crew)
    advice = f"Did you mean {close}?" if close else f"The crew is {listed(list(crew)) or 'empty'}."
    raise Refused(f'Nobody in the crew is called "{typed}". {advice}')


def as_arrived(entry: str | Arrived) -> Arrived:
    """Read words such as `body -1, mind frayed, 2 wounds` or `died`."""
    if isinstance(entry, Arrived):
        return entry
    found: dict[str, str | int | bool] = {}
    for phrase in ("" if blank(entry) else entry).casefold().replace("−", "-").replace(";", ",").split(","):
        words = re.findall(r"[+-]?\w+", phrase)
        track = next((word for word in words if word in TRACKS), None)
        pool = next((pool for pool in POOLS if {pool, pool.rstrip("s")} & set(words)), None)
        numbers = [word for word in words if re.fullmatch(r"[0-9]{1,4}", word)]
        if words in (["died"], ["dead"], ["joined"]):
            found["joined" if words == ["joined"] else "died"] = True
        elif track and len(words) == 2:
            found[track] = words[words[0] == track]
        elif pool and numbers and len(words) == 2:
            found[pool] = int(numbers[0])
        elif words and words not in (["fine"], ["ok"]):
            raise Refused(
                f'"{phrase.strip()}" is not clear. Write such as: body -1, mind frayed, 2 wounds, died.'
            )
    return Arrived(**found)  # type: ignore[arg-type]


def state_after(character: Character, track: Track, typed: str) -> int:
    """Where a track stands, given its State's name or the steps that it took."""
    word, band = typed.strip().casefold().replace("−", "-"), character.tracks[track]
    if word in STATES:
        return STATES.index(word)
    if re.fullmatch(r"[+-][0-9]{1,2}|0", word):
        return band.state + int(word)
    raise Refused(
        f'{track.title()} cannot be "{typed}". Give the steps with a sign, such as -1 or +1, '
        f"or the State: {listed(STATES, 'or')}."
    )


def bring_to(stage: Stage, character: Character, arrived: Arrived, field: str) -> None:
    """One thing that the record says of somebody. It is `died`, a pool, a track or `pursuit`."""
    value = getattr(arrived, field)
    if field == "died" and value:
        die(stage, character, "on the road")
    elif field in POOLS and value is not None:
        if value > (most := getattr(character, f"max_{field}")):
            pool = "HP" if field == "hp" else field.title()
            dead = " Past that, write died: true." if field == "wounds" else ""
            raise Refused(f"The most {pool} that {character.name} can have is {most}.{dead}")
        setattr(character, field, value)
    elif field == "pursuit" and not blank(value):
        character.pursuit = one_line(value)
    for track in TRACKS:
        if track == field and not blank(value):
            character.tracks[track].state = state_after(character, track, value)
            character.tracks[track].clamp()


def run(stage: Stage, step: Step, answer: Answer) -> Asks[None]:
    """Run a step of play, and those of its followers that belong to arriving."""
    stage.queued = []
    asking = _STEPS[step.name](stage, *step.args)
    about = step.name in ("improve_role", "take_band_raise", "earn_mark")
    if asking is not None:
        try:
            question = next(asking)
            while True:
                who = stage.state.member(int(step.args[0])) if about else None
                question = asking.send((yield from answer(question, who)))
        except StopIteration:
            pass
    for later in [later for later in stage.queued if later.name in _REPLAYED]:
        yield from run(stage, later, answer)


def recorded_answer(question: Question, who: Character | None, crew: Mapping[int, Arrived]) -> str:
    """What the record says to one of the rules' questions. Where it is silent, the GM's suggestion."""
    own = crew.get(who.id, Arrived()) if who else Arrived()
    if question.key == "rewards":
        return "choose"
    if question.key == "one_short":
        raised = any(a.raises for a in crew.values()) and not any(a.learns for a in crew.values())
        return "band" if raised else question.default
    typed = getattr(own, field_asked(question), "")
    if blank(typed):
        return question.default
    ids = [option.id for option in question.options]
    if question.key == "mark":
        word = {"energy": "reserve"}.get(typed.casefold(), typed.casefold())
        return word if word in ids else "skill" if word in SKILLS and "skill" in ids else "item"
    if question.parse:
        return question.default if typed.casefold() in ("skill", "item") else resolve(question, typed)[0]
    for option in question.options:
        if id_from(typed) in (id_from(option.id), id_from(option.label)):
            return option.id
    whose, choices = who.name if who else "The crew", listed(list(_spelled(question)), "or")
    raise Refused(f'{whose} cannot take "{typed}". Use {choices}.')


def field_asked(question: Question) -> str:
    """The field of a character's entry that answers a question."""
    return {"improvement": "learns", "band_raise": "raises"}.get(question.key, question.key.partition("_")[0])


def _spelled(question: Question) -> Iterator[str]:
    return (o.id.replace("-", " ") if question.key == "band_raise" else o.label for o in question.options)
