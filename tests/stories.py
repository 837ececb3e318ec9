"""Whole Wasteland campaigns with their words, and what a reader could hold against them."""

import re
from collections import defaultdict

from tests.wasteland.support import SHIPPED
from wanderer.engine.chance import stream
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.simulate.wasteland.policies import POLICIES
from wanderer.story.proofreading import flaws
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.ruleset import RULESET

OWN_ERRANDS = (
    "carry two kegs of lamp oil to the lighthouse",
    "find my brother Tom",
    "take my grandmother home",
    "warn them about the dam",
    "settle the matter of the mare",
)
TURN_BACK = next(command for command in RULESET.commands if command.name == "turn")


def campaign(seed, policy="sensible", size=4, saga="", seen=None, curious=False, own=0.0, quits=False):
    """A `curious` player takes any choice in a scene. One who `quits` turns back at the first Leg.

    `own` is the chance of naming their own errand or Pursuit.
    """
    crew = (
        ready_crew(SHIPPED, size) if seed % 2 and size <= 5 else RULESET.random_crew(SHIPPED, str(seed), size)
    )
    game, rng = Game(RULESET, SHIPPED), stream(str(seed), "policy")
    events = game.begin(str(seed), Setup(crew, saga=saga, seen=seen or {}))
    while question := game.question:
        if quits and question.key == "way":
            events += game.run(TURN_BACK, "back")
            line, quits = "yes", False
        elif own and question.key == "pursuit" and rng.random() < own:
            line = "To see the sea again"
        elif question.key in ("goal", "job") and rng.random() < own:
            line = rng.choice(OWN_ERRANDS)
        elif question.key == "choice" and curious:
            line = rng.choice(question.options).id
        else:
            line = POLICIES[policy](question, rng)
        world = game.stage.state.world
        dead = {person.name for id, person in world.entities.items() if not world.alive(id)}
        told = game.answer(line)
        cast = [
            piece.cast
            for piece in (game.stage.state.scene, getattr(game.stage.state.leg, "card", None))
            if piece
        ]
        if any(event.type in ("leg", "interlude") for event in told):
            assert not dead & {part.name for parts in cast for part in parts.values()}, seed
        events += told
    return game.stage.state, events


def faults(events):
    """Broken text, a Journey with no arrival, and anybody who comes back without having been met."""
    found = [flaw for event in events for flaw in flaws(event.text)]
    played, met = False, set()
    for event in events:
        played |= event.type == "interlude" and event.data["role"] == "arrival"
        if event.type == "arrival" and not played:
            found.append(f"no arrival was played at {event.data['title']}")
        played &= event.type not in ("arrival", "journey")
        if event.type == "memory":
            met.add(event.data["who"])
        if event.data.get("role") == "return" and not met:
            found.append(f"somebody came back before anybody was met: {event.text}")
    return found


def strangers(state, events):
    """Each of a thread's people whom its own pieces first tell of by first name alone, as if known."""
    cards, told, owner = all_cards(SHIPPED), defaultdict(str), ""
    for event in events:
        if event.type == "interlude":
            owner = event.data["id"].partition("/")[0]
        elif event.type == "leg":
            owner = getattr(cards.get(event.data["card"]), "thread", "")
        elif event.type == "journey":
            owner = ""
        told[owner] += f"{event.text}\n" * (event.type != "speech")
    for id, thread in state.world.entities.items():
        for key, person in thread.cast.items() if thread.kind == "thread" else ():
            name, text = state.world.entities[person].name, told[id]
            first = re.search(rf"(called |named )?\b{re.escape(name.split()[0])}\b", text) if name else None
            if key != "contact" and first and not first[1] and name not in text[first.start() :][:400]:
                yield f"{id}: {key}, in ...{text[max(0, first.start() - 40) : first.end() + 40]!r}"
