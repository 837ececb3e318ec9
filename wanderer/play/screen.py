"""What the full terminal shows for a Reply, as styled lines of a given width."""

from collections.abc import Iterator, Sequence
from itertools import groupby

import msgspec

from wanderer.engine.events import Event
from wanderer.engine.maps import Map
from wanderer.engine.questions import Question
from wanderer.engine.words import harmless, one_line
from wanderer.play.layout import GAP, Line, Row, line_width, run_on, table, width_of, wrap
from wanderer.play.ledger import LEDGER
from wanderer.play.map_drawing import drawn
from wanderer.play.passages import THE_END, Passage, default_label, is_roll, paragraphs, passages
from wanderer.play.session import Reply
from wanderer.play.strip import strip

# Lines that belong together. Blocks are a blank line apart, and a long Reply pauses between them.
Block = list[Line]


def story(reply: Reply, width: int, tight: bool = False) -> list[list[Block]]:
    """The blocks of a Reply's events, scene by scene. A Leg's scene begins with the road's strip.

    `tight` leaves out the facts under the strip, which the status bar also has.
    """
    scenes: list[list[Block]] = []
    for passage in passages(reply.events):
        if passage.fresh or not scenes:
            scenes.append([])
        if passage.opens_scene and reply.status:
            scenes[-1].append(strip(reply.status, width)[: 1 if tight else None])
        scenes[-1].append(_passage(passage, width))
    return scenes


def asking(question: Question | None, width: int, tight: bool = False) -> Block:
    if question is None:
        return paragraph(THE_END, "quiet", width)
    # Any lines ahead of the question itself say what is at stake.
    stakes, _, prompt = question.prompt.rpartition("\n")
    lines = (paragraph(stakes, "", width) if stakes else []) + paragraph(prompt, "prompt", width)
    if question.rows:
        lines += table([[("", one_line(cell)) for cell in row] for row in question.rows], width)
    if question.options:
        if question.rows and not tight:
            lines.append([])
        lines += _options(question, width, tight)
    if question.hint:
        lines += paragraph(question.hint, "quiet", width)
    if question.default and not any(option.id == question.default for option in question.options):
        # The prompt's own reminder has one line, which a suggested sentence may outrun.
        suggestion = wrap([("quiet", f"Enter: {default_label(question)}")], width - 3, hang=2)
        lines += suggestion if len(suggestion) > 1 else []
    return lines


def paragraph(text: str, style: str, width: int) -> Block:
    return _lines([(style, line) for line in harmless(text).split("\n")], width)


def _passage(passage: Passage, width: int) -> Block:
    if passage.events[0].type == "map":
        country = msgspec.convert(passage.events[0].data, Map)
        notes = "\n".join(place.note for place in country.places if place.note)
        if drawing := drawn(country, width):
            return drawing + (paragraph(notes, "quiet", width) if notes else [])
    heading = paragraph(passage.title.upper(), "heading", width) if passage.title else []
    if passage.kind in ("side", "camp"):
        runs = ([(e.tone, f" {one_line(e.text)}") for e in events] for events in paragraphs(passage))
        return heading + [line for run in runs for line in wrap(run, width, hang=2)]
    under = "  " if is_roll(passage.events[0]) else ""
    lines = heading
    for booked, run in groupby(enumerate(passage.events), key=lambda pair: pair[1].type == LEDGER):
        if booked:
            lines += _packed([event for _, event in run], width)
            continue
        told = [
            ("lead" if passage.kind == "lead" and number == 1 else event.tone, under * bool(number) + line)
            for number, event in run
            for line in _text_of(event)
        ]
        lines += _lines(told, width)
    return lines


def _packed(entries: Sequence[Event], width: int) -> Block:
    """A ledger's entries side by side. One that does not fit on the line starts the next."""
    lines: Block = []
    for entry in entries:
        text = one_line(entry.text)
        if lines and line_width(lines[-1]) + GAP + width_of(text) <= width:
            lines[-1] += [("", " " * GAP), (entry.tone, text)]
        else:
            lines += wrap([(entry.tone, text)], width, [("", "  ")], 4)
    return lines


def _text_of(event: Event) -> list[str]:
    text = harmless(event.text).strip("\n")
    if event.type == "note":
        return [f"Noted: {text}"]
    return text.split("\n") if text else []


def _lines(told: Sequence[tuple[str, str]], width: int) -> Block:
    lines: Block = []
    for is_table, run in groupby(told, key=lambda line: "\t" in line[1]):
        group = list(run)
        if is_table:
            rows = [[(style, cell.strip()) for cell in text.split("\t")] for style, text in group]
            lines += table(rows, width)
            continue
        for style, text in group:
            indent = min(len(text) - len(text.lstrip(" ")), width // 4)
            # Narration reads as prose. Mechanics are a list, whose items show by their hanging indent.
            hang = 2 if len(group) > 1 and style not in ("story", "lead") else 0
            lines += wrap([(style, text)], width, [("", " " * indent)], indent + hang)
    return lines


def _options(question: Question, width: int, tight: bool) -> Block:
    digits = len(str(len(question.options)))
    leads: list[Row] = []
    rows: list[Row] = []
    for number, option in enumerate(question.options, 1):
        mark = "*" if option.id == question.default else " "
        leads.append([("number", f"{mark}{number:>{digits}}"), ("", "  ")])
        rows.append([("", one_line(option.label)), *_details(option.detail)])
    columns = table(rows, width, leads)
    return min(columns, run_on(rows, width, leads), key=len) if tight else columns


def _details(detail: str) -> Iterator[tuple[str, str]]:
    return (("detail", one_line(cell)) for cell in detail.split("\t"))
