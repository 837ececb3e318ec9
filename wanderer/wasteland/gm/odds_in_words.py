"""What the player is told before a roll: a tell in words, since the DT is hidden."""

from bisect import bisect

from wanderer.wasteland.state.campaign import Stage

_TELLS = ("long odds", "poor odds", "fair odds", "good odds", "very good odds")
LONG_ODDS = 0.25
_EDGES = (LONG_ODDS, 0.45, 0.62, 0.8)
_MIDDLES = (0.15, 0.36, 0.54, 0.71, 0.88)


def tell(stage: Stage, chance: float) -> str:
    return f"{chance:.0%}" if stage.state.show_odds else _TELLS[bisect(_EDGES, chance)]


def as_told(chance: float) -> float:
    """The chance that a player could infer from the tell. Policies get this, never the exact one."""
    return _MIDDLES[bisect(_EDGES, chance)]


def flat(score: int) -> str:
    """What taking the Score comes to, so that nobody takes a sure failure for the safe course."""
    return f"take a flat {score} (a hard task needs 12)."
