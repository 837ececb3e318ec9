"""Travel Pace: how many Legs the crew gets, and what each does to them."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted
from wanderer.wasteland.components.terms import PACES, Pace
from wanderer.wasteland.gm.journey.stops import is_trouble
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.vitality import ease, tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Stop, stops_ahead

_EFFECTS = {
    "fast": "no Trouble or Hazards, 1 Fatigue a Leg",
    "average": "",
    "careful": "sheds 1 Fatigue a Leg",
}
# In the Journey's ledger once a Careful pace has taken off Fatigue. Its extra Leg is then owed.
_RESTED = "rested on the way"


def pace_options(stage: Stage) -> list[Option]:
    """The paces open to the crew, each with what it means for the Legs and the Door."""
    journey, ahead = stage.state.this_journey, stops_ahead(stage)
    options = []
    for pace in PACES:
        more = _more_legs(stage, pace)
        if -more > sum(not stop.pinned for stop in ahead) or len(journey.stops) + more < 1:
            continue
        if len(ahead) + more < 1 and more:
            continue
        # No pace is offered that would itself put the Count out of reach.
        if not journey.terms.hide_count and more < 0 <= _legs_to_spare(stage) < -more:
            continue
        spare = journey.spare_days - more - _days_lost(stage, pace)
        door = "misses the Door" if spare < 0 else f"{counted(spare, 'day')} to spare"
        legs = counted(len(ahead) + more, "Leg") + (" more" if journey.walked or stage.state.leg else "")
        options.append(
            Option(pace, pace.title(), "; ".join(filter(None, (legs, door, _EFFECTS[pace]))), more)
        )
    return options


def set_pace(stage: Stage, pace: Pace) -> None:
    """Add or drop the difference among the Legs not yet reached."""
    journey, more = stage.state.this_journey, _more_legs(stage, pace)
    journey.delay += _days_lost(stage, pace)
    for _ in range(more):
        spare = journey.reserve.pop(0) if journey.reserve else Stop(piles=["crossing"])
        journey.stops.insert(len(journey.stops) - min(1, len(stops_ahead(stage))), spare)
    for left in reversed(range(-more)):
        loose = [stop for stop in reversed(stops_ahead(stage)) if not stop.pinned]
        # Only Fast drops the Trouble, and drops it last, so that it is the first Leg to come back.
        dropped = min(loose, key=lambda stop: is_trouble(stage, stop) != (pace == "fast" and not left))
        journey.stops = [stop for stop in journey.stops if stop is not dropped]
        journey.reserve.insert(0, dropped)
    journey.pace = pace


def change_pace(stage: Stage) -> Asks[None]:
    now = stage.state.this_journey.pace
    prompt = "What pace for the rest of the road?"
    answer = yield Question("change_pace", prompt, pace_options(stage), now, facts=outlook(stage))
    if answer != now:
        set_pace(stage, PACES[PACES.index(answer)])
        stage.say("pace", f"The pace is now {answer.title()}.", pace=answer)


def can_slow_down(stage: Stage) -> bool:
    """Whether a Careful pace would still make the Door. A crew that is late is not made later unasked."""
    spare = stage.state.this_journey.spare_days
    return spare >= _more_legs(stage, "careful") + _days_lost(stage, "careful")


def slow_down(stage: Stage) -> None:
    set_pace(stage, "careful")
    journey = stage.state.this_journey
    text = (
        f"The pace is now Careful, which sheds Fatigue: {counted(len(journey.stops), 'Leg')} in all, and "
        f"{counted(journey.spare_days, 'day')} to spare. To be asked first, type orders pace ask."
    )
    stage.say("pace", text, pace="careful")


def feel_pace(stage: Stage, pace: str) -> None:
    """As a Leg ends, by the pace at which it began."""
    crew = stage.state.crew
    if pace == "fast":
        stage.book(("Fast pace", "1 Fatigue"), "fatigue", "The Fast pace adds 1 Fatigue.")
        for character in crew:
            if not any(
                hooks.ignores_fast_pace() for hooks in hooks_of(stage, character, Hooks.ignores_fast_pace)
            ):
                tire(stage, character, at_camp=True)
    elif pace == "careful" and any(character.fatigue for character in crew):
        if _RESTED not in stage.state.used["journey"]:
            if stage.state.this_journey.pace != "careful":
                return
            stage.state.used["journey"].append(_RESTED)
        stage.book(("Careful pace", "1 Fatigue shed"), "fatigue", "The Careful pace takes off 1 Fatigue.")
        for character in crew:
            ease(character)


def _legs_to_spare(stage: Stage) -> int:
    journey = stage.state.this_journey
    return len(journey.stops) - journey.count - (len(journey.walked) - journey.passed)


def _more_legs(stage: Stage, pace: Pace) -> int:
    legs = {"fast": 0, "average": 1, "careful": 1 if _RESTED in stage.state.used["journey"] else 2}
    return legs[pace] - legs[stage.state.this_journey.pace]


def _days_lost(stage: Stage, pace: Pace) -> int:
    """Going carefully takes longer than its extra Leg, and the time does not come back."""
    slows = pace == "careful" and stage.state.this_journey.pace != "careful"
    return gm_rules(stage.library).road.careful_days if slows else 0


STEPS: Steps = {"change_pace": change_pace, "slow_down": slow_down}
