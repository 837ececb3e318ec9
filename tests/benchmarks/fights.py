"""Measure Wasteland's fights and abilities.

python -m tests.benchmarks.fights [--fights 60] [--campaigns 40] [cards] [worth] [campaigns] [abilities]
"""

import argparse
from collections import Counter, defaultdict
from functools import wraps
from itertools import product
from random import Random

from tests.wasteland.support import SHIPPED, Table
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.play.screen import asking, story
from wanderer.play.session import Reply
from wanderer.simulate.wasteland.sensible import sensible
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.components.adversaries import group_for
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.rules.hooks import ABILITIES, ROLE_ABILITIES, ability_cards
from wanderer.wasteland.ruleset import RULESET

# Of 24 rows, a blank one and the prompt's two are not the answer's.
ROWS = 21
# For each order, the abilities that bear on it and who is given them.
WITH = {
    "fight": {"this-way": 0, "thrown-scraps": 1, "get-up": 2, "not-yet": 2},
    "threaten": {"carrying-voice": 3},
}
ACTIONS = ("spend", "act", "act_in_fight")
PASSIVES = (
    "standing", "extra_stores", "ignores_fast_pace", "ignores_hunger", "takes_score", "covers", "defense",
)  # fmt: skip


def begun(seed, crew=None, prose=True):
    game = Game(RULESET, SHIPPED, prose=prose)
    game.begin(str(seed), Setup(crew or ready_crew(SHIPPED, 4)))
    return game


def tally_fight(tally, events):
    types = Counter(event.type for event in events)
    outcome = next((e.data["outcome"] for e in events if e.type == "encounter_end"), "lost")
    tally.update({"fights": 1, outcome: 1, "rounds": types["round"], "fought": bool(types["round"])})
    tally.update(wounds=types["downed"], deaths=types["death"])


def show(name, tally):
    fights = tally["fights"]
    ends = " ".join(f"{end} {tally[end] / fights:4.0%}" for end in ("won", "paid", "fled", "lost"))
    print(
        f"{name:30}{fights:5} fights: {ends}; {tally['rounds'] / (tally['fought'] or 1):.1f} Rounds, "
        f"{tally['wounds'] / fights:.2f} Wounds, {tally['deaths']} dead"
    )


def fought(card, seed, order, abilities=None):
    """The events of one fight by the rested ready crew. `abilities` replaces theirs, by place in the crew."""
    crew = begun(0, prose=False).stage.state.crew
    for place, held in (abilities or {}).items():
        crew[place].abilities = held
    dealt = worded(card, SHIPPED, Random(seed), set())
    table = Table(*crew, leg=dealt, library=SHIPPED, stop_at=("after_encounter", "crew_lost"))
    table.stage.prose, table.state.legs_begun = False, seed
    table.run("start_encounter", seed % 2)
    while table.state.fight:
        said = order if order in table.options else order and "fight"
        table.answer(said if table.question.key == "order" else "")
    return table.events


def troubles():
    for card in (card for card in all_cards(SHIPPED).values() if card.threat):
        yield card, group_for(SHIPPED, card.threat.adversary, card.threat.size, 4)[0].band


def cards(given):
    """Every Trouble card: half of the fights chosen and half caught."""
    tallies = defaultdict(Counter)
    for (card, band), seed, order in product(troubles(), range(given.fights), ("", "fight")):
        events = fought(card, seed, order)
        for name in (band, *[f"  {card.id}"] * given.each):
            tally_fight(tallies[order, band, name], events)
    for (order, _, name), tally in sorted(tallies.items()):
        show(f"{name[:20]}, {'blows' if order else 'Enter'}", tally)


def worth(given):
    """What each fight ability does for the ready crew, against everything below a Boss."""
    for order, holders in WITH.items():
        for id, place in {"no ability": 0, **holders}.items():
            tally, held = Counter(), {place: [id]} if id in ABILITIES else {}
            for (card, band), seed in product(troubles(), range(given.fights)):
                if band != "boss":
                    tally_fight(tally, fought(card, seed, order, held))
            show(f"{id}, {order}", tally)


