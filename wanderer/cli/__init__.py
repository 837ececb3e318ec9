"""The commands. Each module holds one as `command`, and does its heavy imports inside it."""

import atexit
import gc
from importlib import import_module
from typing import Any

import click

from wanderer.cli.system import reported, speak_utf8

COMMANDS = (
    "play",
    "saves",
    "journal",
    "crew",
    "cards",
    "road",
    "record",
    "export",
    "simulate",
    "odds",
    "roll",
    "ask",
    "tables",
    "pack",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"wanderer.cli.{name}").command if name in COMMANDS else None

    def main(self, *args: Any, **kwargs: Any) -> Any:
        # Code and tables last to the end. Searching them for garbage took a fifth of a short command.
        gc.set_threshold(100_000)
        atexit.register(gc.freeze)
        speak_utf8()
        with reported():
            return super().main(*args, **kwargs)

    # click's own `main` would take a closed pipe from these two, and end in silence.
    def make_context(self, *args: Any, **kwargs: Any) -> click.Context:
        with reported():
            return super().make_context(*args, **kwargs)

    def invoke(self, ctx: click.Context) -> Any:
        with reported():
            return super().invoke(ctx)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wanderer-gm", prog_name="wanderer")
def main() -> None:
    """A game master that lives in a terminal. With no command, it plays."""
