"""What a thoughtful player takes a cost or a gain to be worth, as a share of one passed Leg."""

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.effects import effects_of_cost, effects_of_gain
from wanderer.wasteland.gm.outlook import Outlook


def cost_worth(ahead: Outlook, cost: Cost, actor: Character | None = None) -> float:
    """`cost` has been through `bill`."""
    return sum(effect.worth(ahead, cost, actor) for effect in effects_of_cost(cost))


def gain_worth(ahead: Outlook, gain: Gain | None) -> float:
    return sum(effect.worth(ahead, gain, None) for effect in effects_of_gain(gain)) if gain else 0.0
