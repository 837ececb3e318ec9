"""A Site's rooms, and how searching them goes wrong."""

from collections.abc import Callable

from wanderer.engine.words import counted
from wanderer.export.deck import Entry, rulings
from wanderer.export.wasteland.wording import check_words, with_goods
from wanderer.wasteland.cards.card import Card, Room, Search
from wanderer.wasteland.components.goods import Cost, Gain

_FAILURES = {
    "loses": "A failure loses the haul",
    "ends": "A failure ends the search, and they keep the haul",
    "spoils": "A failure spoils only that room",
}


def rooms(card: Card, goods: Callable[[Cost | Gain | None], str]) -> list[Entry]:
    if not card.rooms:
        return []
    search, tasks = card.search or Search(), {room.id: room.do for room in card.rooms}

    def entry(room: Room) -> Entry:
        notice = {f"Acuity {room.notice.score} notices": room.notice.text} if room.notice else {}
        terms = rulings(
            room.behind and f"Only after: {tasks[room.behind]}",
            check_words(room.check),
            goods(room.cost) and f"Costs {goods(room.cost)}",
        )
        results = {
            "Success": with_goods(room.success, "Gain", goods(room.gain)),
            "Failure": with_goods(room.failure, "Costs", goods(room.harm)),
        }
        return Entry(f"{room.do}.", "", terms, notice | results)

    limit = search.most and f"There is time for {counted(search.most, 'room')}"
    terms = rulings("Each is Disfavor on the next", _FAILURES[search.failure], limit)
    closing = {"When time is up": search.closing} if search.closing else {}
    return [Entry("", search.warning, terms, closing), *map(entry, card.rooms)]
