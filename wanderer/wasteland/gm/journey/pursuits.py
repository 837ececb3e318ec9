"""Each character's Pursuit as a thread: which one tells it, where it leads next, and whose turn it is."""

from wanderer.engine.words import stem, stems
from wanderer.story.conditions import Line
from wanderer.wasteland.cards.scene import COPY, SEEKER, Thread, all_threads
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.pursuits import themes_in_order, whom_it_seeks
from wanderer.wasteland.gm.circumstances import scope_of, threads_of
from wanderer.wasteland.gm.crew.bonds import own_facts, set_fact
from wanderer.wasteland.gm.crew.casting import keep_part, seeker_of
from wanderer.wasteland.gm.journey.country import places_named
from wanderer.wasteland.gm.situation import verbatim
from wanderer.wasteland.gm.threads import begin_thread, end_thread, thread_lines
from wanderer.wasteland.state.campaign import Stage


def tend_pursuits(stage: Stage) -> None:
    """Close the threads of the dead and of Pursuits given up, and begin one for whoever has none."""
    state = stage.state
    for thread in _open(stage):
        who = seeker_of(stage, thread.id)
        if who is None or (
            state.world.entities[thread.id].name != who.pursuit and not answered(stage, thread)
        ):
            end_thread(stage, thread.id)
    for who in state.crew:
        if (held := thread_of(stage, who)) or (held := _begin(stage, who)):
            places = places_named(who)
            named = state.country and any(town.name in places for town in state.country.towns)
            state.world.entities[held.id].facts["town"] = "away" if named else "none"


def threads_held(stage: Stage, who: Character) -> list[Thread]:
    """Those that they have finished, and then the one in hand."""
    return [thread for thread in _open(stage) if seeker_of(stage, thread.id) is who]


def thread_of(stage: Stage, who: Character) -> Thread | None:
    entities = stage.state.world.entities
    return next((t for t in threads_held(stage, who)[::-1] if entities[t.id].name == who.pursuit), None)


def answered(stage: Stage, thread: Thread) -> bool:
    return "outcome" in thread.facts and scope_of(stage).within(thread.id).values("outcome") != (
        thread.facts["outcome"][0],
    )


def next_lead(stage: Stage, who: Character) -> Line | None:
    """Where a detour would take them now, if anywhere."""
    if (thread := thread_of(stage, who)) is None:
        return None
    scope = scope_of(stage).within(thread.id)
    return next((line for line in thread.leads if scope.holds(line.when)), None)


def clue_for(stage: Stage, who: Character) -> str:
    """The next lead in words, to follow "word of"."""
    thread, lead = thread_of(stage, who), next_lead(stage, who)
    if thread and lead:
        return "".join(thread_lines(stage, thread, [lead]))
    return stage.phrase("#clue#", stage.state.legs_begun)


def pursuit_owner(stage: Stage) -> Character:
    """Whose Pursuit Leg is on this road: whoever the Journey names, or the one whose turn it was."""
    state, file = stage.state, stage.state.this_journey.file
    named = [c for c in state.crew if file and c.name.casefold() == file.pursuit_of.casefold()]
    named = named or [c for c in state.crew if tally(stage, c, "leg") == state.begun]
    return named[0] if named else state.crew[(state.begun - 1) % len(state.crew)]


def open_pursuits(stage: Stage) -> None:
    """On setting out. The Leg's owner is settled now, because its card is chosen by their theme."""
    tend_pursuits(stage)
    # The rulebook's rotation: not the same character two Journeys running, if anybody else has a lead.
    for who in sorted(in_turn(stage), key=lambda who: 0 < tally(stage, who, "leg") == stage.state.begun - 1)[
        :1
    ]:
        set_fact(stage, who.id, "leg", str(stage.state.begun))
        set_fact(stage, pursuit_owner(stage).id, "offered", str(stage.state.begun))


def in_turn(stage: Stage) -> list[Character]:
    """Those with a lead: first whoever has had fewest detours, and of those, has waited longest."""
    state = stage.state

    def claim(who: Character) -> tuple[bool, int, int]:
        offered = tally(stage, who, "offered")
        # Refusing one character's detours must not keep the others from theirs.
        return (
            offered == state.begun,
            tally(stage, who, "detours") + tally(stage, who, "refused") // 2,
            offered,
        )

    return sorted((who for who in state.crew if next_lead(stage, who)), key=claim)


def tally(stage: Stage, who: Character, name: str) -> int:
    """`detours` and `refused` are counts. `offered` and `leg` are the latest Journey's number."""
    return int(own_facts(stage, who.id).get(name, 0))


def add_to_tally(stage: Stage, who: Character, name: str) -> None:
    set_fact(stage, who.id, name, str(tally(stage, who, name) + 1))


def how_they_came_out(stage: Stage, who: Character) -> str:
    """For the epilogue. A Pursuit that was only just taken up is not worth a line beside a finished one."""
    held = threads_held(stage, who)
    told = [thread for thread in held if thread_lines(stage, thread, thread.knows)] or held
    return " ".join(line for thread in told for line in thread_lines(stage, thread, thread.ending))


def _open(stage: Stage) -> list[Thread]:
    threads = filter(None, map(threads_of(stage).get, stage.state.threads))
    return [thread for thread in threads if thread.role == "pursuit"]


def _begin(stage: Stage, who: Character) -> Thread | None:
    state = stage.state
    if (thread := _fitting(stage, who)) is None:
        return None
    id, copies = thread.id, 1
    while id in state.threads:
        copies += 1
        id = f"{thread.id}{COPY}{copies}"
    state.threads.append(id)
    thread = threads_of(stage)[id]
    begin_thread(
        stage, thread, words={"aim": verbatim(who.pursuit.rstrip(". "))} | whom_it_seeks(who.pursuit)
    )
    state.world.entities[id].name = who.pursuit
    keep_part(stage, id, SEEKER, who.id)
    return thread


def _fitting(stage: Stage, who: Character) -> Thread | None:
    """The thread written for these words, or else the one for their theme."""
    text = who.pursuit
    threads = [thread for thread in all_threads(stage.library).values() if thread.role == "pursuit"]
    for thread in threads:
        if thread.pursuit and _plain(thread.pursuit) == _plain(text) and thread.id not in stage.state.threads:
            return thread
    # Whatever else a Pursuit may be, there is something to be found out about it.
    for theme in (*themes_in_order(stage.library, text), "place" if places_named(who) else "truth"):
        if apt := [thread for thread in threads if thread.theme == theme and _suits(thread, who)]:
            return min(apt, key=lambda thread: (not thread.suits, *_staleness(stage, thread)))
    return None


def _suits(thread: Thread, who: Character) -> bool:
    words = stems(f"{who.pursuit} town" if places_named(who) else who.pursuit)
    return not thread.suits or not words.isdisjoint(map(stem, thread.suits))


def _staleness(stage: Stage, thread: Thread) -> tuple[int, bool]:
    """How many of the crew have had it, and whether the player has met it in another campaign."""
    held = sum(id.partition(COPY)[0] == thread.id for id in stage.state.threads)
    return held, any(scene.id in stage.state.world.seen for scene in thread.own_scenes())


def _plain(text: str) -> str:
    return text.casefold().replace("’", "'").rstrip(". ")
