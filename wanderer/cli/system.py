"""Where a command meets the system: its streams, its failures, and the shell that hints are typed into."""

import io
import os
import re
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from wanderer.cli.options import tell
from wanderer.engine.errors import BadFile, WandererError


def speak_utf8() -> None:
    """Windows would otherwise give a pipe or a redirection its local code page."""
    for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
        # None is a stream that was closed before we started.
        stream = getattr(sys, name) or open(os.devnull, mode)  # noqa: SIM115
        setattr(sys, name, stream)
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")


@contextmanager
def reported() -> Iterator[None]:
    """End with a plain message: status 2 for what was typed, and 1 for a file or the system."""
    try:
        yield
    except WandererError as error:
        _end(str(error), 1 if isinstance(error, BadFile) else 2)
    except OSError as error:
        what = f"Cannot use {error.filename}" if error.filename else "Input or output failed"
        _end(f"{what}: {error.strerror or error}.", 1)


def _end(message: str, status: int) -> None:
    with suppress(OSError):
        tell(message)
    for stream in (sys.stdout, sys.stderr):
        try:
            stream.flush()
        except OSError:
            # Left open, it would fail again as Python exits, with a second message and status 120.
            with suppress(OSError):
                stream.close()
    sys.exit(status)


def typed(*words: object) -> str:
    """The words as they must be typed into this system's shell."""
    import shlex

    return " ".join(map(_for_cmd if sys.platform == "win32" else shlex.quote, map(str, words)))


def _for_cmd(word: str) -> str:
    """cmd.exe has only double quotes, and needs them around & and | as well as spaces."""
    return word if re.fullmatch(r"[\w.:/\\-]+", word) else '"' + word.replace('"', '""') + '"'
