"""Checks and results in a few words."""

from wanderer.export.deck import rulings
from wanderer.wasteland.components.measures import Check


def check_words(check: Check) -> str:
    return f"{check.attribute.title()}{f' ({check.skill.title()})' if check.skill else ''} DT {check.dt}"


def with_goods(text: str, verb: str, goods: str, change: str = "") -> str:
    effects = rulings(goods and f"{verb} {goods}", change)
    return f"{text} ({effects})".lstrip() if effects else text
