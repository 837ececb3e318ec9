"""Dice and shuffles, derived from the seed and what they are for, so that undo cannot fish for a reroll."""

import re
import struct
from collections.abc import Callable, Sequence
from hashlib import blake2b
from random import Random

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Question
from wanderer.engine.words import counted, listed

# Groups of like dice, each as (how many, sides), and the faces that each group showed.
Dice = Sequence[tuple[int, int]]
Faces = list[list[int]]
Roller = Callable[[str, Dice], Faces]

_SIXTEEN_WORDS = struct.Struct("<16I").unpack


def stream(seed: str, *purpose: object) -> Random:
    """A generator of its own for one purpose: drawing more from one never shifts another."""
    return Random(f"{seed}|{purpose}")


def seeded_roller(seed: str) -> Roller:
    """Adding a die to a group leaves its other faces as they were, so Favor is no reroll either."""

    def roll(purpose: str, dice: Dice) -> Faces:
        faces = []
        for group, (count, sides) in enumerate(dice):
            source = f"{seed}|{purpose}|{group}"
            words = _SIXTEEN_WORDS(blake2b(source.encode()).digest())
            while len(words) < count:
                words += _SIXTEEN_WORDS(blake2b(f"{source}|{len(words)}".encode()).digest())
            faces.append([word * sides // 2**32 + 1 for word in words[:count]])
        return faces

    return roll


def read_faces(line: str, dice: Dice) -> Faces:
    """Read the faces of real dice, in the order asked. A d10 shows its 10 as 0."""
    typed = [word for word in re.split(r"[\s,;+/]+", line) if word]
    needed = sum(count for count, _ in dice)
    if len(typed) != needed or not all(re.fullmatch(r"[0-9]{1,3}", word) for word in typed):
        raise Refused(f"Type {counted(needed, 'number')} on one line: {_described(dice)}.")
    numbers = iter(int(word) for word in typed)
    faces = []
    for count, sides in dice:
        group = [next(numbers) or (10 if sides == 10 else 0) for _ in range(count)]
        for face in group:
            if not 1 <= face <= sides:
                raise Refused(f"A d{sides} cannot show {face}. The order is {_described(dice)}.")
        faces.append(group)
    return faces


def dice_question(reason: str, dice: Dice) -> Question:
    def parse(line: str) -> str:
        if line.casefold() == "auto":
            return "auto"
        read_faces(line, dice)
        return line

    hint = "Type the faces in that order, or press Enter to have them rolled."
    if any(sides == 2 for _, sides in dice):
        hint += " For a d2, roll any die: odd is 1, even is 2."
    return Question(
        "dice", f"{reason}: roll {_described(dice)}.", (), "auto", hint=hint, parse=parse, facts=dice
    )


def _described(dice: Dice) -> str:
    return listed([f"{count}d{sides}" for count, sides in dice], "then")
