"""Check the crew's talk and camps over seeded campaigns, half of them with random crews of one to six.

python -m tests.benchmarks.voices [--campaigns 100] [--first 0]
python -m tests.benchmarks.voices --blind FOLDER [--first 0]
"""

import argparse
import re
import sys
from collections import Counter
from dataclasses import dataclass, field
from pathlib import Path
from random import Random

from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Command, Setup
from wanderer.simulate.wasteland.sensible import sensible
from wanderer.story.proofreading import flaws
from wanderer.wasteland.components.traits import all_traits
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.rules.vitality import die
from wanderer.wasteland.ruleset import RULESET

PRONOUNS = {
    "she": {"she", "her", "hers", "herself"},
    "he": {"he", "him", "his", "himself"},
    "they": {"they", "them", "their"},
    None: set(),
}
GENDERED = PRONOUNS["she"] | PRONOUNS["he"]
# Those whom our Pursuit scenes bring on without a name.
PEOPLE = {
    "she": "woman girl mother sister daughter widow wife gatekeeper baker innkeeper",
    "he": "man boy father brother son husband bargeman grinder ostler boss tallyman dealer",
}
OWNERS_OWN = re.compile(
    r"#a# (?:\w+ ){1,3}(?:his|himself|herself|her (?:own|hat|head|hands?|eyes|feet|face|coat))\b"
)


@dataclass
class Heard:
    """One campaign."""

    lines: list = field(default_factory=list)
    camps: list = field(default_factory=list)
    faults: list = field(default_factory=list)
    # Everyone who was ever in the crew, and how many Legs each saw.
    people: dict = field(default_factory=dict)
    legs_seen: Counter = field(default_factory=Counter)
    counts: Counter = field(default_factory=Counter)


class Witness(list):
    """Takes the place of the stage's events, to see the crew as it is when each is said."""

    def __init__(self, stage, heard):
        self.stage, self.heard = stage, heard

    def append(self, event):
        super().append(event)
        heard, crew = self.heard, {c.name: c for c in self.stage.state.crew}
        heard.people |= crew
        heard.counts[event.type] += 1
        if event.type == "leg":
            heard.legs_seen.update(crew.keys())
        elif event.type == "speech":
            who, words = event.data["who"], event.text.partition(': "')[2][:-1]
            if who not in crew or not crew[who].hp:
                heard.faults.append(f"dead, absent or unconscious: {event.text}")
            if words in (earlier for _, earlier in heard.lines):
                heard.faults.append(f"said twice: {event.text}")
            heard.faults += flaws(event.text)
            heard.lines.append((who, words))
        elif event.type == "interlude" and event.data["role"] == "camp":
            if event.data["id"] in heard.camps:
                heard.faults.append(f"camp told twice: {event.data['id']}")
            heard.camps.append(event.data["id"])


def stray_pronouns(thread, scene):
    """In a Pursuit scene as it is written, where the owner is #a# and may go by any pronoun.

    A gendered word needs somebody else in the scene whom it could mean, and must not be the possessive or
    reflexive of a clause that the owner begins.
    """
    told = [scene.text, *(line.text for line in scene.lines)]
    told += [text for choice in scene.choices for text in (choice.do, choice.text, choice.failure)]
    whole, cast = " ".join(told), thread.people | scene.cast
    others = {part.pronoun for key, part in cast.items() if re.search(f"#{key}(_full)?#", whole)}
    words = {*re.findall(r"[a-z]+", whole.casefold())}
    others |= {pronoun for pronoun, nouns in PEOPLE.items() if words & {*nouns.split()}}
    unmeant = GENDERED.difference(*(PRONOUNS[pronoun] for pronoun in others))
    return [
        f"wrong pronoun in {scene.id}: {text}"
        for text in told
        if unmeant & {*re.findall(r"\w+", text.casefold())} or OWNERS_OWN.search(text)
    ]


def wrong_pronouns(stage):
    """In a camp that has nobody but the crew, a gendered word must fit one of those who are in it."""
    scene = stage.state.scene
    if scene is None or not scene.played_by or scene.cast:
        return []
    parts = [stage.state.member(id) for id in scene.played_by.values()]
    texts = [scene.text, *(text for c in scene.choices for text in (c.do, c.text, c.failure))]
    if not all(character and character.hp for character in parts):
        return [f"somebody dead or unconscious is cast in {scene.id}"]
    if scene.role == "pursuit":
        thread = threads_of(stage)[scene.thread]
        return stray_pronouns(
            thread, next(written for written in thread.own_scenes() if written.id == scene.id)
        )
    wrong = GENDERED.difference(*(PRONOUNS[character.pronoun] for character in parts))
    return [f"wrong pronoun: {text}" for text in texts if wrong & {*re.findall(r"\w+", text.casefold())}]


