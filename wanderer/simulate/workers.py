"""Sharing runs among processes."""

import gc
import multiprocessing
import os
import signal
from collections.abc import Callable, Generator, Iterator, Sequence
from contextlib import closing, suppress
from multiprocessing.connection import Connection, wait
from typing import Any

from wanderer import games
from wanderer.engine.errors import BadFile, WandererError
from wanderer.simulate.runs import Player
from wanderer.simulate.study import Trial
from wanderer.simulate.totals import Totals

# Told how many more runs have been played.
Progress = Callable[[int], None]

# A forked worker starts with the tables already loaded.
START_METHOD = "fork" if hasattr(os, "fork") else "spawn"
_JOURNEYS_A_BATCH = 25


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def play_all(trial: Trial, runs: int, jobs: int = 1, progress: Progress | None = None) -> Totals:
    """The totals of runs 0 to `runs` - 1, which are the same for any number of jobs."""
    _load_content(trial)
    jobs, totals = min(jobs, runs), Totals()
    with closing(_batches(trial, range(runs)) if jobs == 1 else _from_workers(trial, runs, jobs)) as batches:
        for played, batch in batches:
            totals.merge(batch)
            if progress:
                progress(played)
    return totals


def _load_content(trial: Trial) -> None:
    for kind, schema in games.ruleset(trial.rules).content.items():
        if kind.endswith("/gm"):
            trial.library.settings(kind, schema)
        elif not kind.endswith("/glossary"):
            trial.library.entries(kind, schema)


def _batches(trial: Trial, runs: range) -> Generator[tuple[int, Totals], None, None]:
    player, size = Player(trial), max(1, _JOURNEYS_A_BATCH // max(1, trial.setup.journeys))
    for start in range(0, len(runs), size):
        batch = runs[start : start + size]
        yield len(batch), player.totals(batch)


def _from_workers(trial: Trial, runs: int, jobs: int) -> Generator[tuple[int, Totals], None, None]:
    context: Any = multiprocessing.get_context(START_METHOD)
    workers, pipes = [], []
    try:
        # Workers inherit this, which leaves Ctrl-C to the one process that can tidy up.
        on_interrupt = signal.signal(signal.SIGINT, signal.SIG_IGN)
        try:
            for job in range(jobs):
                ours, theirs = context.Pipe(duplex=False)
                pipes.append(ours)
                worker = context.Process(target=_work, args=(trial, range(job, runs, jobs), theirs, pipes))
                worker.start()
                workers.append(worker)
                theirs.close()
        except OSError as error:
            raise BadFile(f"Cannot start {jobs} processes: {error.strerror}. Lower --jobs.") from None
        finally:
            signal.signal(signal.SIGINT, on_interrupt)
        yield from _received(pipes)
    finally:
        for worker in workers:
            worker.terminate()
            worker.join()
        for pipe in pipes:
            pipe.close()


def _received(pipes: Sequence[Connection]) -> Iterator[tuple[int, Totals]]:
    working = list(pipes)
    while working:
        ready = wait(working)
        for pipe in [pipe for pipe in working if pipe in ready]:
            try:
                message = pipe.recv()
            except (EOFError, OSError):
                raise BadFile("One of the simulator's processes died. Try --jobs 1.") from None
            if message is None:
                working.remove(pipe)
            elif isinstance(message, str):
                raise BadFile(message)
            else:
                yield message


def _work(trial: Trial, runs: range, pipe: Connection, not_ours: Sequence[Connection]) -> None:
    """Send each batch and then None, or else the message of an error."""
    # With these closed, sending fails once the parent is gone, so no worker outlives it by more than a batch.
    for other in not_ours:
        other.close()
    # Collecting the tables over and over would be slow, and would copy their pages.
    gc.freeze()
    with suppress(BrokenPipeError):
        try:
            for batch in _batches(trial, runs):
                pipe.send(batch)
            pipe.send(None)
        except WandererError as error:
            pipe.send(str(error))
