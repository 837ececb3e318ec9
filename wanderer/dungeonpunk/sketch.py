"""Making a sketch playable: a card with no acts or choices, and perhaps only a title and a situation."""

from typing import TypeVar

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Act, Card, Choice, Danger, Discovery, Gain, Hardship, Loss

C = TypeVar("C", bound=Card)

_DANGER = (
    Act("Meet it head on", "str", Loss("standard"), "#who# forces the matter.", "#who# is hurt doing it."),
    Act("Get round it", "dex", Loss(hours=2), "#who# finds a way past.", "It is a long way round."),
    Act("Think it through", "int", Loss(stress=1), "#who# sees what to do.", "#who# sees too much."),
)
_DISCOVERY = (
    Act(
        "Search it",
        "wis",
        Loss(hours=2),
        "#who# turns up something to sell.",
        "It takes hours.",
        Gain(coin=2),
    ),
    Act(
        "Study it", "int", Loss(stress=1), "#who# learns something.", "It preys on #who#'s mind.", Gain(xp=1)
    ),
)
_HARDSHIP = (
    Choice("bear", "Bear it", "Nobody is the better for it.", Loss(stress=1, everyone=True)),
    Choice("spend", "Spend food to make it easier", "It passes.", Loss(rations=2)),
)


def dressed(card: C) -> C:
    """A sketch with plain acts for its kind. Whatever it does give is kept."""
    if not card.sketched:
        return card
    if isinstance(card, Hardship):
        return replace(card, choices=_HARDSHIP)
    if isinstance(card, Discovery):
        return replace(card, acts=_DISCOVERY, teaser=card.teaser or card.title)
    if isinstance(card, Danger):
        return replace(
            card,
            acts=_DANGER,
            teaser=card.teaser or card.title,
            worse=card.worse or "It gets worse.",
            won=card.won or "You put it behind you.",
            lost=card.lost or "You get away, at a cost.",
            toll=Loss(rations=2) if card.toll == Loss() else card.toll,
        )
    return card
