"""Working over a Site: one more room, or leave with what you have."""

from collections.abc import Iterable

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import listed, pick
from wanderer.story.reading.setting import Listed, Setting
from wanderer.wasteland.cards.card import Room, Search
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.costs import bill, cost_text, gain_text, grant, has_goods, pay
from wanderer.wasteland.gm.leg.gradient import tilt
from wanderer.wasteland.gm.leg.stakes import endangers, payable
from wanderer.wasteland.gm.listening import setting_of
from wanderer.wasteland.gm.odds_in_words import as_told, flat, tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.scenes.ideas import ask_choice
from wanderer.wasteland.gm.situation import at_hand, attempt_here, best_attempt, narrate, spoken
from wanderer.wasteland.rules.equipment import gear_adds
from wanderer.wasteland.rules.resolution import Attempt, announce, roll, take_score
from wanderer.wasteland.state.campaign import Stage

_PLAIN = Search()
_SPOILED = "spoiled "
_LEAVING = ("leave", "get out", "go back out", "move on", "walk away")
_RISKS = {
    "loses": "A failure loses all that you find here.",
    "ends": "A failure drives you out, with what you hold.",
    "spoils": "A failure spoils only that one.",
}


class Find(Struct):
    """What the menu tells the player about a room. On `leave`, the facts are the haul's gains."""

    chance: float
    cost: Cost
    gain: Gain


def search_site(stage: Stage) -> None:
    """The danger, and what a standing Acuity Score notices for free."""
    card = stage.state.this_leg.card
    stage.say("search", spoken(stage, (card.search or _PLAIN).warning) or "You are in.", "story")
    for room in card.rooms:
        if room.notice and (noticer := _noticer(stage, room)):
            stage.say("notice", f"{noticer.name} notices: {spoken(stage, room.notice.text, noticer)}")
    stage.then("search_room")


def search_room(stage: Stage) -> Asks[None]:
    leg = stage.state.this_leg
    search, tries = leg.card.search or _PLAIN, _tries(stage)
    haul = [room for room in leg.card.rooms if room.id in leg.haul]
    rooms = {room.id: room for room in leg.card.rooms if _is_open(stage, room)}
    if out_of_time := 0 < search.most <= tries:
        narrate(stage, search.closing)
    if out_of_time or not rooms or not at_hand(stage):
        _carry_out(stage, haul)
        return
    searchers = {id: _searcher(stage, room) for id, room in rooms.items()}
    options = [_option(stage, room, *searchers[id]) for id, room in rooms.items()]
    carried = listed([gain_text(stage, room.gain) for room in haul])
    options.append(Option("leave", "Leave", f"with {carried}" if haul else "", [room.gain for room in haul]))

    def parse(line: str) -> str:
        word, _, rest = line.casefold().partition(" ")
        if word != "score":
            raise no_such_option(options, line)
        id = (
            list(rooms)[int(rest) - 1]
            if rest in map(str, range(1, len(rooms) + 1))
            else pick(rest, rooms, "room")
        )
        if searchers[id][1].score is None:
            raise Refused("That search is at Disfavor, so it must be rolled.")
        return f"score {id}"

    left = f" There is time for {search.most - tries}{' more' * bool(tries)}." if search.most else ""
    prompt = f"{'One more?' if tries else 'Where do you search?'} {_RISKS[search.failure]}{left}"
    scores = [(number, tried.score) for number, (_, tried) in enumerate(searchers.values(), 1)]
    hints = (f"Or type score {number} to {flat(score)}" for number, score in scores if score is not None)
    hint = next(hints, "")
    why = "Each room searched puts Disfavor on the next."
    safe = [id for id, room in rooms.items() if _is_safe(stage, room, searchers[id][0])]
    default = "leave" if tries or not safe else safe[0]
    question = Question("room", prompt, options, default, (), hint, why, parse, facts=outlook(stage))
    answer, named = yield from ask_choice(stage, question, lambda stage: _setting(stage, rooms.values()))
    if answer == "leave":
        _carry_out(stage, haul)
        return
    room = rooms[answer.removeprefix("score ")]
    who, tried = _searcher(stage, room, named) if named in at_hand(stage) else searchers[room.id]
    result = take_score(tried) if answer != room.id else (yield from roll(stage, tried, room.id, "searching"))
    announce(stage, result, "searches", spoken(stage, room.do))
    narrate(stage, room.success if result.success else room.failure, who)
    pay(stage, room.cost, who)
    tilt(stage, who, result, room.check)
    if result.success:
        leg.haul.append(room.id)
        stage.then("search_room")
        return
    pay(stage, payable(stage, room.harm), who)
    if search.failure == "spoils":
        leg.done.append(f"{_SPOILED}{room.id}")
        stage.then("search_room")
    elif search.failure == "ends":
        _carry_out(stage, haul)
    elif haul:
        stage.say("cost", f"You get out without the {carried}.", "bad")


