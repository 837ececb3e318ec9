"""What a line proposes to do: which way it is, whom it wrongs, and whether it is meant in earnest."""

from collections.abc import Sequence

from wanderer.story.reading.line import Line
from wanderer.story.reading.looking import named, thing_named
from wanderer.story.reading.matching import (
    HARMFUL_DEEDS,
    IDLE_DEEDS,
    Fit,
    listed_fits,
    negative_opening,
    opening,
)
from wanderer.story.reading.records import terms
from wanderer.story.reading.setting import Idea, Listed, Nothing
from wanderer.story.reading.words import (
    ARTICLES,
    BREAK,
    FILLER,
    JOINERS,
    PARTICLES,
    Phrase,
    Span,
    content,
    roots,
)

# The deed of a verb that the lexicon lacks.
UNKNOWN_DEED = "attempt"
# These are plainly meant to get a crew on. Any other deed has to say what it is for.
_PURPOSEFUL = frozenset(
    terms(
        "go, detour, run, climb, jump, swim, crawl, follow, float, dig, lift, pull, push, build, mend, tie, "
        "trade, persuade, lie, threaten, scare, soothe, lure, hide, sneak, wait, help, heal, probe, "
        "challenge, apologize, promise"
    )
)
_PURPOSE = roots("so across over through past toward around")
_MOVING_ON = roots("go walk move keep carry press on away going")
# "There is no ferry" says how things are, and forbids nothing.
_STATED_OF = roots("there theres he she it they this that")


def deeds_in(line: Line) -> list[str]:
    return list(dict.fromkeys(line.lexicon.classes[verb][0] for verb, _ in _main_first(line, line.verbs())))


def idea_in(line: Line, text: str, who: str, it: str) -> Idea | Nothing:
    setting, lexicon = line.setting, line.lexicon
    if undone := next((way for way in setting.hidden if negative_opening(line, way)), None):
        return Idea(text, who, undone.id)
    said = {lexicon.phrase(text), tuple(word for word in line.words if word != BREAK)}
    if same := [way.id for way in setting.listed if said.intersection(map(lexicon.phrase, way.wordings))]:
        return Idea(text, who, same[0])
    opener = _opening_clause(line)
    if opener and opener.exact:
        return Idea(text, who, maybe=[opener.id])
    refusals = _refusals(line)
    stated = bool(_STATED_OF.intersection(line.words[:1]))
    negated = line.drop_negated()
    if negated and stated and not deeds_in(line):
        return Nothing("opinion")
    if negated and not (line.verbs() and content(line.words)):
        return Idea(text, who, maybe=refusals, faint=True) if refusals else Nothing("negated")
    written = {word for way in setting.hidden for deed in way.deeds for word in lexicon.phrase(deed)}
    written |= {word for way in setting.listed for one in way.wordings for word in lexicon.phrase(one)}
    # An insult is idle, unless it is to draw somebody off.
    excused = _in_order_to(line)
    if any(
        len(idle) > 1 or not (excused or idle[0] in written) for idle, _ in lexicon.idle.within(line.words)
    ):
        return Nothing("idle")
    verbs = line.verbs()
    deeds = deeds_in(line)
    if HARMFUL_DEEDS.intersection(deeds[:1]) and line.words[1:] in [
        [*lexicon.phrase(name)] for name in setting.crew
    ]:
        return Nothing("idle")
    idea = Idea(text, who, deeds=deeds, roots=line.words, thing=thing_named(line))
    idea.heard = bool(setting.people or setting.answers) or _tells_of_people(line)
    fits = listed_fits(line)
    for way in setting.hidden:
        places = opening(line, way, it)
        if places and not (fits and fits[0].plain and places <= fits[0].places):
            idea.way = way.id
            return idea
    _weigh_wrong(line, idea)
    # What is left of "tell him nothing" may be the very opposite of what was meant.
    plain = bool(fits) and (fits[0].plain or _is_short_for(line, fits))
    if plain and not negated and not (fits[1:] and fits[1].share > fits[0].share - 0.2):
        idea.way = fits[0].id
    idea.maybe = [*dict.fromkeys([*refusals, *(fit.id for fit in fits)])][:2]
    idea.faint = negated or not any(fit.same_deed for fit in fits)
    if opener and not idea.way:
        idea.maybe, idea.faint = [opener.id], negated
        return idea
    places = set(content(line.words))
    if len(places) == 1 and (idea.thing or deeds[:1] == ["use"]) and not fits:
        idea.deeds = deeds = []
    if deeds == ["use"] and len(places) <= 3 and idea.thing:
        idea.deeds = deeds = []
    if not (deeds or idea.thing or fits):
        return Nothing("nonsense")
    if not verbs and _begins_with_a_verb(line):
        idea.deeds = [UNKNOWN_DEED]
    idea.earnest = _in_earnest(line, deeds)
    return idea


