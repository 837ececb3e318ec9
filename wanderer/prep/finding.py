"""Finding cards: by a few words for `wanderer cards`, and by whatever `--put` and `--insert` are given."""

import os
from collections.abc import Collection, Iterable, Mapping
from pathlib import Path
from typing import Any

from msgspec import Struct

from wanderer.content.convert import convert, folded
from wanderer.content.files import read_text, without_header
from wanderer.content.problems import Problem, Problems
from wanderer.content.yaml_text import Map, parse_yaml
from wanderer.engine.errors import BadFile, Refused
from wanderer.engine.library import Library
from wanderer.engine.words import id_from, listed, nearest, stems
from wanderer.story.proofreading import texts


class Listing(Struct, frozen=True):
    """A card of either game, with what it can be asked for by."""

    card: Any
    # Its own kind first, then any such as `pursuit`.
    kinds: tuple[str, ...]
    # None for one that suits any region.
    regions: tuple[str, ...] = ()
    # What else a GM should know before putting it on a road.
    remark: str = ""


def matching(listings: Iterable[Listing], words: str) -> list[Listing]:
    """Those that have every word: first in their heading, then in their situation, and then anywhere."""
    wanted, ranked = stems(words), []
    for listing in listings:
        card = listing.card
        heading = " ".join(
            [card.id, card.title, getattr(card, "teaser", ""), *listing.kinds, *listing.regions]
        )
        layers = (heading, f"{heading} {card.situation}", f"{heading} {' '.join(texts(card))}")
        phrase = words.strip().casefold()
        holds = (phrase in heading.casefold() or (wanted and wanted <= stems(text)) for text in layers)
        if (rank := next((rank for rank, held in enumerate(holds) if held), None)) is not None:
            ranked.append((rank, listing))
    return [listing for _, listing in sorted(ranked, key=lambda pair: pair[0])]


def card_named(typed: str, listings: Iterable[Listing], kinds: Collection[str]) -> Any:
    """A card of the tables, a kind as its word, or the Path of a file."""
    cards, word = {listing.card.id.casefold(): listing.card for listing in listings}, typed.strip().casefold()
    if word in kinds or word in cards:
        return word if word in kinds else cards[word]
    if word.endswith((".yaml", ".yml", ".json")) or os.path.isfile(typed):
        return Path(typed)
    if len(titled := [card for card in cards.values() if id_from(card.title) == id_from(word)]) == 1:
        return titled[0]
    close = nearest(word, [*cards, *kinds])
    advice = (
        f"Did you mean {close}?"
        if close
        else f"Give an id from `wanderer cards`, a YAML file, or {listed(list(kinds), 'or')}."
    )
    raise Refused(f'There is no card, kind or file called "{typed}". {advice}')


def card_in(path: Path, library: Library, schemas: Mapping[str, Any], usual: str) -> Any:
    """The card by itself, or as the one entry of a table file. `schemas` are by the kinds it may give."""
    file, kind = str(path), ""
    raw = parse_yaml(read_text(path), file)
    if isinstance(raw, Map):
        own = {key: value for key, value in raw.items() if folded(key) == "kind" and "/" not in str(value)}
        kind, raw = without_header(raw, file)
        if "/" in kind and kind not in schemas:
            raise BadFile(f"{path} holds {kind}, not a card for this game.")
        raw.update(own)
        raw = next((raw[key] for key in raw if folded(key) == "entries"), raw)
    if isinstance(raw, list) and len(raw) != 1:
        raise BadFile(
            f"{path} holds {len(raw)} cards. Give a file of one, or put it in your tables and give an id."
        )
    raw = raw[0] if isinstance(raw, list) else raw
    if not isinstance(raw, Map):
        raise Problems([Problem(file, 1, "A card needs a `title:` line and a `situation:` line.")])
    key = next((key for key in raw if folded(key) == "kind"), "kind")
    given = str(raw.get(key, "")).strip().casefold()
    schema = schemas.get(given) or schemas.get(kind) or schemas[usual]
    if "kind" in schema.__struct_fields__:
        raw[key] = given or usual
    elif given in schemas:
        del raw[key]
    card = convert(raw, schema, file)
    if problems := card.problems(library):
        raise Problems([Problem(file, raw.line, problem) for problem in problems])
    return card
