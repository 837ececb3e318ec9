"""The articles, plurals, tenses and capitals behind a grammar's modifiers."""

import re

from wanderer.engine.words import capital

_TAKES_AN = re.compile(
    r"hour|honest|hono[u]?r|heir|herb(?!i)|8|1[18](?:,?\d{3})*(?!\d)|x-|un(?:in|im|id)"
    r"|(?!e[uw]|onc?e\b|uni|unanim|u[bfkrstv][aeiou]|ukr)[aeiouàáâäåæèéêëìíîïòóôöøùúûü]"
)
_INITIALS = re.compile(r"[A-Z]{1,3}\b(?![ '’][A-Z])")
_SAME = "aircraft bison cattle clothes cod deer fish folk moose news offspring people salmon series sheep"
_PLURALS = {word: word for word in f"{_SAME} species swine trout".split()} | {
    "cactus": "cacti",
    "child": "children",
    "die": "dice",
    "foot": "feet",
    "fungus": "fungi",
    "goose": "geese",
    "louse": "lice",
    "mouse": "mice",
    "ox": "oxen",
    "person": "people",
    "quiz": "quizzes",
    "tooth": "teeth",
}
_PLURAL_ENDINGS = (
    (r"(?<!hu)(?<!sha)(?<!talis)(?<!cai)(?<!ger)(?<!\bro)man$", "men"),
    (r"(?:(?<=kni)|(?<=wi)|(?<=\bli))fe$", "ves"),
    (r"(?:(?<=[aeo]l)|(?<=[eo]a)|(?<=thie)|(?<=hoo)|(?<=war)|(?<=scar))f$", "ves"),
    (r"(?<=[^aeiou])y$", "ies"),
    (r"(?<=[a-z]{2}[sx])is$", "es"),
    (r"(?:(?<=[sxz])|(?<=[cs]h)(?<!stomach)(?<![nir]arch)(?<!\bloch)(?<!epoch))$", "es"),
    (r"(?:(?<=[tm]ato)|(?<=hero)|(?<=echo)|(?<=cargo)|(?<=cano)|(?<=quito)|(?<=pedo))$", "es"),
)
_PASTS = (
    "be:was begin:began bend:bent bite:bit break:broke bring:brought build:built buy:bought catch:caught "
    "come:came cut:cut dig:dug do:did draw:drew drink:drank drive:drove eat:ate fall:fell feed:fed feel:felt "
    "fight:fought find:found flee:fled fly:flew get:got give:gave go:went grow:grew have:had hear:heard "
    "hide:hid hit:hit hold:held keep:kept know:knew lead:led leave:left lose:lost make:made meet:met "
    "pay:paid put:put ride:rode run:ran say:said see:saw seek:sought sell:sold send:sent set:set shoot:shot "
    "sing:sang sink:sank sit:sat sleep:slept speak:spoke stand:stood steal:stole swim:swam take:took "
    "tell:told think:thought throw:threw wear:wore win:won write:wrote"
)
_PAST = dict(pair.split(":") for pair in _PASTS.split())
_LAST_WORD = re.compile(r"(?<![^\W\d_])[^\W\d_]+$")
_SMALL_WORDS = {"a", "an", "and", "at", "in", "of", "on", "or", "the", "to"}


def article(text: str) -> str:
    start = text.lstrip(" \"'“‘(*_")
    if not start:
        return text
    vowel = start[0] in "AEFHILMNORSX" if _INITIALS.match(start) else _TAKES_AN.match(start.lower())
    return f"{'an' if vowel else 'a'} {text}"


def plural(text: str) -> str:
    """The noun before "of" takes the plural, or else the last word."""
    head, of, rest = text.partition(" of ")
    last = _LAST_WORD.search(head)
    if last is None:
        return text and f"{head}s{of}{rest}"
    word = last[0].lower()
    changed = _PLURALS.get(word) or next(
        (re.sub(old, new, word) for old, new in _PLURAL_ENDINGS if re.search(old, word)), word + "s"
    )
    return head[: last.start()] + _cased(changed, last[0]) + of + rest


def first_plural(text: str) -> str:
    first, space, rest = text.partition(" ")
    return plural(first) + space + rest


def past(text: str) -> str:
    first, space, rest = text.partition(" ")
    word = first.lower()
    if not word or word in _PAST:
        changed = _PAST.get(word, "")
    elif re.fullmatch(r"(qu|[^aeiou])*[aeiou][^aeiouwxy]", word):
        changed = f"{word}{word[-1]}ed"
    else:
        changed = re.sub(r"(?<=[^aeiou])y$", "i", word).removesuffix("e") + "ed"
    return _cased(changed, first) + space + rest


def sentence_case(text: str) -> str:
    """An opening quotation mark is passed over."""
    start = len(text) - len(text.lstrip(" \"'“‘("))
    return text[:start] + capital(text[start:])


def title_case(text: str) -> str:
    first, *rest = text.split(" ")
    return " ".join([sentence_case(first), *(w if w in _SMALL_WORDS else sentence_case(w) for w in rest)])


def _cased(word: str, like: str) -> str:
    if len(like) > 3 and like.isupper():
        return word.upper()
    return (
        "".join(old if old.lower() == new else new for old, new in zip(like, word, strict=False))
        + word[len(like) :]
    )
