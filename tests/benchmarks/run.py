"""Measure speed and memory against the limits, and print a Markdown table. For Linux and macOS.

python tests/benchmarks/run.py [--wanderer EXECUTABLE] [--repeats 7] [--only start answers simulate]

The program is driven from outside, as a user would run it. The exit status is 1 if any limit is missed.
"""

import argparse
import json
import os
import platform
import pty
import select
import shutil
import subprocess
import sys
import tempfile
import termios
from contextlib import suppress
from itertools import count, cycle
from pathlib import Path
from statistics import median, quantiles
from subprocess import PIPE
from time import perf_counter

YARDSTICK = "import click, yaml, prompt_toolkit"
EARLY, LATE = 5, 50
# Peak memory moves by a few pages from one run to the next.
SAME_MEMORY = 1.02
# prompt-toolkit turns on bracketed paste when it is ready for a key.
READY = b"\x1b[?2004h"
ASKS_FOR_CURSOR = b"\x1b[6n"
PATIENCE = 60
# The questions that take the player's own words, and what is typed at them in turn before the default.
OPEN_QUESTIONS = ("way", "choice", "order", "waypoint")
IDEAS = (
    "look around",
    "we climb over it with the rope",
    "ask them what they want",
    "sneak around the back while the others make a noise",
    "offer them food and talk our way through",
    "xyzzy plugh",
)


def finish(process):
    """Wait for a process, and return the peak memory in MB of the largest of it and its children."""
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode:
        sys.exit(f"{' '.join(map(str, process.args))} ended with status {process.returncode}.")
    return usage.ru_maxrss * (1 if sys.platform == "darwin" else 1024) / 1e6


def timed(*command):
    """Seconds and megabytes."""
    began = perf_counter()
    memory = finish(subprocess.Popen(command, stdout=subprocess.DEVNULL))
    return perf_counter() - began, memory


class Script:
    """A game over `play --json`, which takes every default but never ends the campaign.

    With `ideas`, it first types one at every open question that follows a default.
    """

    def __init__(self, wanderer, *arguments, ideas=()):
        self._ideas, self.typed = cycle(ideas), False
        command = [wanderer, "play", *arguments, "--json"]
        self.process = subprocess.Popen(command, stdin=PIPE, stdout=PIPE, stderr=PIPE)
        self._read(self.process.stdout.readline())

    def answer(self):
        """Seconds from sending a line to having its result, which is printed only once it is saved."""
        key = self.question["key"]
        idea = next(self._ideas, "") if key in OPEN_QUESTIONS and not self.typed else ""
        line, self.typed = f"{'on' if key == 'campaign' else idea}\n".encode(), bool(idea)
        began = perf_counter()
        self.process.stdin.write(line)
        self.process.stdin.flush()
        printed = self.process.stdout.readline()
        took = perf_counter() - began
        self._read(printed)
        return took

    def close(self):
        self.process.stdin.close()
        memory = finish(self.process)
        self.process.stdout.close()
        self.process.stderr.close()
        return memory

    def _read(self, printed):
        reply = json.loads(printed or sys.exit(f"The game stopped: {self.process.stderr.read().decode()}"))
        if "error" in reply and not self.typed:
            sys.exit(f"The game refused its own default: {reply['error']}")
        self.question = reply["question"]
        self.journey = (reply["state"]["journey"] or {}).get("number")


def in_terminal(wanderer, *arguments, answers=0):
    """Seconds until the first question takes keys, and megabytes after so many presses of Enter."""
    ours, theirs = pty.openpty()
    # Tall enough that nothing pauses ahead of the question.
    termios.tcsetwinsize(theirs, (200, 100))
    env = {**os.environ, "TERM": "xterm-256color"}
    began = perf_counter()
    process = subprocess.Popen(
        [wanderer, "play", *arguments], stdin=theirs, stdout=theirs, stderr=theirs, env=env
    )
    os.close(theirs)

    def read_until(wanted):
        """False if the game ends first."""
        shown = b""
        while wanted not in shown:
            if not select.select([ours], [], [], PATIENCE)[0]:
                process.kill()
                sys.exit(f"The terminal game is stuck at: {shown[-300:]!r}")
            chunk = b""
            with suppress(OSError):
                chunk = os.read(ours, 65536)
            if not chunk:
                return False
            if ASKS_FOR_CURSOR in chunk:
                os.write(ours, b"\x1b[1;1R")
            shown += chunk
        return True

    if not read_until(READY):
        sys.exit("The terminal game ended before its first question.")
    took = perf_counter() - began
    for _ in range(answers):
        os.write(ours, b"\r")
        if not read_until(READY):
            break
    else:
        os.write(ours, b"quit\r")
        read_until(b"\0")
    memory = finish(process)
    os.close(ours)
    return took, memory


