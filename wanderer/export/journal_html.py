"""A story as one web page that needs no other file."""

from wanderer.export import journal_charts
from wanderer.export.journal_story import Story
from wanderer.export.web_page import web_page


def journal_html(story: Story) -> str:
    return web_page("journal.html", story=story, charts=journal_charts)
