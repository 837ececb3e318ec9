"""What a typed line is: a look, a question, a remark, an idea, or nothing."""

from copy import copy

from wanderer.engine.library import Library
from wanderer.engine.questions import split_antecedent
from wanderer.story.reading.intent import deeds_in, idea_in
from wanderer.story.reading.lexicon import lexicon
from wanderer.story.reading.line import Line
from wanderer.story.reading.looking import ask, look, named, speakers, thing_named
from wanderer.story.reading.matching import (
    listed_fits,
)
from wanderer.story.reading.setting import Idea, Nothing, Reading, Remark, Setting
from wanderer.story.reading.words import ARTICLES, BREAK, HELPERS, JOINERS, Span, content, roots

_QUESTION_WORDS = roots("what why who whom whose where when which how whats wheres whos hows anything anyone")
_NEGATIVE_HELPERS = roots("isnt arent doesnt didnt wasnt")
# "Have Prue climb", "ask Prue to climb".
_DELEGATING = roots("have let get send ask tell make")
_SUBJECTS = roots("i we you he she it they there the this that these those any anyone anything")
# These look verbs are deeds as well, so a hidden way may be opened by one.
_HANDS_ON = roots("search feel touch taste count")
# And these are looks only when nothing more is said: "knock on the trough".
_TRYING = roots("test tap knock poke prod probe approach")
# Deeds that may be no more than getting near enough to look, and those that may be an experiment.
_NEARING = frozenset({"go", "enter", "crawl", "signal", "soothe", "praise", "take", "open", "probe", "lift"})
_DRASTIC = frozenset({"attack", "shoot", "steal", "burn", "wait", "swim", "run", "detour", "trade", "build"})
_TO_LEARN = roots("if whether what how who where why which")
_ANSWERS = roots("opinion advice news direction information name story hint tip thought detail")
_WILLING = roots("will would could can willing agree mind")
_TOLD_TO = roots("me us")
# Ways of looking that can also be done out loud, for somebody else.
_ALOUD = roots("read describe")
_TO_A_HEARER = roots("to aloud out them him her")
_SOME = roots("a an my our")


def read(text: str, setting: Setting, library: Library) -> Reading:
    text, it = split_antecedent(text)
    line = Line(text, setting, lexicon(library))
    if _impossible(line):
        return Nothing("impossible")
    who, addressed = _take_name(line)
    if addressed:
        return Remark(who, look(line).text if content(line.words) and thing_named(line) else "")
    if not line.words:
        return Nothing("nonsense")
    _drop_approach(line)
    if answer := _inquiry(line, text, who, it):
        return answer
    reading = idea_in(line, text, who, it)
    # "Could we swim?" is an idea if the card has that way, and otherwise a question.
    if line.proposed and line.asked and not (isinstance(reading, Idea) and (reading.way or reading.maybe)):
        seen = look(line)
        return seen if seen.text or not isinstance(reading, Idea) else reading
    return reading


def read_deed(text: str, setting: Setting, library: Library) -> Idea | None:
    """A line that is known to say what somebody does, so that watching is a deed too. None if it is not."""
    line = Line(text, setting, lexicon(library))
    if (
        not line.words
        or _impossible(line)
        or _is_question(line)
        or (line.drop_negated() and not line.verbs())
    ):
        return None
    return Idea(text, deeds=deeds_in(line), roots=line.words)


def _impossible(line: Line) -> bool:
    lists = [line.lexicon.impossible, *([] if line.setting.magic else [line.lexicon.magic])]
    found = [phrase for phrases in lists for phrase, _ in phrases.within(line.words)]
    return any(len(phrase) > 2 or not line.scene_words.issuperset(phrase) for phrase in found)


def _take_name(line: Line) -> tuple[str, bool]:
    """Take off the front of the line whoever of the crew it names, and say if they are only spoken to."""
    words = line.words
    asking = next(line.lexicon.asking.at(words, 0), None)
    if words[:2] == ["look", "at"] and len(words) == 3:
        asking = (("look", "at"), (0, 1))
    start = asking[1][-1] + 1 if asking else int(bool(words) and words[0] in _DELEGATING)
    start += words[start : start + 1] in (["to"], ["with"])
    for name in line.setting.crew:
        whole = list(line.lexicon.phrase(name))
        for called in filter(None, (whole, whole[:1])):
            if words[start : start + len(called)] == called:
                end = start + len(called)
                ordered = words[end : end + 1] == ["to"]
                hailed = words[end : end + 1] == [BREAK]
                line.drop_first(end + ordered)
                told = any(line.lexicon.phrase("tell me") == tuple(line.words[n : n + 2]) for n in (0, 1))
                chat = told or not line.words or _is_question(line) or (hailed and not line.verbs())
                return name, chat or (bool(asking) and not ordered)
            if "you" in words and [word for word in words if word != BREAK][-len(called) :] == called:
                return name, True
    return "", False


def _is_question(line: Line) -> bool:
    first, second = [*line.words, ""][:2]
    if line.proposed:
        return False
    if first in _QUESTION_WORDS:
        # "When it drains, run" is a plan.
        return line.asked or first not in ("when", "where") or second in HELPERS
    if first == "be":
        return line.asked
    if first in ("do", "hav", "have"):
        return line.asked or (second in _SUBJECTS and second not in ARTICLES and second != "it")
    return first in HELPERS or first in _NEGATIVE_HELPERS or line.asked