def crew_for(library, seed):
    if seed % 2 == 0:
        return ready_crew(library)
    rng, crew = Random(seed), RULESET.random_crew(library, str(seed), seed // 2 % 6 + 1)
    return replace(crew, crew=tuple(replace(s, pronoun=rng.choice([*PRONOUNS])) for s in crew.sheets))


def listen(library, seed, crew, journeys=None):
    """Sensible play, but with a third of the ways and every scene's choice taken by lot.

    Such play hardly ever kills, so in every third campaign somebody is made to die on the twelfth Leg.
    """
    heard, rng, doomed = Heard(), Random(seed), seed % 3 == 0

    def strike(stage, rest):
        die(stage, rng.choice(stage.state.crew), "of a fever")

    def witnessed(step):
        def run(stage, *args):
            stage.events = Witness(stage, heard)
            return step(stage, *args)

        return run

    game = Game(replace(RULESET, steps={name: witnessed(s) for name, s in RULESET.steps.items()}), library)
    game.begin(str(seed), Setup(crew, journeys=journeys))
    while question := game.question:
        state = game.stage.state
        if doomed and question.key == "way" and state.legs_begun >= 12 and len(state.crew) > 1:
            doomed = False
            game.run(Command("strike", "", "", witnessed(strike), changes=True), "")
            continue
        if question.key == "choice":
            heard.faults += wrong_pronouns(game.stage)
        by_lot = question.key == "choice" or (question.key == "way" and rng.random() < 1 / 3)
        game.answer(rng.choice(question.options).id if by_lot else sensible(question, rng))
    spoke = {who for who, _ in heard.lines}
    heard.faults += [
        f"{name} never spoke" for name, legs in heard.legs_seen.items() if legs >= 16 and name not in spoke
    ]
    heard.counts["silent"] = len(heard.people.keys() - spoke)
    return heard


def write_blind(library, seed, folder):
    """The dialogue with the crew's names hidden, the sketches and traits, and apart from them the key."""
    heard, traits = listen(library, seed, crew_for(library, seed)), all_traits(library)
    names = re.compile("|".join(rf"\b{re.escape(name)}\b" for name in heard.people))
    people = [
        f"{c.name}: {c.sketch} " + " ".join(f"{id.title()}: {traits[id].told}." for id in c.traits)
        for c in heard.people.values()
    ]
    lines = [f'{n}. "{names.sub("[name]", words)}"' for n, (_, words) in enumerate(heard.lines, 1)]
    key = [f"{n}. {who}" for n, (who, _) in enumerate(heard.lines, 1)]
    folder.mkdir(parents=True, exist_ok=True)
    for name, rows in {"sketches": people, "dialogue": lines, "key": key}.items():
        (folder / f"{name}.txt").write_text("\n".join(rows) + "\n", encoding="utf-8")
    print(f"Wrote {len(lines)} lines to {folder}: sketches.txt, dialogue.txt and key.txt.")


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--campaigns", type=int, default=100)
    parser.add_argument("--first", type=int, default=0, help="the first seed; an even one has the ready crew")
    parser.add_argument("--blind", type=Path, metavar="FOLDER", help="write one campaign for a blind test")
    given, library = parser.parse_args(), FileLibrary()
    if given.blind:
        write_blind(library, given.first, given.blind)
        return
    totals, camps, faults = {}, Counter(), []
    for seed in range(given.first, given.first + given.campaigns):
        crew = crew_for(library, seed)
        heard = listen(library, seed, crew)
        faults += [f"Seed {seed}: {fault}" for fault in heard.faults]
        camps.update(heard.camps)
        for group in ("all", f"random {len(crew.crew)}" if seed % 2 else "ready"):
            totals.setdefault(group, Counter()).update(heard.counts, camps=len(heard.camps), campaigns=1)
    print("Crew      Campaigns  Lines a Leg  Camps a Journey  Never spoke")
    for group, n in sorted(totals.items()):
        rates = f"{n['speech'] / n['leg']:13.2f}{n['camps'] / n['journey']:17.2f}"
        print(f"{group:10}{n['campaigns']:9}{rates}{n['silent']:13}")
    print(f"{totals['all']['downed']} were downed and {totals['all']['death']} died.")
    print(f"{len(camps)} different camps; the commonest: {camps.most_common(3)}")
    print("\n".join(faults) or "No faults.")
    sys.exit(bool(faults))


if __name__ == "__main__":
    main()