class Bench:
    """Each measuring method yields rows of (name, figure, unit, limit or None). "s" is seconds."""

    def __init__(self, wanderer, folder, repeats):
        self.wanderer, self.folder, self.repeats = wanderer, folder, repeats
        beside = wanderer.with_name("python")
        self.python = beside if beside.exists() else sys.executable
        self.yardsticks = []
        self._numbers = count()

    def time_yardstick(self):
        self.yardsticks.append(timed(self.python, "-c", YARDSTICK)[0])

    def typical(self, measure):
        """The median after a warm-up, with the yardstick timed in between so that both see the same load."""
        measure()
        times = []
        for _ in range(self.repeats):
            self.time_yardstick()
            times.append(measure()[0])
        return median(times)

    def new_path(self, suffix=".wanderer"):
        return self.folder / f"{next(self._numbers)}{suffix}"

    def copy(self, save):
        return shutil.copy(save, self.new_path())

    def first_start(self):
        shutil.rmtree(self.folder / "cache", ignore_errors=True)
        return in_terminal(self.wanderer, self.new_path(), "--seed", "1")

    def start(self):
        wanderer = self.wanderer
        yield "`wanderer --help`", self.typical(lambda: timed(wanderer, "--help")), "s", 0.5
        new = self.typical(lambda: in_terminal(wanderer, self.new_path(), "--seed", "1"))
        yield "Start to the first question in a terminal, new", new, "s", 1.6
        cold = self.typical(self.first_start)
        yield "The same, with an empty cache", cold, "s", None
        game = Script(wanderer, save := self.new_path(), "--seed", "1")
        while game.question and not (game.journey and game.question["key"] == "way"):
            game.answer()
        game.close()
        resumed = self.typical(lambda: in_terminal(wanderer, save))
        yield "Start to the first question in a terminal, resumed", resumed, "s", 1.6
        # It reads the latest saves, so as not to repeat them.
        (saves := self.folder / "saves").mkdir(exist_ok=True)
        for number in range(6):
            shutil.copy(save, saves / f"{number}.wanderer")
        unseeded = self.typical(lambda: in_terminal(wanderer, self.new_path()))
        yield "The same, new, with no seed and six other campaigns", unseeded, "s", 1.6
        road = self.typical(lambda: timed(wanderer, "road", "--seed", "1", "-o", self.new_path(".md")))
        yield "`wanderer road -o road.md`", road, "s", 1.2

    def answers(self):
        times, saves, memory = self.long_campaign()
        for _ in range(self.repeats):
            self.time_yardstick()
        yield "One answer or typed idea with its save, 95th percentile", quantiles(times, n=20)[-1], "s", 0.04
        answers, resumes = {EARLY: [], LATE: []}, {EARLY: [], LATE: []}
        for _ in range(self.repeats):
            self.time_yardstick()
            games = {number: Script(self.wanderer, self.copy(save)) for number, save in saves.items()}
            # Turn about, so that a change in the machine's load falls on both.
            while walking := [n for n, game in games.items() if game.question and game.journey == n]:
                for number in walking:
                    answers[number].append(games[number].answer())
            for number, game in games.items():
                game.close()
                resumes[number].append(in_terminal(self.wanderer, self.copy(saves[number]))[0])
        for name, taken in (("An answer", answers), ("Resuming", resumes)):
            ratio = median(taken[LATE]) / median(taken[EARLY])
            yield f"{name} in Journey {LATE} against Journey {EARLY}", ratio, "times", 1.5
        _, in_play = in_terminal(self.wanderer, self.copy(saves[LATE]), answers=40)
        yield "Memory of a game in play", max(memory, in_play), "MB", 100

    def long_campaign(self):
        """Every answer's time, saves from the start of the early and late Journeys, and peak memory."""
        for seed in range(20):
            game = Script(self.wanderer, save := self.new_path(), "--seed", str(seed), ideas=IDEAS)
            times, saves = [], {}
            while game.question and LATE not in saves:
                times.append(game.answer())
                if game.journey in (EARLY, LATE) and game.journey not in saves:
                    saves[game.journey] = self.copy(save)
            memory = game.close()
            if LATE in saves:
                return times, saves, memory
        sys.exit(f"No crew lived to see Journey {LATE}.")

    def simulate(self):
        def play(runs):
            flags = f"--runs {runs} --pace average --jobs 2 --seed 1 --json".split()
            for _ in range(3):
                self.time_yardstick()
            return timed(self.wanderer, "simulate", *flags)

        seconds, memories = zip(*(play(2000) for _ in range(min(3, self.repeats))), strict=True)
        yield "2,000 simulated Journeys on two cores", median(seconds), "s", 40
        yield "Memory of the simulator's largest process", max(memories), "MB", 200
        yield "The same, with ten times the runs", play(20_000)[1] / max(memories), "times", SAME_MEMORY


