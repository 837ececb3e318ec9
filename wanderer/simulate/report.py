"""Everything that `wanderer simulate` finds out, as the data that both the JSON and the bars are made of."""

from collections.abc import Callable, Mapping

from msgspec.structs import replace

from wanderer.engine.words import counted, listed
from wanderer.simulate.counts import nearest_count, try_counts
from wanderer.simulate.study import Report, Trial, study_of
from wanderer.simulate.totals import Figure, Totals

FORMAT = 1
# A road worth playing is won about two times in three.
TARGET = 0.65
_MOST_RUNS_A_COUNT = 500
_ENOUGH_TO_RANK = 10

# Plays a trial so many times, under a name for the progress line.
Play = Callable[[Trial, int, str], Totals]


def simulate(trial: Trial, runs: int, compare: bool, play: Play) -> Report:
    """With `compare`, also play the other paces and look for the best Count."""
    study, journeys = study_of(trial.rules), trial.setup.journeys
    totals = play(trial, runs, f"{trial.pace.title()} pace" if study.paces else "Playing")
    report: Report = {
        "format": FORMAT,
        "kind": f"{trial.rules}/simulation",
        "seed": trial.seed,
        "policy": trial.policy,
        "runs": runs,
        "journeys": journeys,
        "played": totals.share("met").of,
        **study.figures(trial, totals),
        "by_journey": [
            {"journey": number, "played": share.of, **flat({"met": share})}
            for (number,) in totals.under("journey")
            if (share := totals.share("journey", number)).of
        ],
    }
    if not compare:
        return report
    for pace in study.paces:
        each = totals if pace == trial.pace else play(replace(trial, pace=pace), runs, f"{pace.title()} pace")
        shares = {name: each.share(name) for name in ("met", "door", "well", "worn")}
        report.setdefault("paces", {})[pace] = flat(shares)

    def play_count(each: Trial, count: int) -> Totals:
        if (journeys, trial.policy, count) == (1, "sensible", study.counts(trial)[1]):
            return totals
        return play(each, min(runs, _MOST_RUNS_A_COUNT), f"Trying {count}")

    if met := try_counts(trial, TARGET, play_count):
        report["recommended"] = nearest_count(met, TARGET)
        report["counts"] = [{"count": n, "played": met[n].of, **flat({"met": met[n]})} for n in met]
    return report


def flat(figures: Mapping[str, Figure]) -> Report:
    """Each figure as a plain number, with all the intervals beside them."""
    values = {name: figure.value for name, figure in figures.items()}
    return {**values, "intervals": {name: [figure.low, figure.high] for name, figure in figures.items()}}


def figure(row: Report, name: str) -> Figure:
    """Read back one that `flat` wrote."""
    low, high = row["intervals"][name]
    return Figure(row[name], low, high, row.get("played", 0))


def often_played(report: Report, rows: str) -> list[Report]:
    """The cards that came up often enough to be ranked."""
    least = min(_ENOUGH_TO_RANK, max(2, report["played"] // 2))
    return [row for row in report[rows] if row["played"] >= least]


def preamble(report: Report, noun: str) -> str:
    """Who played how much, which is enough to play it again."""
    campaigns = f" in {counted(report['runs'], 'campaign')}" if report["journeys"] > 1 else ""
    pace = f" at {report['pace'].title()} pace" if "pace" in report else ""
    return (
        f"{listed(report['crew'])} set out on {counted(report['played'], noun)}{campaigns}{pace}. "
        f"Policy: {report['policy']}. Seed: {report['seed']}. After each figure is its 95% interval."
    )
