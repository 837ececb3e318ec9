"""The exact odds of one Wasteland roll, as data and as bars."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from wanderer.engine.events import Tone
from wanderer.simulate.bars import Bar, Section, percent
from wanderer.wasteland.components.character import Band
from wanderer.wasteland.components.terms import STATES, StateName
from wanderer.wasteland.rules import odds

FORMAT = 1
_BETTER = {
    "resolution": "For success, Favor does more on the Resolution Die.",
    "neither": "For success, it makes no difference which die gets the Favor.",
}


def reckon(
    dt: int, state: StateName, modifier: int, favor: int, gradient_favor: int, disfavor: int
) -> dict[str, Any]:
    """Every chance is a fraction in a string. With no Favor given, the placements are those of one."""
    sides, needed = Band(STATES.index(state)).die, dt - modifier
    net = odds.net_favor(favor, gradient_favor, disfavor)
    total = min(odds.MOST_FAVOR, favor + gradient_favor) or 1
    placements = []
    for on_gradient in range(total + 1):
        placed = odds.net_favor(total - on_gradient, on_gradient, disfavor)
        placements.append(
            {"favor": total - on_gradient, "gradient_favor": on_gradient, **_chances(sides, needed, *placed)}
        )
    # All of it on the smaller die is never better than all of it on the d12.
    even = placements[0]["success"] == placements[-1]["success"]
    return {
        "format": FORMAT,
        "kind": "wasteland/odds",
        "dt": dt,
        "state": state,
        "gradient_die": sides,
        "modifier": modifier,
        "resolution_favor": net[0],
        "gradient_favor": net[1],
        **_chances(sides, needed, *net),
        "outcomes": {
            f"{'success' if success else 'failure'}_{reading}": str(chance)
            for (success, reading), chance in odds.outcomes(sides, needed, *net).items()
        },
        "score": 10 + modifier if net[0] >= 0 else None,
        "placements": placements,
        "favor_does_more_on": "neither" if even else "resolution",
    }


def sections(report: dict[str, Any]) -> Iterator[Section]:
    die, modifier, score = f"d{report['gradient_die']}", report["modifier"], report["score"]
    dice = f"{_kept('d12', report['resolution_favor'])} + {_kept(die, report['gradient_favor'])}"
    added = f" {'+' if modifier > 0 else '-'} {abs(modifier)}" if modifier else ""
    if score is None:
        taken = "With Disfavor, the Score cannot be taken."
    else:
        taken = f"Taking the Score of {score} would {'succeed' if score >= report['dt'] else 'fail'}."
    heading = f"{report['state'].title()}: {dice}{added} against DT {report['dt']}"
    yield Section(heading, [_bar("Success", report["success"], "good")], taken)
    yield Section(
        "The six outcomes",
        [
            _bar(name.replace("_", ", ").title(), chance, "good" if name.startswith("success") else "bad")
            for name, chance in report["outcomes"].items()
        ],
    )
    placements, total = report["placements"], len(report["placements"]) - 1
    better = _BETTER[report["favor_does_more_on"]]
    chances = [Fraction(placement["success"]) for placement in placements]
    if max(chances) > max(chances[0], chances[-1]):
        better += " Split between the two, it does better still."
    even = placements[0]["positive"] == placements[-1]["positive"]
    for name, heading, remark in (
        ("success", "Success", better),
        ("positive", "A Positive reading", "" if even else "For this, the Gradient Die is the place."),
    ):
        bars = [_bar(_placed(placement, die), placement[name]) for placement in placements]
        yield Section(f"{heading}, by where {total} Favor goes", bars, remark)


def _chances(sides: int, needed: int, favor: int, gradient_favor: int) -> dict[str, str]:
    each = odds.outcomes(sides, needed, favor, gradient_favor)
    return {
        "success": str(odds.success(sides, needed, favor, gradient_favor)),
        "positive": str(each[True, "positive"] + each[False, "positive"]),
    }


def _kept(die: str, favor: int) -> str:
    return f"({'best' if favor > 0 else 'worst'} of {abs(favor) + 1}{die})" if favor else die


def _placed(placement: dict[str, Any], die: str) -> str:
    parts = ((placement["favor"], "d12"), (placement["gradient_favor"], die))
    return ", ".join(f"{favor} on {name}" for favor, name in parts if favor)


def _bar(label: str, fraction: str, tone: Tone = "plain") -> Bar:
    chance = float(Fraction(fraction))
    return Bar(label, chance, percent(chance, places=1), fraction if 0 < chance < 1 else "", tone)
