"""Play five-Journey Wasteland campaigns on defaults, and measure how much repeats and how much is remembered.

python -m tests.benchmarks.seams [--campaigns 100]
"""

import argparse
import re
import sys
from collections import Counter
from statistics import mean, median

from wanderer.content.library import FileLibrary
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.story.proofreading import flaws
from wanderer.wasteland.ruleset import RULESET

# A name or a place is a run of capitalized words. A sentence's first word is masked too, which overcounts.
_NAME = re.compile(r"[A-Z][\w'-]*(?: [A-Z][\w'-]*)*")
_PRONOUNS = {"she": {"she", "her", "hers", "herself"}, "he": {"he", "him", "his", "himself"}}


class Campaign:
    """What one campaign showed."""

    def __init__(self, library, seed):
        self.cards, self.sentences, self.flaws, self.pronouns = [], [], [], set()
        self.consequences = self.revisits = self.journeys = 0
        # The prompts from one Leg's situation to the next one's, by kind.
        self.prompts = []
        self.on_the_road = False
        game = Game(RULESET, library)
        events = game.begin(str(seed), Setup())
        while True:
            for event in events:
                self.hear(event, game.stage.state)
            if (question := game.question) is None:
                return
            for line in (question.prompt, *(text for o in question.options for text in (o.label, o.detail))):
                self.flaws += flaws(line)
            if self.on_the_road:
                self.prompts[-1][1] += 1
            events = game.answer("")

    def hear(self, event, state):
        self.consequences += event.data.get("role") == "return"
        self.flaws += flaws(event.text)
        if event.type == "arrival":
            self.journeys += 1
            self.on_the_road = False
        if event.type != "leg":
            return
        self.on_the_road = True
        self.prompts.append([event.data["kind"], 0])
        self.cards.append(event.data["card"])
        self.sentences += [_NAME.sub("X", line) for line in re.split(r'(?<=[.?!])"? ', event.text)]
        self.revisits += event.data["card"].endswith("-revisited")
        leg = state.leg
        people = list(leg.card.cast.values())
        if len(people) == 1:
            self.pronouns |= {f"{leg.card.id}: {line}" for line in misgendered(event.text, people[0])}


def misgendered(text, person):
    """Sentences that name a person and go on with the other pronoun. Each needs a reader to judge it."""
    other = _PRONOUNS["he" if person.pronoun == "she" else "she"]
    first = person.name.partition(" ")[0]
    for line in re.split(r"(?<=[.?!]) ", text):
        if other & set(re.findall(r"\w+", line.partition(first)[2].casefold())):
            yield line.replace(person.name, "NAME").replace(first, "NAME")


def repeats(things):
    return len(things) - len(set(things))


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--campaigns", type=int, default=100)
    library = FileLibrary()
    played = [Campaign(library, seed) for seed in range(parser.parse_args().campaigns)]
    # A town on the map is meant to be met again.
    twice = [
        id
        for one in played
        for id, times in Counter(one.cards).items()
        if times > 1 and not id.endswith("-revisited")
    ]
    shares = [repeats(one.sentences) / len(one.sentences) for one in played]
    returns = [one.consequences for one in played]
    flawed = sorted({flaw for one in played for flaw in one.flaws})
    doubtful = sorted({line for one in played for line in one.pronouns})
    legs = [leg for one in played for leg in one.prompts]
    road = mean(prompts for kind, prompts in legs if kind != "waypoint")
    kinds = {kind: mean(n for other, n in legs if other == kind) for kind in sorted({leg[0] for leg in legs})}
    print(f"{len(played)} campaigns, {sum(one.journeys for one in played)} Journeys, {len(legs)} Legs.")
    print(f"Cards dealt twice in a campaign: {len(twice)}", *sorted(set(twice)))
    print(f"Situation sentences that repeat: mean {mean(shares):.1%}, worst campaign {max(shares):.1%}")
    three = mean(count >= 3 for count in returns)
    print(
        f"Returns, in Legs or scenes: median {median(returns):g}; three or more in {three:.0%} of campaigns"
    )
    print(f"Settlements revisited: {mean(one.revisits for one in played):.1f} a campaign")
    print(f"Prompts a road Leg: {road:.2f} ({', '.join(f'{kind} {n:.1f}' for kind, n in kinds.items())})")
    print(f"Lines with a raw tag, a wrong article or a doubled space: {len(flawed)}", *flawed, sep="\n  ")
    print(f"Situation sentences with a doubtful pronoun: {len(doubtful)}", *doubtful, sep="\n  ")
    sys.exit(bool(twice or flawed or max(shares) >= 0.05 or median(returns) < 3 or road > 6))


if __name__ == "__main__":
    main()
