"""Travel Pace: how many Legs the crew gets, and what each does to them."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import counted
from wanderer.wasteland.campaign import Play, Stop
from wanderer.wasteland.gm.deck import dealer_for, stops_ahead, uncast_card
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.tells import outlook
from wanderer.wasteland.hooks import Hooks, hooks_of
from wanderer.wasteland.terms import PACES, Pace
from wanderer.wasteland.vitality import ease, tire

_EFFECTS = {
    "fast": "no Trouble or Hazards, 1 Fatigue a Leg",
    "average": "",
    "careful": "sheds 1 Fatigue a Leg",
}
# In the Journey's ledger once a Careful pace has taken off Fatigue. Its extra Leg is then owed.
_RESTED = "rested on the way"


def pace_options(play: Play) -> list[Option]:
    """The paces open to the crew, each with what it means for the Legs and the Door."""
    journey, ahead = play.state.road, stops_ahead(play)
    options = []
    for pace in PACES:
        more = _more_legs(play, pace)
        if -more > sum(not stop.pinned for stop in ahead) or len(journey.road) + more < 1:
            continue
        if len(ahead) + more < 1 and more:
            continue
        spare = journey.spare_days - more - _days_lost(play, pace)
        door = "misses the Door" if spare < 0 else f"{counted(spare, 'day')} to spare"
        legs = counted(len(ahead) + more, "Leg") + (" more" if journey.walked or play.state.leg else "")
        options.append(
            Option(pace, pace.title(), "; ".join(filter(None, (legs, door, _EFFECTS[pace]))), more)
        )
    return options


def set_pace(play: Play, pace: Pace) -> None:
    """Add or drop the difference among the Legs not yet reached."""
    journey, more = play.state.road, _more_legs(play, pace)
    journey.delay += _days_lost(play, pace)
    for _ in range(more):
        spare = (
            journey.reserve.pop(0)
            if journey.reserve
            else Stop([dealer_for(play, "spare").draw("crossing").id])
        )
        journey.road.insert(len(journey.road) - min(1, len(stops_ahead(play))), spare)
    for left in reversed(range(-more)):
        loose = [stop for stop in reversed(stops_ahead(play)) if not stop.pinned]
        # Only Fast drops the Trouble, and drops it last, so that it is the first Leg to come back.
        dropped = min(loose, key=lambda stop: _is_trouble(play, stop) != (pace == "fast" and not left))
        journey.road = [stop for stop in journey.road if stop is not dropped]
        journey.reserve.insert(0, dropped)
    journey.pace = pace


def change_pace(play: Play) -> Asks[None]:
    now = play.state.road.pace
    prompt = "What pace for the rest of the road?"
    answer = yield Question("change_pace", prompt, pace_options(play), now, facts=outlook(play))
    if answer != now:
        set_pace(play, PACES[PACES.index(answer)])
        play.say("pace", f"The pace is now {answer.title()}.", pace=answer)


def feel_pace(play: Play, pace: str) -> None:
    """As a Leg ends, by the pace at which it began."""
    crew = play.state.crew
    if pace == "fast":
        play.say("fatigue", "The Fast pace adds 1 Fatigue.", "quiet")
        for character in crew:
            if not any(
                hooks.ignores_fast_pace() for hooks in hooks_of(play, character, Hooks.ignores_fast_pace)
            ):
                tire(play, character)
    elif pace == "careful" and any(character.fatigue for character in crew):
        if _RESTED not in play.state.used["journey"]:
            if play.state.road.pace != "careful":
                return
            play.state.used["journey"].append(_RESTED)
        play.say("fatigue", "The Careful pace takes off 1 Fatigue.", "quiet")
        for character in crew:
            ease(character)


def _more_legs(play: Play, pace: Pace) -> int:
    legs = {"fast": 0, "average": 1, "careful": 1 if _RESTED in play.state.used["journey"] else 2}
    return legs[pace] - legs[play.state.road.pace]


def _days_lost(play: Play, pace: Pace) -> int:
    """Going carefully takes longer than its extra Leg, and the time does not come back."""
    slows = pace == "careful" and play.state.road.pace != "careful"
    return gm_rules(play.library).road.careful_days if slows else 0


def _is_trouble(play: Play, stop: Stop) -> bool:
    card = uncast_card(play, stop.cards[0])
    return card is not None and card.kind == "trouble"


STEPS = (change_pace,)
