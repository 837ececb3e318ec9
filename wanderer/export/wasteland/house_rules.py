"""The house rules as printed, worded from the GM's settings so that paper and play cannot drift apart."""

from collections.abc import Callable

from wanderer.engine.words import counted
from wanderer.export.deck import Entry
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.settings import LARGEST_CREW, Gm


def edge(times: int, word: str) -> str:
    """`Favor`, `2 Favor`, or nothing."""
    return "" if not times else word if times == 1 else f"{times} {word}"


def house_rules(rules: Gm, size: int, goods: Callable[[Cost], str]) -> list[Entry]:
    """`size` is 0 when the crew is not known, and `goods` words a cost for it."""
    leg = rules.leg
    hurry, care = edge(leg.hurry_disfavor, "Disfavor"), edge(leg.care_favor, "Favor")
    ways = (
        hurry and f"A hurried way is {hurry} for the Lead.",
        care and f"A slow way is {care}.",
        leg.guilt and "Wronging somebody is a Spirit step down for everyone.",
        f"Their own way costs {goods(leg.own_way) or 'nothing'}, and is a hard roll.",
        f"Looking closer costs {goods(leg.look) or 'nothing'}, for Favor and a chance at an unlisted way.",
        bool(leg.making_do)
        and f"Goods lacking for a way cost {' or '.join(map(goods, leg.making_do))}, except on Trouble.",
        f"With none of the Price, it is {goods(leg.bare_price) or 'nothing'}.",
        f"Once a Leg, {goods(leg.offer_stores) or 'nothing'}, an item or a promise buys Favor.",
    )
    wear = (
        "A Hazard is Disfavor on every roll of its Leg.",
        leg.gear_once and "An item that a card names works once a Journey.",
        _leading_again(rules, size),
        leg.hunger_disfavor and "Going without food is Disfavor on that Leg.",
        leg.starving_fatigue and f"A second hungry Leg running adds {leg.starving_fatigue} Fatigue.",
    )
    days, late = rules.road.careful_days, goods(leg.late_day)
    door = (
        "Each Leg takes a day.",
        days and f"A Careful pace takes {counted(days, 'day')} besides its extra Leg.",
        late and f"Once the Door has shut, each day lost costs {late}.",
    )
    named = {"Ways": ways, "Hard going": wear, "The Door": door}
    return [
        Entry(f"{name} (house rule)", " ".join(part for part in parts if isinstance(part, str) and part))
        for name, parts in named.items()
    ]


def _leading_again(rules: Gm, size: int) -> str:
    gaps = [rules.for_crew(n).lead_gap for n in ([size] if size else range(2, LARGEST_CREW + 1))]
    if not max(gaps):
        return ""
    within = counted(gaps[0], "Leg")
    if not size:
        within = f"{'/'.join(map(str, gaps))} Legs (for a crew of 2 to {LARGEST_CREW})"
    twice = ", and 2 for two Legs running" if max(gaps) > 1 else ""
    unless = " unless the limit is 1" if twice and min(gaps) <= 1 else ""
    return f"Leading again within {within} is Disfavor{twice}{unless}."
