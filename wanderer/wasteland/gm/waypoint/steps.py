"""The steps of a Waypoint. A visit starts at `reach_waypoint` and ends by queuing `close_leg`."""

from wanderer.engine.ruleset import Steps
from wanderer.wasteland.gm.waypoint.gate import go_inside, reach_waypoint
from wanderer.wasteland.gm.waypoint.market import browse_market, strike_deal
from wanderer.wasteland.gm.waypoint.menu import earn_standing, spend_at_waypoint
from wanderer.wasteland.gm.waypoint.special_orders import ask_for_unlisted, call_in_favor

STEPS: Steps = {
    "go_inside": go_inside,
    "reach_waypoint": reach_waypoint,
    "spend_at_waypoint": spend_at_waypoint,
    "earn_standing": earn_standing,
    "browse_market": browse_market,
    "strike_deal": strike_deal,
    "ask_for_unlisted": ask_for_unlisted,
    "call_in_favor": call_in_favor,
}
