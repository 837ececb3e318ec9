"""A game of either kind stopped at a card's decision, and what comes of a line typed there."""

from random import Random

from msgspec import Struct
from msgspec.structs import replace

from tests.dungeonpunk import table as dungeonpunk
from tests.wasteland import support as wasteland
from wanderer.dungeonpunk import wording
from wanderer.dungeonpunk.cards import Danger, Discovery
from wanderer.dungeonpunk.dealing import table
from wanderer.engine.chance import seeded_roller
from wanderer.engine.log import MemoryLog
from wanderer.play.session import Session
from wanderer.wasteland.cards.card import Card, all_cards
from wanderer.wasteland.cards.casting import Part, worded
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.cards.story_checks import stand_ins

LIBRARY = wasteland.SHIPPED


class Outcome(Struct):
    kind: str
    text: str = ""
    way: str = ""
    offered: tuple = ()

    def __str__(self):
        return " ".join(
            filter(None, [self.kind.upper(), self.way, ", ".join(self.offered), f"| {self.text}"])
        )


def card_called(id):
    scenes = [*table(LIBRARY, Danger), *table(LIBRARY, Discovery)]
    return all_cards(LIBRARY).get(id) or {card.id: card for card in scenes}[id]


def session_at(card):
    """`card` is a card, or the id of one of ours."""
    card = card_called(card) if isinstance(card, str) else card
    game = _leg(card) if isinstance(card, Card) else _scene(card)
    return Session(game, LIBRARY, ())


def outcome(session, reply):
    told = {event.type: event for event in reply.events}
    question, text = reply.question, " ".join(event.text for event in reply.events)
    if reply.error:
        return Outcome("refused", reply.error)
    if "speech" in told:
        return Outcome("speech", text)
    if "look" in told:
        return Outcome("look" if told["look"].tone == "story" else "stock", text)
    if question and question.key == "meaning":
        return Outcome(
            "meaning", question.prompt, offered=tuple(option.id for option in question.options[:-1])
        )
    state = session.game.stage.state
    if session.game.ruleset.name == "dungeonpunk":
        if "trick" in told:
            return Outcome("hidden", text, state.trip.scene.card.trick.id)
        if question.key == "stat":
            return Outcome("own", f"{question.prompt} {question.default}")
        if "proposal" in told:
            return Outcome("way", text, told["proposal"].data["way"])
        return Outcome("other", text)
    if way := state.leg and state.leg.way:
        kind = "hidden" if way.opened_by else "own" if way.id == "own-way" else "way"
        return Outcome(kind, text or way.do, way.id)
    return Outcome("other", text)


def _leg(card):
    if card.after:
        card = replace(card, cast={"person": Part(name="Ida Voss", pronoun="she")} | card.cast)
    given = stand_ins(card, all_threads(LIBRARY))
    table = wasteland.Table(leg=worded(card, LIBRARY, Random(0), set(wasteland.NAMES), given), stores=30)
    table.state.salvage = 6
    return table.run("choose_way").game


def _scene(card):
    kind = "danger" if isinstance(card, Danger) else "discovery"
    cards = {kind: wording.worded(replace(card, needs=None), LIBRARY, Random(0))}
    game = dungeonpunk.Table(LIBRARY, dungeonpunk.ANN, dungeonpunk.BO, **cards).meet(kind).game
    game.stage.roller = seeded_roller("seed")
    game.log = MemoryLog()
    game.write("", ())
    return game
