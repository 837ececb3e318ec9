"""The kinds of question that building a crew needs."""

import re
from collections.abc import Collection, Mapping, Sequence

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, named_option, no_such_option
from wanderer.engine.words import listed
from wanderer.wasteland.names import checked_name
from wanderer.wasteland.settings import LARGEST_CREW

_SIZES = ("one", "two", "three", "four", "five", "six")[:LARGEST_CREW]
_LONGEST_LABEL_WORDS = 4


def ask_size() -> Asks[int]:
    notes = {"one": "nobody to share the work", "four": "what the road is measured for", "six": "many mouths"}
    options = [Option(size, size.title(), notes.get(size, "")) for size in _SIZES]
    return _SIZES.index((yield Question("crew_size", "How many are in the crew?", options, "four"))) + 1


def ask_name(prompt: str, default: str, taken: Collection[str]) -> Question:
    def parse(line: str) -> str:
        name = checked_name((), line)
        if name.casefold() in map(str.casefold, taken):
            raise Refused(f"The name {name} is spoken for. Choose another.")
        return name

    return Question("name", prompt, (), default, parse=parse)


def ask_any(
    key: str,
    prompt: str,
    options: Sequence[Option],
    default: Sequence[str],
    most: int,
    taken: Sequence[Option] = (),
    like: Mapping[str, str] = {},
) -> Asks[list[str]]:
    """Options on one line, by number, name or a word `like` one. Those `taken` may be named again."""
    menu = Question(key, prompt, options, " ".join(default))

    def parse(line: str) -> str:
        line = re.sub(r"\w+", lambda word: like.get(word[0].casefold(), word[0]), line)
        named = _named_options(menu, line, taken)
        chosen = [id for id in named if all(id != option.id for option in taken)]
        if not chosen:
            raise Refused(f"You have that already. Choose {most} more.")
        if len(chosen) > most:
            raise Refused(f"That is {len(chosen)}. Choose {most}.")
        return "\n".join(chosen)

    def claims(line: str) -> bool:
        # A Road Book is not the command `road`.
        return any(" " in o.label and line.casefold().startswith(o.label.casefold()) for o in options)

    hint = "Type numbers or names, on one line." if most > 1 else ""
    return (yield replace(menu, hint=hint, parse=parse, claims=claims)).split("\n")


def ask_several(
    key: str,
    prompt: str,
    options: Sequence[Option],
    liked: Sequence[str],
    count: int,
    like: Mapping[str, str] = {},
) -> Asks[list[str]]:
    """Exactly `count` options in order, at once or a few at a time. The default takes the `liked` first."""
    chosen: list[str] = []
    labels = {option.id: option.label for option in options}
    while (left := min(count, len(options)) - len(chosen)) > 0:
        rest = [option for option in options if option.id not in chosen]
        if len(rest) == 1:
            return [*chosen, rest[0].id]
        default = [id for id in dict.fromkeys((*liked, *labels)) if id in labels and id not in chosen][:left]
        so_far = f" So far: {listed([labels[id] for id in chosen])}. Choose {left} more." if chosen else ""
        chosen += yield from ask_any(
            key, prompt + so_far, rest, default, left, [o for o in options if o.id in chosen], like
        )
    return chosen


def _named_options(menu: Question, line: str, taken: Sequence[Option]) -> list[str]:
    again = {name.casefold(): option.id for option in taken for name in (option.id, option.label)}
    words = re.findall(r"[^\s,;&+]+", line)
    chosen: list[str] = []
    while words:
        # The longest run of words first, since a label may have several.
        for length in range(min(len(words), _LONGEST_LABEL_WORDS), 0, -1):
            name = " ".join(words[:length])
            if id := again.get(name.casefold()) or named_option(menu, name):
                chosen.append(id)
                break
        else:
            if words[0].casefold() not in ("and", "then", "but"):
                raise no_such_option(menu.options, words[0])
        del words[:length]
    if not chosen:
        raise no_such_option(menu.options, line)
    if len(set(chosen)) < len(chosen):
        raise Refused("Choose each only once.")
    return chosen