def table(rows):
    """The lines of the table, and whether every limit was kept."""
    lines, all_kept = ["| Measure | Measured | At most | Kept |", "|---|---|---|---|"], True
    for name, figure, unit, limit, yardstick in rows:
        seconds = ""
        if unit == "s":
            seconds = f" ({figure:.1f} s)" if figure >= 1 else f" ({figure * 1000:.3g} ms)"
            figure, unit = figure / yardstick, "yardsticks"
        all_kept &= limit is None or figure <= limit
        verdict = " | " if limit is None else f"{limit} | {'yes' if figure <= limit else 'NO'}"
        lines.append(f"| {name} | {figure:.3g} {unit}{seconds} | {verdict} |")
    return lines, all_kept


def main():
    parts = ["start", "answers", "simulate"]
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument(
        "--wanderer", default=Path(sys.executable).with_name("wanderer"), metavar="EXECUTABLE"
    )
    parser.add_argument("--repeats", type=int, default=7, choices=range(1, 100), metavar="N")
    parser.add_argument("--only", nargs="+", choices=parts, default=parts)
    given = parser.parse_args()
    found = shutil.which(given.wanderer) or parser.error(f"{given.wanderer} is not an executable.")
    cores = os.cpu_count()
    if hasattr(os, "sched_setaffinity"):
        os.sched_setaffinity(0, sorted(os.sched_getaffinity(0))[:2])
        cores = len(os.sched_getaffinity(0))
    with tempfile.TemporaryDirectory() as folder:
        os.environ["WANDERER_HOME"] = folder
        os.environ.pop("WANDERER_CACHE", None)
        bench = Bench(Path(found).resolve(), Path(folder), given.repeats)
        rows, used = [], 0
        for part in given.only:
            print(f"Measuring: {part}", file=sys.stderr)
            for row in getattr(bench, part)():
                # A machine's speed drifts, so each row is held against the yardsticks timed beside it.
                rows.append((*row, median(bench.yardsticks[used:] or bench.yardsticks[-1:])))
                used = len(bench.yardsticks)
    yardstick = median(bench.yardsticks)
    lines, all_kept = table(rows)
    spread = f"{min(bench.yardsticks) * 1000:.0f} to {max(bench.yardsticks) * 1000:.0f}"
    print(f'The yardstick, `python -c "{YARDSTICK}"`, took {yardstick * 1000:.0f} ms ({spread})')
    print(f"on {cores} cores of {platform.system()} {platform.machine()}.\n")
    print("\n".join(lines))
    sys.exit(not all_kept)


if __name__ == "__main__":
    main()