def _opening_clause(line: Line) -> Listed | None:
    """The way that a line begins by saying, and then only gives a reason for or moves on from."""
    words = line.words
    end = next((at for at, word in enumerate(words) if word in (BREAK, "and", "because")), 0)
    rest = [word for word in words[end:] if word not in (BREAK, "and")]
    if not rest or not (rest[0] in ("to", "because") or _MOVING_ON.issuperset(rest)):
        return None
    said = tuple(words[:end])
    return next((w for w in line.setting.listed if said in map(line.lexicon.phrase, w.wordings)), None)


def _is_short_for(line: Line, fits: Sequence[Fit]) -> bool:
    """Whether the line is one way's own verb and a pronoun, as "hire it" is for "Hire the trap"."""
    pointed = {"it", "him", "her", "them"}.intersection(line.words[1:2])
    return bool(pointed) and len(fits) == 1 and fits[0].same_deed and fits[0].share == 1


def _refusals(line: Line) -> list[str]:
    """The listed ways that are themselves a not-doing, and so may be what a negation means."""
    lexicon = line.lexicon
    if not any(lexicon.negating.within(line.words)):
        return []
    near, found = {fit.id for fit in listed_fits(line)}, []
    for way in line.setting.listed:
        wordings = [lexicon.phrase(wording) for wording in way.wordings]
        refuses = any(
            verb in lexicon.deeds["refuse"] for one in wordings for verb, _ in lexicon.verbs.at(one, 0)
        )
        if refuses or (way.id in near and any(any(lexicon.negating.within(one)) for one in wordings)):
            found.append(way.id)
    return found[:2]


def _in_order_to(line: Line) -> bool:
    return any(span[0] and line.words[span[0] - 1] == "to" for _, span in line.verbs())


def _begins_with_a_verb(line: Line) -> bool:
    first, second = [*line.words, ""][:2]
    return first not in FILLER and (
        second in ARTICLES or second in PARTICLES or second in ("it", "him", "them")
    )


def _in_earnest(line: Line, deeds: Sequence[str]) -> bool:
    """Whether it reads as a plan: it leads with a deed, in words that are known, and has a purpose."""
    words, places = line.words, content(line.words)
    starts = [span[0] for _, span in line.verbs()]
    if not deeds or len(words) < 2 or starts[0] > min(places, default=0) + 1:
        return False
    if deeds[0] in IDLE_DEEDS | HARMFUL_DEEDS:
        return False
    if sum(not line.knows(words[at]) for at in places) * 4 >= len(places):
        return False
    plain = len(places) > 1 and _PURPOSEFUL.intersection(deeds)
    return _in_order_to(line) or bool(plain or _PURPOSE.intersection(words))


def _main_first(line: Line, verbs: list[tuple[Phrase, Span]]) -> list[tuple[Phrase, Span]]:
    """The verbs that begin the line or a clause of it, each in its longest form. Failing those, any."""
    longest = {span[0]: (verb, span) for verb, span in reversed(verbs)}
    ordered = [longest[start] for start in sorted(longest)]
    leading = [
        (verb, span)
        for verb, span in ordered
        if (verb, span) == ordered[0] or line.words[span[0] - 1] in JOINERS | {BREAK, "to", "by"}
    ]
    # "Use the pole to vault", "go and dig" and "offer to mend it" are about their second verbs.
    return sorted(leading, key=lambda found: _only_leads_in(line, *found))


def _only_leads_in(line: Line, verb: Phrase, span: Span) -> bool:
    offers_to = line.words[span[0] : span[0] + 2] == [*line.lexicon.phrase("offer to")]
    return offers_to or line.lexicon.classes[verb][0] in ("use", "go", "take")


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
        # In "shoot her ox", it is not she who is shot.
        if deed != "steal" and target and target[0].person and _is_livestock(line, objects):
            target = None
        person = target[0].person if target else None
        if deed == "steal" and (target or cast):
            idea.wrong, idea.victim = "theft", (person or cast[0]).key if cast else ""
        elif target or (cast and _is_livestock(line, objects)):
            # Whoever is here will remember what was done to their ox, or their neighbor.
            idea.wrong, idea.victim = "violence", (person or cast[0]).key if cast else ""
            # With a thing, the blow falls on it, and the victim only looks on.
            idea.thing = "" if person else target[0].words[0] if target else idea.thing
        if idea.wrong:
            idea.deeds = [deed]
            return


def _is_livestock(line: Line, places: Sequence[int]) -> bool:
    words = [line.words[at] for at in places if at < len(line.words)]
    return any(word in line.lexicon.livestock and word in line.scene_words for word in words)


def _tells_of_people(line: Line) -> bool:
    told = line.lexicon.phrase(line.setting.situation)
    return any(somebody.intersection(told) for somebody in line.lexicon.somebody.values())
