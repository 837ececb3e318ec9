"""What the full terminal shows for a Reply, as styled lines of a given width."""

from collections.abc import Iterator, Sequence
from itertools import groupby

from wanderer.engine.events import Event
from wanderer.engine.questions import Question
from wanderer.engine.words import harmless, one_line
from wanderer.play.layout import Line, Row, table, wrap
from wanderer.play.passages import THE_END, Passage, default_label, is_roll, passages
from wanderer.play.session import Reply
from wanderer.play.strip import strip

# Lines that belong together. Blocks are a blank line apart, and a long Reply pauses between them.
Block = list[Line]


def story(reply: Reply, width: int) -> tuple[list[Block], list[Block]]:
    """The blocks of a Reply's events: those before a new scene, and those from its strip on."""
    before: list[Block] = []
    scene: list[Block] = []
    for passage in passages(reply.events):
        if passage.opens_scene and reply.status:
            scene.append(strip(reply.status, width))
        (scene or before).append(_passage(passage, width))
    return before, scene


def asking(question: Question | None, width: int) -> Block:
    if question is None:
        return paragraph(THE_END, "quiet", width)
    lines = paragraph(question.prompt, "prompt", width)
    if question.rows:
        lines += table([[("", one_line(cell)) for cell in row] for row in question.rows], width)
    if question.options:
        if question.rows:
            lines.append([])
        lines += _options(question, width)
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
    heading = paragraph(passage.title.upper(), "heading", width) if passage.title else []
    under = "  " if is_roll(passage.events[0]) else ""
    told = [
        (event.tone, under + line if number else line)
        for number, event in enumerate(passage.events)
        for line in _text_of(event)
    ]
    return heading + _lines(told, width)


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
            hang = 2 if len(group) > 1 and style != "story" else 0
            lines += wrap([(style, text)], width, [("", " " * indent)], indent + hang)
    return lines


def _options(question: Question, width: int) -> Block:
    digits = len(str(len(question.options)))
    leads: list[Row] = []
    rows: list[Row] = []
    for number, option in enumerate(question.options, 1):
        mark = "*" if option.id == question.default else " "
        leads.append([("number", f"{mark}{number:>{digits}}"), ("", "  ")])
        rows.append([("", one_line(option.label)), *_details(option.detail)])
    return table(rows, width, leads)


def _details(detail: str) -> Iterator[tuple[str, str]]:
    return (("detail", one_line(cell)) for cell in detail.split("\t"))
