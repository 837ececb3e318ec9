"""The commands. Each module holds one as `command`, and does its heavy imports inside it."""

from importlib import import_module
from typing import Any

import click

from wanderer.engine.errors import BadFile, WandererError

COMMANDS = ("play", "saves", "journal", "crew", "road", "export", "simulate", "odds", "roll", "ask", "tables")


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(COMMANDS)

    def get_command(self, ctx: click.Context, name: str) -> click.Command | None:
        return import_module(f"wanderer.cli.{name}").command if name in COMMANDS else None

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except WandererError as error:
            from wanderer.engine.words import harmless

            click.echo(harmless(str(error)), err=True)
            ctx.exit(1 if isinstance(error, BadFile) else 2)

    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        if not args or (args[0].startswith("-") and args[0] not in ("-h", "--help", "--version")):
            args = ["play", *args]
        return super().parse_args(ctx, args)


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="wanderer-gm", prog_name="wanderer")
def main() -> None:
    """A game master that lives in a terminal. With no command, it plays."""
