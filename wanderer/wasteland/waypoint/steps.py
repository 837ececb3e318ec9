"""The steps of a Waypoint. A visit starts at `reach_waypoint` and ends by queuing `close_leg`."""

from wanderer.wasteland.waypoint.gate import reach_waypoint
from wanderer.wasteland.waypoint.market import browse_market, strike_deal
from wanderer.wasteland.waypoint.menu import earn_standing, spend_at_waypoint
from wanderer.wasteland.waypoint.special_orders import ask_for_unlisted, call_in_favor

STEPS = (
    reach_waypoint,
    spend_at_waypoint,
    earn_standing,
    browse_market,
    strike_deal,
    ask_for_unlisted,
    call_in_favor,
)
