"""A story as Markdown that GitHub and Obsidian both show as meant."""

from collections.abc import Iterator

from wanderer.export.journal_charts import lines_of
from wanderer.export.journal_story import Block, Chapter, Story
from wanderer.export.markdown_text import escaped


def journal_markdown(story: Story) -> str:
    parts = [f"# {escaped(story.title)}", f"*{escaped(story.byline)}*", escaped(story.company)]
    for chapter in story.chapters:
        parts += _chapter(chapter)
    if story.people:
        people = (f"- **{escaped(p.name)}.** *{p.standing}.* {escaped(p.history)}" for p in story.people)
        parts += ["## Who You Met", "\n".join(people)]
    return "\n\n".join(filter(None, parts)) + "\n"


def _chapter(chapter: Chapter) -> Iterator[str]:
    if chapter.title:
        yield f"## {escaped(chapter.title)}"
    if chapter.route:
        yield f"*{escaped(chapter.route)}*"
    yield from map(_block, chapter.blocks)
    if lines := lines_of(chapter.tallies):
        first, last = chapter.tallies[0], chapter.tallies[-1]
        yield "### Along the road"
        rows = [
            f"| | {first.unit} {first.number} to {last.number} | First | Lowest | Last |",
            "|---" * 5 + "|",
        ]
        rows += [f"| {escaped(line.name)} | `{line.spark}` | {' | '.join(line.summary)} |" for line in lines]
        yield "\n".join(rows)


def _block(block: Block) -> str:
    text, lead = escaped(block.text), escaped(block.lead)
    if block.kind == "heading":
        return f"### {lead}: {text}"
    if block.kind == "break":
        return f"#### {text}" if text else "\\* \\* \\*"
    if block.kind == "fold":
        return "\n\n".join(
            ["<details><summary>The rolls</summary>", *map(_block, block.folded), "</details>"]
        )
    if block.kind == "note":
        return f"> **Note:** {text}"
    if block.kind == "death":
        return f"**† {text}**"
    if block.kind == "dice":
        return f"<sub>{text}</sub>"
    if block.kind in ("aside", "plan"):
        text = f"*{text}*" if text else ""
    stress = "*" if block.kind == "prose" else "**"
    said = f"{stress}{lead}{stress} {text}".strip() if lead else text
    return f"> {said}" if block.kind == "words" else said