def _is_safe(stage: Stage, room: Room, searcher: Character) -> bool:
    """No find is worth a life, or the Door."""
    shuts_door = room.cost and 0 <= stage.state.this_journey.spare_days < room.cost.days
    return not (shuts_door or endangers(searcher, room.cost, room.harm))


def _setting(stage: Stage, rooms: Iterable[Room]) -> Setting:
    """Once inside, the ways in are behind the crew, and an idea is one of the rooms."""
    places = [
        Listed(room.id, (spoken(stage, room.do), room.id, gain_text(stage, room.gain))) for room in rooms
    ]
    here = setting_of(stage)
    noticed = [
        spoken(stage, room.notice.text, noticer)
        for room in stage.state.this_leg.card.rooms
        if room.notice and (noticer := _noticer(stage, room))
    ]
    return replace(
        here, facts=(*noticed, *here.facts), listed=(*places, Listed("leave", _LEAVING)), hidden=()
    )


def _tries(stage: Stage) -> int:
    leg = stage.state.this_leg
    return len(leg.haul) + sum(done.startswith(_SPOILED) for done in leg.done)


def _is_open(stage: Stage, room: Room) -> bool:
    leg = stage.state.this_leg
    tried = room.id in leg.haul or f"{_SPOILED}{room.id}" in leg.done
    return not tried and room.behind in ("", *leg.haul) and has_goods(stage, room.cost)


def _noticer(stage: Stage, room: Room) -> Character | None:
    if room.notice is None:
        return None
    needed = room.notice.score - gear_adds(stage, "notices")
    for character in stage.state.crew:
        if character.able and character.scores["acuity"] - character.fatigue >= needed:
            return character
    return None


def _searcher(stage: Stage, room: Room, named: Character | None = None) -> tuple[Character, Attempt]:
    favor = ["what was noticed"] if _noticer(stage, room) else []
    disfavor = ["staying too long"] * _tries(stage)
    if named:
        return named, attempt_here(stage, named, room.check, favor, disfavor)
    return best_attempt(stage, room.check, favor, disfavor)


def _option(stage: Stage, room: Room, who: Character, tried: Attempt) -> Option:
    cost, harm = cost_text(stage, room.cost), cost_text(stage, payable(stage, room.harm))
    leads_on = any(other.behind == room.id for other in stage.state.this_leg.card.rooms)
    parts = (
        f"{tell(stage, tried.chance)} for {who.name}",
        "Favor for what was noticed" * bool(_noticer(stage, room)),
        cost and f"costs {cost}",
        harm and f"risks {harm}",
        "could kill" * endangers(who, room.cost, room.harm),
        f"wins {gain_text(stage, room.gain)}" + ", and leads on" * leads_on,
    )
    facts = Find(as_told(tried.chance), bill(stage, room.cost or Cost()), room.gain)
    return Option(room.id, spoken(stage, room.do), "; ".join(filter(None, parts)), facts)


def _carry_out(stage: Stage, haul: list[Room]) -> None:
    for room in haul:
        grant(stage, room.gain, stage.state.crew[0])


STEPS: Steps = {"search_site": search_site, "search_room": search_room}
