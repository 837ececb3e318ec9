"""`tables copy`: our own files, or one table or entry cut from them, as a start for the user's."""

import textwrap
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from wanderer.content.files import FORMAT, read_document, read_text
from wanderer.content.folders import built_in, built_in_files
from wanderer.content.library import game_kinds
from wanderer.content.table import slug
from wanderer.content.table_files import TABLE_KINDS
from wanderer.engine.errors import Refused
from wanderer.engine.words import listed, nearest

# The text of each file, by its path within the user's data folder.
Copies = dict[Path, str]


def copies(name: str) -> Copies:
    """`name` is a table, an entry, a file, a kind or a Journey, with as much of its path as is needed."""
    wanted = slug(name.removesuffix(".yaml"))
    everything = dict(_everything())
    found = [known for known in everything if known == wanted] or [
        known for known in everything if known.endswith(f"/{wanted}")
    ]
    if len(found) > 1:
        raise Refused(f"{name} could be {listed(found, 'or')}. Give more of the name.")
    if not found:
        close = nearest(wanted, {known.rpartition("/")[2] for known in everything})
        advice = f"Did you mean {close}?" if close else "`wanderer tables list` shows what there is."
        raise Refused(f"Nothing built in is called {name}. {advice}")
    return everything[found[0]]


def _everything() -> Iterator[tuple[str, Copies]]:
    for path in sorted(built_in("journeys").glob("*.yaml")):
        yield f"journeys/{slug(path.stem)}", {Path("journeys", path.name): read_text(path)}
    for kind in (*TABLE_KINDS, *game_kinds()):
        files = {Path("tables") / path.relative_to(built_in("tables")): path for path in built_in_files(kind)}
        yield kind, {copy: read_text(path) for copy, path in files.items()}
        for copy, path in files.items():
            parts = _parts(path, kind)
            if slug(path.stem) not in parts:
                yield slug(copy.relative_to("tables").with_suffix("").as_posix()), {copy: read_text(path)}
            for part, text in parts.items():
                yield f"{kind}/{part}", {Path("tables", kind, f"{part}.yaml"): text}


@cache
def _parts(path: Path, kind: str) -> dict[str, str]:
    """Each table or entry as a file of its own, laid out as we wrote it."""
    body, lines = read_document(path)[1], read_text(path).split("\n")
    parts = {}
    for holder in body.keys() & {"tables", "rules", "entries"}:
        held = body[holder]
        starts = list(held.lines if holder == "entries" else held.lines.values())
        names = [entry["id"] for entry in held] if holder == "entries" else list(held)
        for name, start, end in zip(names, starts, [*starts[1:], len(lines) + 1], strict=True):
            own = lines[start - 1 : end - 1]
            while own and own[-1].lstrip()[:1] in ("", "#") and len(own[-1]) - len(own[-1].lstrip()) <= 2:
                own.pop()
            text = textwrap.indent(textwrap.dedent("\n".join(own)), "  ")
            parts[slug(name)] = f"format: {FORMAT}\nkind: {kind}\n{holder}:\n{text}\n"
    return parts
