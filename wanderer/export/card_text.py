"""Cards for the terminal: a line for each, or the whole of one."""

import re
from collections.abc import Iterator, Sequence

from wanderer.engine.library import Library
from wanderer.engine.words import one_line
from wanderer.export.formats import deck_of
from wanderer.export.outline import wrapped
from wanderer.prep import Road, prep_of
from wanderer.prep.finding import Listing


def listing_lines(listings: Sequence[Listing]) -> Iterator[str]:
    """Never wrapped, so that each line begins with an id."""
    ids = max(len(each.card.id) for each in listings)
    kinds = max(len(each.kinds[0]) for each in listings)
    for each in listings:
        card, tags = each.card, ", ".join([*each.kinds[1:], *each.regions])
        teaser = getattr(card, "teaser", "") or getattr(card, "sought", "")
        about = _untagged(card.title + (teaser and f": {teaser}")) + (tags and f" ({tags})")
        yield f"{card.id:<{ids}}  {each.kinds[0]:<{kinds}}  {about}"


def _untagged(text: str) -> str:
    return one_line(re.sub(r"#([^\W_]+)[\w.]*#", r"[\1]", text))


def card_text(library: Library, rules: str, listing: Listing) -> str:
    """As it would be printed, with names drawn for it."""
    journey = prep_of(Road(rules, None)).alone(library, listing.card)
    cards = (card for pile in deck_of(library, Road(rules, journey)).piles for card in pile.cards)
    card = next(card for card in cards if card.id == listing.card.id)
    about = ", ".join([*listing.kinds, *listing.regions])
    parts = [wrapped(f"{card.title} ({card.id}: {about}) {listing.remark}"), wrapped(card.text)]
    for section in (*card.front, *card.back):
        lines = [section.heading] if section.heading else []
        for entry in section.entries:
            said = (entry.way and f"[{entry.way}]", entry.label, entry.text, entry.terms)
            lines.append(wrapped(" ".join(filter(None, said)), "  ", 4))
            lines += [wrapped(f"{name}: {text}", "      ", 8) for name, text in entry.results.items()]
        parts.append("\n".join(lines))
    return "\n\n".join(parts)
