"""What is still to be won once the Count is met, or lost, with road to go."""

from wanderer.engine.words import listed
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Journey, Stage, stops_ahead


def passed_in_vain(journey: Journey) -> int:
    """The Legs passed after the Count had gone out of reach."""
    spare, passed = len(journey.stops) - journey.count, 0
    for walked in journey.walked:
        if walked.verdict != "passed":
            spare -= 1
        elif spare < 0:
            passed += 1
    return passed


def mark_turning_point(stage: Stage, passed: bool) -> None:
    ahead, journey = outlook(stage), stage.state.this_journey
    short = ahead.needed - ahead.legs_left
    if passed and ahead.legs_left and ahead.needed == 0:
        stage.say("stakes", "The Count is met. Each further Leg passed adds 1 salvage to your pay.", "good")
    if passed or not ahead.legs_left or short < 1:
        return
    slower = {"fast": 2, "average": 1, "careful": 0}[journey.pace]
    if short <= slower and (where := _where_pace_changes(stage)):
        text = f"At this pace the road is too short for the Count. A slower one, set {where}, adds Legs."
        stage.say("stakes", text, "bad")
    elif "told the Count is lost" not in (used := stage.state.used["journey"]):
        used.append("told the Count is lost")
        pay = gm_rules(stage.library).between.pay_when_lost
        left = (
            f"{journey.terms.contact or 'somebody'} is still waiting",
            "the Door is still open" if ahead.spare_days >= 0 else "",
            "arriving one short earns half the reward" if short == 1 else "",
            f"each Leg passed now pays {pay} salvage" if pay else "",
        )
        stage.say("stakes", f"The Count is out of reach. But {listed([p for p in left if p])}.", "bad")


def _where_pace_changes(stage: Stage) -> str:
    for character in stage.state.crew:
        if any(hooks.changes_pace() for hooks in hooks_of(stage, character, Hooks.changes_pace)):
            return f"by {character.name} at camp"
    # The last stop has no road after it to slow down on.
    return "at the Waypoint" if any(stop.haven for stop in stops_ahead(stage)[:-1]) else ""
