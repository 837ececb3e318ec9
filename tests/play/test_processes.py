"""Real processes: a pseudo-terminal, signals, a second game and a disk with no room."""

import json
import os
import signal
import subprocess
import sys

import pytest

from tests.play.toy_table import COMMAND, ROOT, run, talk

if sys.platform == "win32":
    pytest.skip("These need POSIX signals and terminals.", allow_module_level=True)

import resource

import pexpect
import pyte


class Terminal:
    def __init__(self, *args, rows=24, columns=80, **env):
        self.screen = pyte.Screen(columns, rows)
        self.raw = ""
        self._stream = pyte.Stream(self.screen)
        env = {**os.environ, "TERM": "xterm", "NO_COLOR": "", **env}
        self.child = pexpect.spawn(
            COMMAND[0], [*COMMAND[1:], *args], cwd=ROOT, env=env, dimensions=(rows, columns), encoding="utf-8"
        )
        self.child.delaybeforesend = None
        # Answer where the cursor is, as a terminal does. The status bar waits for that.
        self.screen.write_process_input = self.child.send

    def shows(self, text, after=""):
        """Type, then read until the text is on the screen."""
        self.child.send(after)
        while text not in (shown := "\n".join(line.rstrip() for line in self.screen.display)):
            try:
                chunk = self.child.read_nonblocking(10_000, timeout=30)
            except (pexpect.TIMEOUT, pexpect.EOF):
                pytest.fail(f"{text!r} is not on the screen:\n{shown}")
            self.raw += chunk
            self._stream.feed(chunk)
        return shown

    def status(self):
        self.child.expect(pexpect.EOF)
        return self.child.wait()


def test_a_game_in_a_real_terminal():
    terminal = Terminal("play", "trip", "--seed", "1")
    terminal.shows("> Enter: Jo")
    terminal.shows("Day 0   Dry   ? for help")
    screen = terminal.shows("> Enter: Walk on", after="<b>Jo & Żaneta\r")
    assert "Here ●━━◉━━○ There" in screen
    assert "DAY 1\nThe road goes on.\n\nHow?\n*1  Walk on\n 2  Wade\n" in screen
    assert terminal.shows("walk?\n> Enter", after="wlak\r").count("Wade") == 1
    terminal.shows("> wlak\n\n", after="\x1b[A")
    terminal.shows("> wade\n", after="\x15wad\t")

    screen = terminal.shows("Enter to go on", after="\r")
    assert "<b>Jo & Żaneta chooses to wade." in screen and "DAY 2" not in screen
    assert "Enter to go on" not in terminal.shows("> Enter: Walk on", after="\r")
    terminal.shows("Enter to go on", after="2\r")
    terminal.shows("Took back: Wade", after="undo\r")
    terminal.shows("> Enter: Walk on")
    terminal.shows("To resume: wanderer play trip", after="\x03")
    assert terminal.status() == 0
    assert "\x1b[1;33mDAY 1" in terminal.raw
    assert talk("trip")[0]["events"][1]["text"] == "It is day 2."


def test_no_color_in_a_narrow_terminal_and_end_of_input():
    terminal = Terminal("play", columns=50, NO_COLOR="1")
    terminal.shows("> Enter: Jo")
    terminal.shows("> Enter: Walk on", after="\r")
    assert {char.fg for row in terminal.screen.buffer.values() for char in row.values()} == {"default"}
    terminal.shows("To resume", after="\x04")
    assert terminal.status() == 0


def test_a_dumb_terminal_gets_plain_text():
    terminal = Terminal("play", TERM="dumb")
    terminal.shows("Default: Jo\n>")
    terminal.shows("1. Walk on (default)\n2. Wade\n>", after="\r")
    terminal.shows("To resume", after="\x03")
    assert terminal.status() == 0
    assert "\x1b" not in terminal.raw


def piped(**more):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    return subprocess.Popen([*COMMAND, "play", "trip", "--json"], cwd=ROOT, text=True, **pipes, **more)


@pytest.mark.parametrize(("blow", "status"), [(signal.SIGKILL, -9), (signal.SIGINT, 0)])
def test_a_game_holds_its_save_and_resumes_at_the_same_question_after_a_signal(blow, status):
    # A test runner in the background hands down an ignored SIGINT.
    with piped(preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as game:
        print("Al\nwalk\ndice manual\nwade", file=game.stdin, flush=True)
        last = [json.loads(game.stdout.readline()) for _ in range(5)][-1]
        second = run("play", "trip")
        assert second.exit_code == 1 and "another process" in second.stderr
        game.send_signal(blow)
        assert game.wait() == status
        assert "Traceback" not in game.stderr.read()
    resumed, undone = talk("trip", lines=["undo"])
    assert (resumed["question"], resumed["state"]) == (last["question"], last["state"])
    assert undone["question"]["key"] == "way"


def test_with_no_room_to_write_an_answer_is_refused_and_the_save_is_as_it_was(home):
    last = talk("trip", lines=["", ""])[-1]
    path = home / "saves" / "trip.wanderer"
    before = path.read_bytes()
    with piped(preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (1024, 1024))) as game:
        out, err = game.communicate("walk\n")
    refused = json.loads(out.splitlines()[-1])
    assert "disk is full" in refused["error"]
    assert (refused["events"], refused["state"]) == ([], last["state"])
    assert game.returncode == 1 and "not saved" in err
    assert path.read_bytes() == before
