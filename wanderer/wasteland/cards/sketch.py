"""Making a sketch playable. A sketch is a card with no ways, and may be only a title and a situation."""

from msgspec.structs import replace

from wanderer.wasteland.cards.card import Beat, Card, Price, Threat, Way
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Kind

# For each kind, a quick way and a slow one, in words that contradict no situation.
_WAYS: dict[Kind, tuple[tuple[str, Check], tuple[str, Check]]] = {
    "passage": (
        ("Push straight on through it", Check("vigor", "endurance")),
        ("Take the time to find an easier line", Check("acuity", "navigation")),
    ),
    "crossing": (
        ("Go at it directly", Check("deft", "athletics")),
        ("Rig something, and take the load over piece by piece", Check("vigor", "labor")),
    ),
    "meeting": (
        ("Say what you want, and stand on it", Check("resolve", "command")),
        ("Hear them out, and look for terms", Check("resolve", "rapport")),
    ),
    "site": (
        ("Get in and out quickly", Check("deft", "stealth")),
        ("Go over it a yard at a time", Check("acuity", "salvage")),
    ),
    "trouble": (
        ("Face it down", Check("resolve", "nerve")),
        ("Lie low, and slip past when you can", Check("deft", "stealth")),
    ),
}
_BEATS = (
    Beat(
        "guard",
        "Watch the load",
        Check("resolve", "nerve"),
        "#who# keeps it all together.",
        "#who# looks away, and some of the food is at risk.",
    ),
    Beat(
        "help",
        "Look for what the Lead has missed",
        Check("acuity", "insight"),
        "#who# points it out in time.",
        "#who# is sure of something that is not so.",
    ),
    Beat(
        "scrounge",
        "Cast about for food",
        Check("acuity", "survival"),
        "#who# comes back with a little.",
        "#who# comes back with nothing.",
    ),
)
_PRICE = Price(
    "Let the food go",
    Cost(stores_a_head=1),
    "You go on lighter.",
    "You save the food, and lose everything that the Lead had gained.",
)
_THREAT = Threat("roadman", "It comes to a fight.", "The road is yours.", "You get away as best you can.")


def dressed(card: Card) -> Card:
    """A sketch with plain ways and beats for its kind. Whatever it does give is kept."""
    if card.ways:
        return card
    if card.kind == "waypoint":
        return replace(card, groups=card.groups or ("settlements",))
    (quick, quick_check), (slow, slow_check) = _WAYS[card.kind]
    ways = (
        Way(
            "direct",
            quick,
            "#lead# brings it off, and you go on.",
            "It goes wrong in #lead#'s hands.",
            "quick",
            quick_check,
            harm=Cost(hp=2),
        ),
        Way(
            "careful",
            slow,
            "It takes #lead# most of a day, and it works.",
            "#lead# spends most of a day on it, for nothing.",
            "slow",
            slow_check,
            cost=Cost(days=1),
            detour=bool(card.themes),
        ),
    )
    given = {beat.job: beat for beat in card.beats}
    return replace(
        card,
        ways=ways,
        beats=tuple(given.get(beat.job, beat) for beat in _BEATS),
        price=card.price or _PRICE,
        threat=card.threat or (_THREAT if card.kind == "trouble" else None),
    )
