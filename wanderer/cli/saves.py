"""`wanderer saves`."""

import click


@click.command("saves", short_help="List your campaigns.")
def command() -> None:
    """List your campaigns, the most recently played first."""
    import time

    from wanderer.engine.errors import BadFile
    from wanderer.engine.words import harmless, one_line
    from wanderer.play.layout import width_of
    from wanderer.saves.folder import name_of, save_files, saves_folder
    from wanderer.saves.store import read_bookmark

    rows = []
    for path in save_files():
        try:
            bookmark = read_bookmark(path)
            played = time.strftime("%Y-%m-%d %H:%M", time.localtime(path.stat().st_mtime))
            about = f"{bookmark.rules:<11}  {played}  {bookmark.summary}"
        except BadFile as error:
            about = f"unreadable   {str(error).replace(str(path), 'This file')}"
        rows.append((one_line(name_of(path)), about))
    widest = max((width_of(name) for name, _ in rows), default=0)
    for name, about in rows:
        click.echo(f"{name}{' ' * (widest - width_of(name))}  {harmless(about)}".rstrip())
    if not rows:
        click.echo(f"No campaigns yet in {saves_folder()}. Start one with: wanderer play", err=True)
