"""What a thoughtful player takes things to be worth, as a share of one passed Leg."""

from math import comb

from wanderer.wasteland.gm.outlook import Outlook


def pass_worth(ahead: Outlook) -> float:
    """Little, once the Count is met or even one short is out of reach."""
    return 1.0 if 0 < ahead.needed <= ahead.legs_left + 2 else 0.15


def door_worth(ahead: Outlook) -> float:
    """Dear while the Count looks safe, and cheap when it hangs on this Leg."""
    legs, others = ahead.legs_left - ahead.haven_ahead, ahead.needed - 1 - ahead.haven_ahead
    # The chance that the other Legs leave the crew exactly one short, if two in three are passed.
    hangs = comb(legs, others) * 0.67**others * 0.33 ** (legs - others) if 0 <= others <= legs else 0
    # On the last Journey the Door is only the ending. Before that it is the next one's supplies too.
    return (0.2 if ahead.journeys_left else 0.08) / max(hangs, 0.12)


def surplus(ahead: Outlook) -> float:
    """Stores beyond the rations for the Legs that it will likely take to meet the Count."""
    heads = len(ahead.crew)
    legs = min(ahead.legs_left, max(0, ahead.needed) * 1.5)
    return ahead.stores - heads * legs + ahead.haven_ahead * (heads + 2 * min(ahead.salvage, heads))


def stores_worth(ahead: Outlook, stores: int) -> float:
    """Spare Stores are cheap. Those that the road needs are a hungry Leg."""
    needed = min(stores, max(0.0, stores - surplus(ahead)))
    return (0.10 * stores + 0.20 * needed) / len(ahead.crew)


def fatigue_worth(ahead: Outlook) -> float:
    """A point on everyone, carried until the next bed."""
    legs = max(1, ahead.legs_left - 4) if ahead.haven_ahead else ahead.legs_left
    return 0.11 * legs * pass_worth(ahead)


def found_stores_worth(ahead: Outlook, stores: float) -> float:
    return stores * (0.3 if surplus(ahead) < 0 else 0.12) / len(ahead.crew)
