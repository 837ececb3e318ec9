"""Working over a Site: one more room, or leave with what you have."""

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.words import listed, pick
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.cards import Cost, Gain, Room
from wanderer.wasteland.character import Character
from wanderer.wasteland.equipment import gear_adds
from wanderer.wasteland.gm.costs import bill, can_pay, cost_text, gain_text, grant, pay
from wanderer.wasteland.gm.gradient import tilt
from wanderer.wasteland.gm.scene import best_attempt, narrate, spoken
from wanderer.wasteland.gm.tells import as_told, outlook, tell
from wanderer.wasteland.resolution import Attempt, announce, roll, take_score


class Find(Struct):
    """What the menu tells the player about a room. On `leave`, the facts are the haul's gains."""

    chance: float
    cost: Cost
    gain: Gain


def search_site(play: Play) -> None:
    """What a standing Acuity Score notices for free."""
    for room in play.state.here.card.rooms:
        if room.notice and (noticer := _noticer(play, room)):
            play.say("notice", f"{noticer.name} notices: {spoken(play, room.notice.text, noticer)}")
    play.then("search_room")


def search_room(play: Play) -> Asks[None]:
    leg = play.state.here
    haul = [room for room in leg.card.rooms if room.id in leg.haul]
    rooms = {room.id: room for room in leg.card.rooms if room not in haul and can_pay(play, room.cost)}
    if not rooms or not any(character.hp for character in play.state.crew):
        _carry_out(play, haul)
        return
    searchers = {id: _searcher(play, room) for id, room in rooms.items()}
    options = [_option(play, room, *searchers[id]) for id, room in rooms.items()]
    carried = listed([gain_text(play, room.gain) for room in haul])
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
    answer = yield Question("room", prompt, options, default, (), hint, why, parse, facts=outlook(play))
    if answer == "leave":
        _carry_out(play, haul)
        return
    room = rooms[answer.removeprefix("score ")]
    who, tried = searchers[room.id]
    result = take_score(tried) if answer != room.id else (yield from roll(play, tried, room.id, "searching"))
    announce(play, result, "searches", spoken(play, room.do))
    narrate(play, room.success if result.success else room.failure, who)
    pay(play, room.cost, who)
    tilt(play, who, result, room.check)
    if result.success:
        leg.haul.append(room.id)
        play.then("search_room")
    else:
        pay(play, room.harm, who)
        if haul:
            play.say("cost", f"You get out without the {carried}.", "bad")


def _noticer(play: Play, room: Room) -> Character | None:
    if room.notice is None:
        return None
    needed = room.notice.score - gear_adds(play, "notices")
    for character in play.state.crew:
        if character.hp and character.scores["acuity"] - character.fatigue >= needed:
            return character
    return None


def _searcher(play: Play, room: Room) -> tuple[Character, Attempt]:
    favor = ["what was noticed"] if _noticer(play, room) else []
    disfavor = ["staying too long"] * len(play.state.here.haul)
    return best_attempt(play, room.check, favor, disfavor)


def _option(play: Play, room: Room, who: Character, tried: Attempt) -> Option:
    cost = cost_text(play, room.cost, who.name)
    parts = (
        f"{tell(play, tried.chance)} for {who.name}",
        cost and f"costs {cost}",
        f"wins {gain_text(play, room.gain)}",
    )
    facts = Find(as_told(tried.chance), bill(play, room.cost or Cost()), room.gain)
    return Option(room.id, spoken(play, room.do), "; ".join(filter(None, parts)), facts)


def _carry_out(play: Play, haul: list[Room]) -> None:
    for room in haul:
        grant(play, room.gain, play.state.crew[0])


STEPS = (search_site, search_room)
