"""How a campaign ends, told from what happened in it."""

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import counted
from wanderer.wasteland.campaign import Play, Walked
from wanderer.wasteland.character import Character
from wanderer.wasteland.gm.settings import gm_rules
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.terms import BROKEN, TRACKS


def tell_epilogue(play: Play) -> None:
    if not play.prose:
        return
    state = play.state
    share = state.met / state.begun
    opening = "lost" if not state.crew else "good" if share > 0.7 else "mixed" if share > 0.3 else "poor"
    roads = [fresh_line(play, f"epilogue_{opening}")]
    for chapter in state.chapters[-5:]:
        rule = "turned_back" if chapter.turned_back else chapter.ending
        roads.append(fresh_line(play, f"epilogue_{rule}", place=chapter.destination, contact=chapter.contact))
    people = []
    for feeling in ("helped", "wronged"):
        for memory in [m for m in state.memories if m.feeling == feeling and not m.settled][-2:]:
            people.append(fresh_line(play, f"epilogue_{feeling}", person=memory.name, deed=memory.deed))
    graves = [
        fresh_line(
            play, "epilogue_grave", who=grave.name, where=grave.where or "the roadside", cause=grave.cause
        )
        for grave in state.graves[-6:]
    ]
    fates = [_fate(play, character) for character in state.crew]
    paragraphs = [" ".join(roads), " ".join(people), " ".join(graves), *fates]
    play.say("epilogue", "\n\n".join(filter(None, paragraphs)), "story", title="Epilogue")


def end_or_go_on(play: Play, on_time: int) -> Asks[None]:
    """Asked before the epilogue, which retires everybody."""
    more = gm_rules(play.library).between.journeys
    options = [
        Option("end", "End the campaign here", "and hear what became of everyone"),
        Option("on", "Walk on", f"{counted(more, 'more Journey')} with this crew"),
    ]
    if (yield Question("campaign", "That is the whole road. Is it the end?", options, "end")) == "on":
        play.state.journeys += more
        play.then("between_journeys", on_time)
    else:
        play.then("tell_epilogue")


def crew_lost(play: Play) -> None:
    state = play.state
    if state.leg and state.leg.verdict is None:
        state.road.walked.append(Walked(state.leg.card.id, state.leg.card.title, "failed"))
    state.leg, state.visit, state.fight, state.falls = None, None, None, []
    play.say("crew_lost", "Nobody is left.", "bad")
    play.then("tell_epilogue")


def _fate(play: Play, character: Character) -> str:
    values = {"who": character.name, "pursuit": character.pursuit.rstrip(". ")}
    parts = [
        fresh_line(play, f"fate_{character.role}", **values),
        fresh_line(play, "pursuit_followed" if character.marks else "pursuit_neglected", **values),
    ]
    if scars := [track for track in TRACKS if character.tracks[track].floor == BROKEN]:
        parts.append(fresh_line(play, f"scar_{scars[0]}", **values))
    return " ".join(parts)


STEPS = (tell_epilogue, end_or_go_on, crew_lost)
