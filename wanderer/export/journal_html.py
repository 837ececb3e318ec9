"""A story as one web page that needs no other file."""

from jinja2 import Environment, PackageLoader, StrictUndefined

from wanderer.export import journal_charts
from wanderer.export.journal import Story


def journal_html(story: Story) -> str:
    pages = Environment(
        loader=PackageLoader("wanderer.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    return pages.get_template("journal.html").render(story=story, charts=journal_charts)
