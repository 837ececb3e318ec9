"""How a campaign ends, told from what happened in it."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.wasteland.campaign import Play, Walked
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.terms import BROKEN, TRACKS


def tell_epilogue(play: Play) -> None:
    if not play.prose:
        return
    state = play.state
    lines = _Lines(play)
    share = state.met / state.begun
    opening = "lost" if not state.crew else "good" if share > 0.7 else "mixed" if share > 0.3 else "poor"
    roads = [lines.say(f"epilogue_{opening}")]
    for chapter in state.chapters[-5:]:
        rule = "turned_back" if chapter.turned_back else chapter.ending
        roads.append(lines.say(f"epilogue_{rule}", place=chapter.destination, contact=chapter.contact))
    people = []
    for feeling in ("helped", "wronged"):
        for memory in [m for m in state.memories if m.feeling == feeling and not m.settled][-2:]:
            people.append(lines.say(f"epilogue_{feeling}", person=memory.name, deed=memory.deed))
    graves = [
        lines.say("epilogue_grave", who=grave.name, where=grave.where or "the roadside", cause=grave.cause)
        for grave in state.graves[-6:]
    ]
    fates = [_fate(lines, character) for character in state.crew]
    paragraphs = [" ".join(roads), " ".join(people), " ".join(graves), *fates]
    play.say("epilogue", "\n\n".join(filter(None, paragraphs)), "story", title="Epilogue")


def end_or_go_on(play: Play, on_time: int) -> Asks[None]:
    options = [Option("end", "End the campaign here"), Option("on", "Walk on")]
    if (yield Question("campaign", "That is the whole road. Is it the end?", options, "end")) == "on":
        play.state.journeys += gm_rules(play.library).between.journeys
        play.then("between_journeys", on_time)


def crew_lost(play: Play) -> None:
    state = play.state
    if state.leg and state.leg.verdict is None:
        state.road.walked.append(Walked(state.leg.card.id, state.leg.card.title, "failed"))
    state.leg, state.visit, state.fight, state.falls = None, None, None, []
    play.say("crew_lost", "Nobody is left.", "bad")
    play.then("tell_epilogue")


class _Lines:
    """Draws from the epilogue's rules without using the same wording twice."""

    def __init__(self, play: Play) -> None:
        self.play = play
        self.used: set[str] = set()

    def say(self, rule: str, **values: str) -> str:
        play, blanks = self.play, dict.fromkeys(values, "")
        for attempt in range(40):
            purpose = (play.state.begun, len(self.used), attempt)
            if (wording := play.phrase(f"#{rule}#", purpose, blanks)) not in self.used:
                break
        self.used.add(wording)
        return play.phrase(f"#{rule}#", purpose, values)


def _fate(lines: _Lines, character: Character) -> str:
    values = {"who": character.name, "pursuit": character.pursuit.rstrip(". ")}
    parts = [
        lines.say(f"fate_{character.role}", **values),
        lines.say("pursuit_followed" if character.marks else "pursuit_neglected", **values),
    ]
    if scars := [track for track in TRACKS if character.tracks[track].floor == BROKEN]:
        parts.append(lines.say(f"scar_{scars[0]}", **values))
    return " ".join(parts)


STEPS = (tell_epilogue, end_or_go_on, crew_lost)
