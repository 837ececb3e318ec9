"""Which format a file name asks for, and writing a road in it. Each format is imported only when used."""

from pathlib import Path

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import listed
from wanderer.export.deck import Deck, without_secrets
from wanderer.prep import Road

_ENDINGS = {
    ".foundry.json": "foundry",
    ".pdf": "pdf",
    ".html": "html",
    ".htm": "html",
    ".md": "md",
    ".markdown": "md",
    ".json": "json",
    ".yaml": "yaml",
    ".yml": "yaml",
}


def format_of(path: Path) -> str:
    for ending, form in _ENDINGS.items():
        if path.name.lower().endswith(ending):
            return form
    usual = listed([".pdf", ".html", ".md", ".json", ".yaml"], "or")
    raise Refused(
        f"The name {path.name} does not say which format to write. End it in {usual}, or add --format."
    )


def deck_of(library: Library, road: Road, players: bool = False) -> Deck:
    if road.rules == "dungeonpunk":
        from wanderer.export.dungeonpunk import dungeonpunk_deck

        deck = dungeonpunk_deck(library, road.journey, road.crew)
    else:
        from wanderer.export.wasteland.journey import wasteland_deck
        from wanderer.wasteland.prep.party import party_of

        deck = wasteland_deck(library, road.journey, party_of(library, road.crew))
    return without_secrets(deck) if players else deck


def written(deck: Deck, form: str, paper: str = "a4") -> tuple[bytes, list[str]]:
    """The file's bytes, and any warnings about them."""
    if form == "pdf":
        from wanderer.export.pdf.document import deck_pdf

        return deck_pdf(deck, paper)
    if form == "html":
        from wanderer.export.deck_html import deck_html as write
    elif form == "md":
        from wanderer.export.deck_markdown import deck_markdown as write
    elif form == "json":
        from wanderer.export.deck_json import deck_json as write
    elif form == "foundry":
        from wanderer.export.foundry import roll_table as write
    else:
        from wanderer.export.outline import outline as write
    return write(deck).encode(), []
