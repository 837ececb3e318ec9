"""The one list of a road's export formats. Each writer is imported only when it is used."""

from __future__ import annotations

from pathlib import Path
from pkgutil import resolve_name
from typing import TYPE_CHECKING, Literal, NamedTuple

from wanderer import games
from wanderer.engine.errors import Refused

if TYPE_CHECKING:
    from wanderer.engine.library import Library
    from wanderer.export.deck import Deck
    from wanderer.prep import Road


class Format(NamedTuple):
    # As `module:function`.
    writer: str
    # Of a file's name, the usual one first.
    endings: tuple[str, ...] = ()
    # "text" is Deck -> str, "pages" is (Deck, paper, layout) -> (bytes, warnings), "screen" is
    # (Deck, Files) -> str, and "journey" is (rules, Journey) -> str: a file to play from.
    makes: Literal["text", "pages", "screen", "journey"] = "text"
    # Other words for it after --format.
    also: tuple[str, ...] = ()


class Names(NamedTuple):
    """Of the files that a road came from, if it did, and of the one that it goes to."""

    road: str = ""
    crew: str = ""
    stem: str = "road"


_UNNAMED = Names()


FORMATS = {
    "pdf": Format("wanderer.export.pdf.document:deck_pdf", (".pdf",), "pages"),
    "html": Format("wanderer.export.deck_html:deck_html", (".html", ".htm"), "screen"),
    "md": Format("wanderer.export.deck_markdown:deck_markdown", (".md", ".markdown"), also=("markdown",)),
    "json": Format("wanderer.export.deck_json:deck_json", (".json",)),
    "foundry": Format("wanderer.export.foundry:roll_table", (".foundry.json",)),
    "foundry-journal": Format("wanderer.export.foundry:journal_entry", (".foundry-journal.json",)),
    "yaml": Format("wanderer.export.journey_yaml:journey_yaml", (".yaml", ".yml"), "journey"),
    "outline": Format("wanderer.export.outline:outline"),
}
# Each word that --format takes, and the format that it means.
NAMES = {word: name for name, form in FORMATS.items() for word in (name, *form.also)}
USUAL_ENDINGS = ", ".join(form.endings[0] for form in FORMATS.values() if form.endings)


def format_of(path: Path) -> str:
    endings = {ending: name for name, form in FORMATS.items() for ending in form.endings}
    if fitting := [ending for ending in endings if path.name.lower().endswith(ending)]:
        return endings[max(fitting, key=len)]
    raise Refused(
        f"The name {path.name} does not say which format to write. "
        f"End it in one of {USUAL_ENDINGS}, or add --format."
    )


def exported(
    library: Library,
    road: Road,
    form: str,
    players: bool,
    paper: str,
    layout: str = "cards",
    names: Names = _UNNAMED,
) -> tuple[bytes, list[str]]:
    """The file's bytes, and any warnings about them."""

    def journey_file() -> str:
        return str(resolve_name(FORMATS["yaml"].writer)(road.rules, road.journey))

    if FORMATS[form].makes == "journey":
        return journey_file().encode(), []
    deck = deck_of(library, road, players)
    if FORMATS[form].makes == "screen":
        from wanderer.export.deck_html import Files, deck_html

        unsaved = "" if names.road or players else journey_file()
        return deck_html(deck, Files(names.road or f"{names.stem}.yaml", names.crew, unsaved)).encode(), []
    return written(deck, form, paper, layout)


def deck_of(library: Library, road: Road, players: bool = False) -> Deck:
    from wanderer.export.deck import without_secrets
    from wanderer.wasteland.components.groups import group_names, renamed

    past = road.past if road.crew_recorded else None
    deck: Deck = resolve_name(games.entry(road.rules).deck)(library, road.journey, road.crew, past)
    deck = renamed(deck, group_names(library))
    return without_secrets(deck) if players else deck


def written(deck: Deck, form: str, paper: str = "a4", layout: str = "cards") -> tuple[bytes, list[str]]:
    write = resolve_name(FORMATS[form].writer)
    return write(deck, paper, layout) if FORMATS[form].makes == "pages" else (write(deck).encode(), [])
