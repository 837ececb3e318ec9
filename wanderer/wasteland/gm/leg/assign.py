"""What does each of them do? The plan, as it is put to the player."""

from collections.abc import Callable
from functools import partial

from msgspec import Struct

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.card import JOBS
from wanderer.wasteland.components.character import PLACEMENTS, Character
from wanderer.wasteland.components.terms import STEADY, TRACK_OF
from wanderer.wasteland.gm.costs import toil_of
from wanderer.wasteland.gm.leg.offers import can_offer, stores_for_favor, way_stores
from wanderer.wasteland.gm.leg.plan import LED_LATELY, OWN_WAY, takes_score, task_attempt, task_text
from wanderer.wasteland.gm.leg.plan_changes import read_change
from wanderer.wasteland.gm.leg.stakes import endangers, is_brief, price_for, stakes, way_cost_text
from wanderer.wasteland.gm.odds_in_words import as_told, tell
from wanderer.wasteland.gm.outlook import Outlook, outlook
from wanderer.wasteland.rules.resolution import Attempt
from wanderer.wasteland.rules.states import state_name
from wanderer.wasteland.rules.vitality import can_lead
from wanderer.wasteland.state.campaign import Stage, Task


class Lineup(Struct):
    """The plan as the player is shown it."""

    outlook: Outlook
    tasks: list[Task]
    # As told; 1 if there is no Lead to roll. Worked out only for a policy that asks.
    lead_chance: Callable[[], float]
    can_lead: Callable[[Character], bool]
    # The Stores that the way costs, and that would buy Favor (0 if they cannot).
    way_stores: int
    offer: int


def assign(stage: Stage) -> Asks[None]:
    state, leg = stage.state, stage.state.this_leg
    people = [(c, task) for task in leg.plan if (c := state.member(task.who)) and c.able]
    attempts = [task_attempt(stage, character, task) for character, task in people] if stage.prose else []
    way = leg.way
    # A way that was typed has been on no menu, so this is the first sight of its cost.
    typed = way is not None and (way.id == OWN_WAY or bool(way.opened_by))
    if not typed and _goes_unasked(stage):
        stage.then("set_to_work", 1)
        return
    cost = way_cost_text(stage, way, "the Lead" if way.check else "the Guard") if way and typed else ""
    no_lead = "This way needs no Lead, only a Guard. " if way and way.check is None else ""
    options = [Option("go", "Go", cost and f"costs {cost}")]
    if can_offer(stage):
        options.append(Option("offer", "Offer something for Favor"))
    options.append(Option("back", "Choose another way"))
    names = [character.name for character in state.crew]

    def parse(line: str) -> str:
        if line.casefold().startswith("offer ") and can_offer(stage):
            return "offer"
        read_change(stage, line, options)
        return f"change {line}"

    answer = yield Question(
        "assign",
        "\n".join([*(stakes(stage) if stage.prose else ()), f"{no_lead}What does each of them do?"]),
        options,
        "go",
        [_row(stage, *person, tried) for person, tried in zip(people, attempts, strict=False)],
        _hint(names, state.begun <= 1) if stage.prose else "",
        " ".join(map(_why, attempts)),
        parse,
        words=["swap", "favor", "score", *names, *JOBS, *PLACEMENTS],
        facts=_lineup(stage, people),
    )
    if answer == "go":
        stage.then("set_to_work")
    elif answer == "back":
        leg.way, leg.plan = None, []
        stage.then("choose_way")
    else:
        if answer == "offer":
            stage.then("make_offer")
        else:
            read_change(stage, answer.removeprefix("change "), options)()
        stage.then("assign")


def _goes_unasked(stage: Stage) -> bool:
    """A short Passage needs no plan, if its Price is still the one on the menu and nobody could die."""
    leg = stage.state.this_leg
    if not is_brief(stage) or leg.way is None:
        return False
    shown, due = price_for(stage, leg.card.price), price_for(stage, leg.card.price, leg.way)
    costs = (leg.way.cost, leg.way.harm, due.cost if due else None)
    same = not shown or not due or toil_of(shown.cost) == toil_of(due.cost)
    return same and not any(endangers(character, *costs) for character in stage.state.crew)


def _lineup(stage: Stage, people: list[tuple[Character, Task]]) -> Lineup:
    def lead_chance() -> float:
        for character, task in people:
            if task.job == "lead":
                tried = task_attempt(stage, character, task)
                return 1.0 if takes_score(stage, character, task, tried) else as_told(tried.chance)
        return 1.0

    tasks, able = [task for _, task in people], partial(can_lead, stage)
    return Lineup(outlook(stage), tasks, lead_chance, able, way_stores(stage), stores_for_favor(stage))


def _row(stage: Stage, character: Character, task: Task, tried: Attempt) -> list[str]:
    track = TRACK_OF[task.check.attribute]
    state = character.tracks[track].state
    notes = [
        "takes the Score" if takes_score(stage, character, task, tried) else tell(stage, tried.chance),
        LED_LATELY in tried.disfavor and "led lately",
        character.hungry and "hungry",
        state < STEADY and f"{track.title()} {state_name(state)}",
        character.favor_on != "resolution" and tried.favor and f"Favor {character.favor_on}",
    ]
    uses = (task.check.skill or task.check.attribute).title()
    return [
        f"{character.name} {task.job}s",
        task_text(stage, task),
        uses,
        ", ".join(note for note in notes if isinstance(note, str)),
    ]


def _why(tried: Attempt) -> str:
    sides = (("Favor", tried.favor), ("Disfavor", tried.disfavor))
    edges = [f"{side} from {', '.join(reasons)}" for side, reasons in sides if reasons]
    return f"{tried.who}: {'; '.join([tried.basis, *edges])}."


def _hint(names: list[str], new: bool) -> str:
    first, last = names[0].casefold(), names[-1].casefold()
    swap = f"swap {first} {last} / " if len(names) > 1 else ""
    # Where Favor goes is a nicety that a first Journey can do without.
    return f"Or type: {swap}{last}: your own words" + f" / favor {first} gradient" * (not new)


STEPS: Steps = {"assign": assign}
