"""Working over a Site: one more room, or leave with what you have."""

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import listed, pick
from wanderer.wasteland.cards.card import Room
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text, grant, pay
from wanderer.wasteland.gm.leg.gradient import tilt
from wanderer.wasteland.gm.odds_in_words import as_told, tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import best_attempt, narrate, spoken
from wanderer.wasteland.rules.equipment import gear_adds
from wanderer.wasteland.rules.resolution import Attempt, announce, roll, take_score
from wanderer.wasteland.state.campaign import Stage


class Find(Struct):
    """What the menu tells the player about a room. On `leave`, the facts are the haul's gains."""

    chance: float
    cost: Cost
    gain: Gain


def search_site(stage: Stage) -> None:
    """What a standing Acuity Score notices for free."""
    for room in stage.state.this_leg.card.rooms:
        if room.notice and (noticer := _noticer(stage, room)):
            stage.say("notice", f"{noticer.name} notices: {spoken(stage, room.notice.text, noticer)}")
    stage.then("search_room")


def search_room(stage: Stage) -> Asks[None]:
    leg = stage.state.this_leg
    haul = [room for room in leg.card.rooms if room.id in leg.haul]
    rooms = {room.id: room for room in leg.card.rooms if room not in haul and can_pay(stage, room.cost)}
    if not rooms or not any(character.hp for character in stage.state.crew):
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

    prompt = "One more? A failure loses all you have found here." if haul else "Where do you search?"
    can_score = any(tried.score is not None for _, tried in searchers.values())
    hint = "Or skip the roll: score 1 tries the first with the searcher's flat Score." if can_score else ""
    why = "Each room searched puts Disfavor on the next."
    default = "leave" if haul else options[0].id
    answer = yield Question("room", prompt, options, default, (), hint, why, parse, facts=outlook(stage))
    if answer == "leave":
        _carry_out(stage, haul)
        return
    room = rooms[answer.removeprefix("score ")]
    who, tried = searchers[room.id]
    result = take_score(tried) if answer != room.id else (yield from roll(stage, tried, room.id, "searching"))
    announce(stage, result, "searches", spoken(stage, room.do))
    narrate(stage, room.success if result.success else room.failure, who)
    pay(stage, room.cost, who)
    tilt(stage, who, result, room.check)
    if result.success:
        leg.haul.append(room.id)
        stage.then("search_room")
    else:
        pay(stage, room.harm, who)
        if haul:
            stage.say("cost", f"You get out without the {carried}.", "bad")


def _noticer(stage: Stage, room: Room) -> Character | None:
    if room.notice is None:
        return None
    needed = room.notice.score - gear_adds(stage, "notices")
    for character in stage.state.crew:
        if character.hp and character.scores["acuity"] - character.fatigue >= needed:
            return character
    return None


def _searcher(stage: Stage, room: Room) -> tuple[Character, Attempt]:
    favor = ["what was noticed"] if _noticer(stage, room) else []
    disfavor = ["staying too long"] * len(stage.state.this_leg.haul)
    return best_attempt(stage, room.check, favor, disfavor)


def _option(stage: Stage, room: Room, who: Character, tried: Attempt) -> Option:
    cost = cost_text(stage, room.cost, who.name)
    parts = (
        f"{tell(stage, tried.chance)} for {who.name}",
        cost and f"costs {cost}",
        f"wins {gain_text(stage, room.gain)}",
    )
    facts = Find(as_told(tried.chance), bill(stage, room.cost or Cost()), room.gain)
    return Option(room.id, spoken(stage, room.do), "; ".join(filter(None, parts)), facts)


def _carry_out(stage: Stage, haul: list[Room]) -> None:
    for room in haul:
        grant(stage, room.gain, stage.state.crew[0])


STEPS: Steps = {"search_site": search_site, "search_room": search_room}