def height(events, question):
    """The rows of an answer, as far as the pause before a new scene."""
    cut = next((n for n, event in enumerate(events) if event.type in ("leg", "arrival")), None)
    blocks = story(Reply(events[:cut], question, None), 80)[0]
    return sum(len(block) + 1 for block in blocks) + (len(asking(question, 80)) if cut is None else 0)


def campaigns(given):
    """Whole campaigns of the ready crew, on Enter."""
    tallies, heights, lines, repeats = defaultdict(Counter), defaultdict(list), 0, 0
    for seed in range(given.campaigns):
        game, heard, fight, band = begun(seed), Counter(), [], ""
        while game.question and game.question.key != "campaign":
            before = game.stage.state.fight
            events, after = game.answer(""), game.stage.state.fight
            if not (before or after):
                continue
            band = (before or after).leader.band
            part = "opens" if not before else "goes on" if after else "ends"
            heights[part].append(height(events, game.question))
            types = [event.type for event in events]
            if not before:
                events = events[types.index("encounter") :]
            elif "encounter_end" in types:
                events = events[: types.index("encounter_end") + 1]
            fight += events
            heard.update(event.text for event in events if event.type in ("story", "moment"))
            if not after:
                for name in ("all", band):
                    tally_fight(tallies[name], fight)
                fight = []
        lines, repeats = lines + heard.total(), repeats + heard.total() - len(heard)
    for name, tally in sorted(tallies.items()):
        show(f"campaigns, {name}", tally)
    for part, rows in heights.items():
        print(f"The fight {part}: {sum(n <= ROWS for n in rows)} of {len(rows)} answers fit 80x24.")
    print(f"{repeats} of {lines} lines of narration were repeats within their campaign.")


def bold(question, rng):
    """Does what the sensible player never does: takes a fight, bargains, and now and then goes Fast."""
    ids = [option.id for option in question.options]
    if question.key == "market" and rng.random() < 0.5:
        return rng.choice(ids)
    wanted = {"pace": rng.choice(("fast", "", "", "")), "way": "fight", "offer": "press"}.get(question.key)
    if wanted in ids:
        return wanted
    return "trade" if "trade" in ids and rng.random() < 0.5 else sensible(question, rng)


def abilities(given):
    """The Journeys on which each ability does something. Each holds half a Role; half the crews are bold."""
    fired, held, used = set(), Counter(), Counter()

    def watch(ability, name):
        method = getattr(ability, name)

        @wraps(method)
        def watched(*args):
            result = method(*args)
            if result or name in ACTIONS:
                fired.add(ability.id)
            return result

        setattr(ability, name, watched)

    for ability in ABILITIES.values():
        for name in (*ACTIONS, *PASSIVES):
            watch(ability, name)
    for seed in range(given.campaigns):
        game, rng = begun(seed, RULESET.random_crew(SHIPPED, str(seed), 4)), Random(seed)
        while game.question and game.question.key != "campaign":
            crew = list(game.stage.state.crew)
            for me in crew:
                me.abilities, me.friends = (
                    Random(f"{seed} {me.id}").sample(list(ROLE_ABILITIES[me.role]), 3),
                    me.friends or "convoys",
                )
            events = game.answer((bold if seed % 2 else sensible)(game.question, rng))
            fired.update(event.data["ability"] for event in events if "ability" in event.data)
            reasons = " ".join(event.why for event in events if event.type == "check")
            fired.update(id for id, card in ability_cards(SHIPPED).items() if card.title in reasons)
            if any(event.type == "arrival" for event in events):
                holding = {id for me in crew for id in me.abilities}
                held.update(holding)
                used.update(fired & holding)
                fired.clear()
    for id in sorted(held, key=lambda id: used[id] / held[id]):
        print(f"{id:16}{used[id] / held[id]:5.0%} of {held[id]} Journeys")


def main():
    parts = {part.__name__: part for part in (cards, worth, campaigns, abilities)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", help=", ".join(parts))
    parser.add_argument("--fights", type=int, default=60, help="for each card and order")
    parser.add_argument("--campaigns", type=int, default=40)
    parser.add_argument("--each", action="store_true", help="show every card")
    given = parser.parse_args()
    for name in given.parts or parts:
        parts[name](given)


if __name__ == "__main__":
    main()
