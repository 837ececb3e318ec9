"""What a typed line is: a look, a question, a remark, an idea, or nothing."""

from wanderer.engine.library import Library
from wanderer.engine.questions import split_antecedent
from wanderer.story.reading.lexicon import lexicon
from wanderer.story.reading.line import Line
from wanderer.story.reading.looking import ask, look, named, speakers, thing_named
from wanderer.story.reading.matching import (
    HARMFUL_DEEDS,
    IDLE_DEEDS,
    listed_fits,
    negative_opening,
    opening,
)
from wanderer.story.reading.setting import Idea, Look, Nothing, Reading, Remark, Setting
from wanderer.story.reading.words import ARTICLES, BREAK, HELPERS, JOINERS, Span, content, roots

_QUESTION_WORDS = roots("what why who whom whose where when which how whats wheres whos hows anything anyone")
_NEGATIVE_HELPERS = roots("isnt arent doesnt didnt wasnt")
# "Have Prue climb", "ask Prue to climb".
_DELEGATING = roots("have let get send ask tell make")
_SUBJECTS = roots("i we you he she it they there the this that these those any anyone anything")
# These look verbs are deeds as well, so a hidden way may be opened by one.
_HANDS_ON = roots("search feel touch taste count")
_TOLD_TO = roots("me us")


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
    if answer := _inquiry(line, text, who, it):
        return answer
    reading = _idea(line, text, who, it)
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
    return Idea(text, deeds=_deeds(line), roots=line.words)


def _deeds(line: Line) -> list[str]:
    return list(dict.fromkeys(line.lexicon.classes[verb][0] for verb, _ in _main_first(line, line.verbs())))


def _impossible(line: Line) -> bool:
    lists = [line.lexicon.impossible, *([] if line.setting.magic else [line.lexicon.magic])]
    found = [phrase for phrases in lists for phrase, _ in phrases.within(line.words)]
    return any(len(phrase) > 2 or not line.scene_words.issuperset(phrase) for phrase in found)


def _take_name(line: Line) -> tuple[str, bool]:
    """Take off the front of the line whoever of the crew it names, and say if they are only spoken to."""
    words = line.words
    asking = next(line.lexicon.asking.at(words, 0), None)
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
                chat = not line.words or _is_question(line) or (hailed and not line.verbs())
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
    if first in ("do", "hav", "have"):
        return line.asked or (second in _SUBJECTS and second not in ARTICLES and second != "it")
    return first in HELPERS or first in _NEGATIVE_HELPERS or line.asked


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
    if requests or words[0] in _HANDS_ON or (fits and fits[0].plain and len(fits[0].places) > 2):
        idea = _idea(line, text, who, it)
        if isinstance(idea, Idea) and (idea.way or (requests and (idea.maybe or "to" in words[2:]))):
            return idea
    return ask(line, verb) if asking else look(line, verb)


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
        if word == "for" or (word == "to" and line.words[0] == "ask"):
            return True
        if word == "if" and line.words[at + 1 : at + 2] in (["we"], ["i"]):
            return True
    return False


def _idea(line: Line, text: str, who: str, it: str) -> Idea | Look | Nothing:
    setting, lexicon = line.setting, line.lexicon
    if undone := next((way for way in setting.hidden if negative_opening(line, way)), None):
        return Idea(text, who, undone.id)
    said = {lexicon.phrase(text), tuple(word for word in line.words if word != BREAK)}
    if same := [way.id for way in setting.listed if said.intersection(map(lexicon.phrase, way.wordings))]:
        return Idea(text, who, same[0])
    if line.drop_negated() and not (line.verbs() and content(line.words)):
        return Nothing("negated")
    written = {word for way in setting.hidden for deed in way.deeds for word in lexicon.phrase(deed)}
    written |= {word for way in setting.listed for one in way.wordings for word in lexicon.phrase(one)}
    if any(len(idle) > 1 or idle[0] not in written for idle, _ in lexicon.idle.within(line.words)):
        return Nothing("idle")
    verbs = line.verbs()
    deeds = _deeds(line)
    idea = Idea(text, who, deeds=deeds, roots=line.words, thing=thing_named(line))
    fits = listed_fits(line)
    for way in setting.hidden:
        places = opening(line, way, it)
        if places and not (fits and fits[0].plain and places <= fits[0].places):
            idea.way = way.id
            return idea
    _weigh_wrong(line, idea)
    if fits and fits[0].plain and not (fits[1:] and fits[1].share > fits[0].share - 0.2):
        idea.way = fits[0].id
    idea.maybe = [fit.id for fit in fits[:2]]
    places = set(content(line.words))
    if len(places) == 1 and (idea.thing or deeds[:1] == ["use"]) and not fits:
        idea.deeds = deeds = []
    if deeds == ["use"] and len(places) <= 3 and idea.thing:
        idea.deeds = deeds = []
    if not (deeds or idea.thing or fits):
        return Nothing("nonsense")
    strange = sum(not line.knows(line.words[at]) for at in places)
    aimless = bool(deeds) and deeds[0] in IDLE_DEEDS | HARMFUL_DEEDS
    leads = bool(verbs) and verbs[0][1][0] <= min(places, default=0) + 1
    idea.earnest = bool(deeds) and leads and not aimless and strange * 4 < len(places) and len(line.words) > 1
    return idea


def _main_first(line: Line, verbs: list[tuple[tuple[str, ...], Span]]) -> list[tuple[tuple[str, ...], Span]]:
    """The verbs that begin the line or a clause of it, each in its longest form. Failing those, any."""
    longest = {span[0]: (verb, span) for verb, span in reversed(verbs)}
    ordered = [longest[start] for start in sorted(longest)]
    leading = [
        (verb, span)
        for verb, span in ordered
        if (verb, span) == ordered[0] or line.words[span[0] - 1] in JOINERS | {BREAK, "to", "by"}
    ]
    # "Use the pole to vault" and "go and dig" are about their second verbs.
    return sorted(leading, key=lambda found: line.lexicon.classes[found[0]][0] in ("use", "go", "take"))


def _weigh_wrong(line: Line, idea: Idea) -> None:
    """Violence is a wrong when it is done to somebody, and theft when there is somebody to steal from."""
    cast = line.setting.people
    for verb, span in line.verbs():
        # "Knock out" is one thing for a prop and another for a person.
        deed = next((name for name in line.lexicon.classes[verb][:2] if name in HARMFUL_DEEDS), None)
        if deed is None or line.lexicon.classes[verb][0] not in idea.deeds:
            continue
        end = next((at for at in range(span[0], len(line.words)) if line.words[at] in JOINERS), 99)
        objects = [at for at in range(span[0] + 1, min(end, span[0] + 5)) if at not in span]
        target = named(line, objects) or (
            named(line, range(span[0])) if not content(line.words[span[-1] + 1 :]) else None
        )
        person = target[0].person if target else None
        if deed == "steal" and (target or cast):
            idea.wrong, idea.victim = "theft", (person or cast[0]).key if cast else ""
        elif target:
            # Whoever is here will remember what was done to their ox, or their neighbor.
            idea.wrong, idea.victim = "violence", (person or cast[0]).key if cast else ""
        if idea.wrong:
            idea.deeds = [deed]
            idea.thing = target[0].name if target and deed != "steal" else idea.thing
            return
