"""How typed lines are read.

ideas.py CARD LINE...      plays each line at that card, and shows what comes of it
ideas.py FILE.jsonl [-v]   scores labelled lines; -v lists those taken wrongly
ideas.py --gaps FILE...    lists what the cards of some table or Journey files lack

A row of the JSONL has `card`, `line` and `label`: `way:ID`, `own`, `look` or `no`. `unlisted` marks a hidden
way, and `source: paraphrase` a right guess that avoids the card's own words. fresh_ideas.jsonl is
such a file, model-written from the situations alone and model-labelled.
"""

import json
import sys
from pathlib import Path
from statistics import median
from time import perf_counter

sys.path.insert(0, str(Path(__file__).parents[2]))

from tests.story.listening import LIBRARY, card_called, outcome, session_at
from wanderer.content.files import read_document
from wanderer.games import load
from wanderer.story.reading.lexicon import lexicon
from wanderer.story.reading.records import AROUND, terms
from wanderer.story.reading.words import ARTICLES, FILLER, split


def is_right(row, got):
    kind, _, way = row["label"].partition(":")
    if kind == "look":
        return got.kind == "look"
    if kind == "no":
        return got.kind in ("refused", "meaning", "look", "stock", "speech")
    if kind == "own":
        return got.kind == "own" or bool({"own", "own-way"} & {*got.offered})
    return got.way == way or way in got.offered


def score(path, verbose):
    rows = [json.loads(line) for line in Path(path).read_text(encoding="utf-8").splitlines() if line.strip()]
    seconds = []
    for row in rows:
        session = session_at(row["card"])
        start = perf_counter()
        reply = session.send(row["line"])
        seconds.append(perf_counter() - start)
        row["got"] = got = outcome(session, reply)
        row["right"] = is_right(row, got)
        if verbose and not row["right"]:
            print(f"{row['card']}: {row['line']!r} is {row['label']}, got {got}")
    looks = [row["right"] for row in rows if row["label"] == "look"]
    others = [row["got"].kind == "hidden" for row in rows if not row.get("unlisted")]
    guesses = [row["right"] for row in rows if row.get("unlisted") and row.get("source") == "paraphrase"]
    for name, found, target in (
        ("Lines taken rightly", [row["right"] for row in rows], "at least 85%"),
        ("Looks answered", looks, "at least 90%"),
        ("Other lines that open a hidden way", others, "at most 4%"),
        ("Right guesses in other words recognized", guesses, "at least 50%"),
    ):
        print(f"{name}: {sum(found)} of {len(found)}, {sum(found) / max(1, len(found)):.0%} ({target})")
    print(f"Milliseconds an answer: median {median(seconds) * 1000:.1f}, most {max(seconds) * 1000:.1f}")


def cards_in(path):
    document = read_document(Path(path))[1]
    if "entries" in document:
        return [card_called(raw["id"]) for raw in document["entries"]]
    return load(Path(path), "journey", None, LIBRARY)[1].cards


def gaps(path):
    words = lexicon(LIBRARY)
    for card in cards_in(path):
        ways = getattr(card, "ways", None) or (
            *getattr(card, "acts", ()),
            *filter(None, [getattr(card, "trick", None)]),
        )
        hidden = [way for way in ways if getattr(way, "opened_by", ())]
        speaking = {terms(who)[0] for who in card.asks}
        lacks = [f"no {field}" for field in ("looks", "own") if not getattr(card, field)]
        lacks += [f"no {AROUND}"] * (AROUND not in card.looks)
        lacks += [f"no asks for {key}" for key in getattr(card, "cast", ()) if key not in speaking]
        lacks += [f"no doing for {way.id}" for way in hidden if not way.doing]
        lacks += [f'no like for "{way.do}"' for way in ways if way not in hidden and not way.like]
        keys = [words.phrase(term) for key in (*card.looks, *card.asks) for term in terms(key)]
        known = {word for key in keys for phrase in (key, *words.synonyms(key)) for word in phrase}
        told = split(f"{card.situation} {getattr(card, 'problem', '')}".replace("#", " , "))
        # The words after an article, up to the next small word, end in a noun often enough.
        for place in (place for place, word in enumerate(told) if word in ARTICLES):
            end = next(
                (at for at in range(place + 1, len(told)) if words.root(told[at]) in FILLER), len(told)
            )
            named = told[place + 1 : min(end, place + 4)]
            if named and not known & {*map(words.root, named)}:
                lacks.append(f'no look for "{" ".join(named)}"')
        if lacks := [*card.problems(LIBRARY), *dict.fromkeys(lacks)]:
            print(f"{card.id}: {'; '.join(lacks)}")


if __name__ == "__main__":
    first, *rest = sys.argv[1:] or sys.exit(__doc__)
    if first == "--gaps":
        for path in rest:
            gaps(path)
    elif first.endswith(".jsonl"):
        score(first, "-v" in rest)
    else:
        for line in rest:
            session = session_at(first)
            print(f"{line}\n    {outcome(session, session.send(line))}")