def _drop_approach(line: Line) -> None:
    """Make "walk over to the cart and look inside" a look at the cart, and so "tap it to see if it rings"."""
    words, lexicon = line.words, line.lexicon
    first, verb = next(lexicon.verbs.at(words, 0), ((), ()))[1], _later_inquiry(line)
    if not first or not verb or any(lexicon.looking.at(words, 0)):
        return
    at, rest = verb[0], range(verb[-1] + 1, len(words))
    following = words[rest[0]] if rest else ""
    if following == "for" or _goes_on_to_act(line, verb) or _is_request(line, verb):
        return
    before = copy(line)
    before.keep(range(at))
    # The first verb of "go up to her" is no climb, nor that of "knock on it" a blow.
    deeds = set(deeds_in(before)[words[0] == "go" or words[0] in _TRYING :])
    if not deeds <= _NEARING:
        experiment = words[at] in ("see", "check", "find") and following in _TO_LEARN and not deeds & _DRASTIC
        idea = idea_in(copy(line), "", "", "")
        if not experiment or (isinstance(idea, Idea) and idea.way):
            return
    line.keep([*verb, *content(words[:at], first), *rest])


def _later_inquiry(line: Line) -> Span:
    """Where a clause after the first begins with looking or asking."""
    words, lexicon = line.words, line.lexicon
    for at in range(1, len(words)):
        if words[at] not in _HANDS_ON and words[at - 1] in ("and", "then", "to", "go", BREAK):
            for _, span in (*lexicon.asking.at(words, at), *lexicon.looking.at(words, at)):
                return span
    return ()


def _inquiry(line: Line, text: str, who: str, it: str) -> Reading | None:
    words, lexicon = line.words, line.lexicon
    if (
        it
        and not content(words, (0,))
        and {"it", "them"} & {*words[1:]}
        and any(lexicon.looking.at(words, 0))
    ):
        return look(Line(it, line.setting, lexicon))
    if len(words) > 2 and words[1] == BREAK and named(line, (0,)) and (line.asked or not line.verbs()):
        return ask(line, ())
    if words[0] == "tell" and words[1:2] and words[1] in _TOLD_TO:
        return ask(line, (0, 1))
    deed = next(lexicon.verbs.at(words, 0), ((), ()))[1]
    asking = next(lexicon.asking.at(words, 0), ((), ()))[1]
    looking = next(lexicon.looking.at(words, 0), ((), ()))[1]
    verb = asking or looking
    if not verb and words[0] in _TRYING and len(words) > 1 and not JOINERS.intersection(words):
        idea, seen = idea_in(copy(line), text, who, it), look(line, (0,))
        gentle = not {"out", "down", "over", "off", "hole"}.intersection(words)
        if gentle and seen.about and isinstance(idea, Idea) and not (idea.wrong or _is_a_way(line, idea)):
            return seen
    if not verb:
        if not _is_question(line):
            return None
        # "Swim across?" is an idea with a doubt in it.
        if deed and words[0] not in HELPERS and words[0] not in _QUESTION_WORDS:
            line.proposed = True
            return None
        return ask(line, ()) if "you" in words and speakers(line) else look(line)
    if (len(deed) > len(verb) and deed[:2] != (0, 1) and not asking) or _goes_on_to_act(line, verb):
        return None
    if len(deed) > len(verb) and words[deed[-1]] != "for":
        return None
    requests = bool(asking) and _is_request(line, verb)
    fits = listed_fits(line)
    if (
        requests
        or words[0] in _HANDS_ON
        or _is_for_others(line, verb)
        or (fits and fits[0].plain and len(fits[0].places) > 2)
    ):
        idea = idea_in(line, text, who, it)
        if isinstance(idea, Idea) and (idea.way or (requests and (idea.maybe or "to" in words[2:]))):
            return idea
    return ask(line, verb) if asking else look(line, verb)


def _is_for_others(line: Line, verb: Span) -> bool:
    """As in "read it to them", or "describe an umbrella" where describing is what the card asks for."""
    rest = line.words[verb[-1] + 1 :]
    if line.words[0] in _ALOUD and _TO_A_HEARER.intersection(rest):
        return True
    deeds = {line.lexicon.phrase(deed) for way in line.setting.hidden for deed in way.deeds}
    return line.words[0] in _ALOUD and (line.words[0],) in deeds and bool(_SOME.intersection(rest[:1]))


def _is_a_way(line: Line, idea: Idea) -> bool:
    """Whether trying a thing is itself one of the card's ways, as sounding the ice may be."""
    meant = {idea.way, *idea.maybe}
    wordings = [wording for way in line.setting.listed if way.id in meant for wording in way.wordings]
    tries = any({*line.lexicon.phrase(one)[:1]} & (_TRYING | {"sound", "feel"}) for one in wordings)
    return tries or any(way.id == idea.way for way in line.setting.hidden)


def _goes_on_to_act(line: Line, verb: Span) -> bool:
    """As in "watch the heron and cross when it does"."""
    words, lexicon = line.words, line.lexicon
    return any(
        words[start - 1] in ("and", "then", BREAK)
        and not any(lexicon.looking.at(words, start))
        and not any(lexicon.asking.at(words, start))
        and (words[start + 1 :] not in ([], [BREAK]) or words[start] not in line.scene_words)
        for _, (start, *_) in line.verbs()
        if start > verb[-1] + 1
    )


def _is_request(line: Line, verb: Span) -> bool:
    """As in "ask her to wait" or "ask for the key", against "ask her how to cross"."""
    for at in range(verb[-1] + 1, len(line.words)):
        word = line.words[at]
        if word in _QUESTION_WORDS or word == "about":
            return False
        if word == "for":
            return not _ANSWERS.intersection(line.words[at:])
        if word == "to" and line.words[0] == "ask":
            return True
        if word == "if" and line.words[at + 1 : at + 2] in (["we"], ["i"]):
            return True
        # "If she wants to retire" asks for a fact, whatever "to" or "for" comes after.
        if word in ("if", "whether") and not _WILLING.intersection(line.words[at:]):
            return False
    return False
