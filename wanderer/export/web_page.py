"""Filling a template from `templates/`. Every value is escaped."""

from functools import cache

from jinja2 import Environment, PackageLoader, StrictUndefined


def web_page(template: str, **values: object) -> str:
    return _pages().get_template(template).render(values)


@cache
def _pages() -> Environment:
    return Environment(
        loader=PackageLoader("wanderer.export"),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
