"""The player's words in the GM's mouth."""

import re

_TURNED = {
    "i am": "you are", "i was": "you were", "i'm": "you're", "i've": "you've", "i": "you", "we": "you",
    "my": "your", "our": "your", "me": "you", "us": "you", "myself": "yourself", "ourselves": "yourselves",
}  # fmt: skip
_FIRST_PERSON = re.compile(rf"(?<![\w#'’])({'|'.join(_TURNED)})(?![\w#'’])", re.IGNORECASE)


def as_the_gm_says(typed: str) -> str:
    """The player's "my sister" is the GM's "your sister"."""
    turned = _FIRST_PERSON.sub(lambda word: _TURNED.get(word[0].lower(), word[0]), typed)
    return re.sub(r"^(A|An|The|To)\b", lambda word: word[0].lower(), turned.rstrip(". "))
