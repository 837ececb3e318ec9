"""How the crew and the road stand, in the words that a `when` may use."""

from collections.abc import Callable, Collection, Mapping

from msgspec.structs import replace

from wanderer.story.conditions import Scope
from wanderer.wasteland.cards.scene import COPY, Thread, all_threads
from wanderer.wasteland.rules.stores import draft_animal, vehicle
from wanderer.wasteland.state.campaign import Campaign, Chapter, Ending, Journey, Stage


def threads_of(stage: Stage) -> Mapping[str, Thread]:
    """Those in the tables, the copies in play, and any that the Journey file brings."""
    table, journey = all_threads(stage.library), stage.state.journey
    copies = [id for id in stage.state.threads if COPY in id]
    own = journey.file.threads if journey and journey.file else ()
    if not copies and not own:
        return table
    # The same mapping is given while it is true, since what is picked out of it is kept by its identity.
    threads: Mapping[str, Thread]
    source, threads = stage.memo.get("threads", (None, table))
    if source != (table, copies, own):
        originals = {id: table.get(id.partition(COPY)[0]) for id in copies}
        copied = [replace(thread, id=id) for id, thread in originals.items() if thread]
        threads = {**table, **{thread.id: thread for thread in (*copied, *own)}}
        stage.memo["threads"] = (table, copies, own), threads
    return threads


def scope_of(stage: Stage, place: int | None = None) -> Scope:
    """Good for one moment. `place` is the stop in question, from 0, if it is not the next one."""
    known: dict[str, Collection[str]] = {}

    def circumstance(name: str) -> Collection[str]:
        if name not in known:
            known[name] = _circumstance(stage, name, place)
        return known[name]

    return Scope(stage.state.world, circumstance, threads_of(stage))


def _circumstance(stage: Stage, name: str, place: int | None) -> Collection[str]:
    state, journey = stage.state, stage.state.journey
    if name in OF_THE_CREW:
        return OF_THE_CREW[name](stage)
    if name in OF_THE_ROAD and journey:
        return (OF_THE_ROAD[name](journey, len(journey.walked) if place is None else place),)
    return (_ending_of(state.chapters[-1]),) if name == "ending" and state.chapters else ()


def crew_has(stage: Stage) -> list[str]:
    state = stage.state
    has = {
        "animal": draft_animal(stage),
        "cart": vehicle(stage),
        "company": state.crew[1:],
        "graves": state.graves,
    }
    return [need for need, met in has.items() if met]


def ending_now(journey: Journey) -> Ending:
    return "short" if journey.passed < journey.count else "well" if journey.spare_days >= 0 else "late"


def _ending_of(chapter: Chapter) -> str:
    return "turned-back" if chapter.turned_back else chapter.ending


def _stores(state: Campaign) -> str:
    """Low is less than two Legs' food."""
    return "none" if not state.stores else "low" if state.stores < 2 * len(state.crew) else "plenty"


def _last_leg(state: Campaign) -> tuple[str, ...]:
    walked = state.journey.walked if state.journey else []
    return (walked[-1].verdict, walked[-1].kind) if walked else ("none",)


def _last_deed(state: Campaign) -> str:
    deeds = state.world.deeds
    return deeds[-1].feeling if deeds and deeds[-1].moment == state.legs_begun else "none"


def _how_many(state: Campaign, owed: bool) -> str:
    deeds = (
        state.world.deeds[place] for id, place in state.world.relations().items() if state.world.alive(id)
    )
    count = sum(not deed.settled and deed.owed == owed for deed in deeds)
    return "many" if count >= 4 else "some" if count else "none"


def _count(journey: Journey) -> str:
    needed = journey.count - journey.passed
    return "met" if needed <= 0 else "open" if needed <= len(journey.stops) - len(journey.walked) else "lost"


OF_THE_CREW: dict[str, Callable[[Stage], Collection[str]]] = {
    "journey": lambda stage: (str(stage.state.begun) if stage.state.begun <= 5 else "later",),
    "crew": lambda stage: (str(len(stage.state.crew)),),
    "has": crew_has,
    "stores": lambda stage: (_stores(stage.state),),
    "last_ending": lambda stage: [_ending_of(chapter) for chapter in stage.state.chapters[-1:]] or ["none"],
    "last_leg": lambda stage: _last_leg(stage.state),
    "last_deed": lambda stage: (_last_deed(stage.state),),
    "friends": lambda stage: (_how_many(stage.state, owed=False),),
    "enemies": lambda stage: (_how_many(stage.state, owed=True),),
    "seen": lambda stage: {id for id, when in stage.state.world.seen.items() if when > 0},
}
OF_THE_ROAD: dict[str, Callable[[Journey, int], str]] = {
    "region": lambda journey, place: journey.terms.region,
    "season": lambda journey, place: journey.terms.season,
    "leg": lambda journey, place: str(place + 1),
    "half": lambda journey, place: "first" if 2 * place < len(journey.stops) else "second",
    "legs_left": lambda journey, place: str(len(journey.stops) - place),
    "door": lambda journey, place: "open" if journey.spare_days >= 0 else "shut",
    "count": lambda journey, place: _count(journey),
    "arrival": lambda journey, place: "told" if journey.welcomed else "untold",
    "ending": lambda journey, place: ending_now(journey),
}
