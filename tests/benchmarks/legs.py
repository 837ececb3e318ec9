"""Count a Leg's prompts, and the answers that fit an 80x24 terminal, over campaigns played on Enter.

python -m tests.benchmarks.legs [--campaigns 12] [--show KEY]

The terminal driver prints into pyte, an emulator. An answer fits if nothing scrolls off the top, and it
pauses only between scenes: a Leg's outcome, an interlude, the next Leg, and the inside of a Waypoint or Site.
"""

import argparse
import io
from collections import Counter
from unittest.mock import patch

import pyte

from wanderer.play import terminal
from wanderer.play.campaigns import Wishes, unsaved_campaign

COLUMNS, ROWS = 80, 24
BOOKKEEPING = (
    *("refuse", "overspend", "confirm_wound", "track", "camp", "patient", "surgery"),
    *("eaters", "provision", "change_pace", "arrive"),
)


class Watcher:
    """Stands where the player would, and looks at the screen each time that the game waits."""

    def __init__(self):
        self.out = io.StringIO()
        self.driver = terminal.TerminalDriver(self.out)
        self.driver._prompt = self

    def watch(self, reply):
        self.screens, self.cut, self.turned = [], False, False
        with patch.object(terminal, "window", lambda out: (COLUMNS - 1, ROWS)):
            self.driver.show(reply)
        self._look()

    def pause(self, words):
        self._look()
        self.cut |= words == terminal.MORE
        self.turned = True
        return ""

    def _look(self):
        screen = pyte.HistoryScreen(COLUMNS, ROWS)
        # The line being typed and the status bar take two rows.
        pyte.Stream(screen).feed(f"{self.out.getvalue().lstrip(chr(10))}>\nstatus".replace("\n", "\r\n"))
        self.cut |= bool(screen.history.top)
        self.screens.append("\n".join(line.rstrip() for line in screen.display).rstrip())
        self.out.seek(0)
        self.out.truncate()


def play(seed, tally, show=""):
    session, watcher = unsaved_campaign(Wishes("wasteland", str(seed))), Watcher()
    reply = session.start
    while reply.question:
        asked, reply = reply.question.key, session.send("")
        watcher.watch(reply)
        tally["Legs"] += sum(event.type == "leg" for event in reply.events)
        tally["answers"] += 1
        tally["asked", asked] += 1
        tally["cut"] += watcher.cut
        tally["cut", asked] += watcher.cut
        tally["one screen"] += not (watcher.cut or watcher.turned)
        if watcher.cut and asked == show:
            print(*watcher.screens, "=" * COLUMNS, sep="\n")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--campaigns", type=int, default=12)
    parser.add_argument("--show", default="", help="print the answers to this question that do not fit")
    given, tally = parser.parse_args(), Counter()
    for seed in range(given.campaigns):
        play(seed, tally, given.show)
    legs, answers = tally["Legs"], tally["answers"]
    print(f"{given.campaigns} campaigns, {legs} Legs, {answers} answers: {answers / legs:.2f} a Leg.")
    print(f"Bookkeeping prompts a Leg: {sum(tally['asked', key] for key in BOOKKEEPING) / legs:.2f}")
    print(f"Answers that fit, a scene to a screen: {1 - tally['cut'] / answers:.1%}")
    print(f"Answers that fit one screen, with no turn of scene: {tally['one screen'] / answers:.1%}")
    print("\nQuestion       A Leg  Answers that do not fit")
    for key in (key[1] for key, _ in tally.most_common() if key[0] == "asked"):
        print(f"{key:14} {tally['asked', key] / legs:5.2f}  {tally['cut', key]}")


if __name__ == "__main__":
    main()
