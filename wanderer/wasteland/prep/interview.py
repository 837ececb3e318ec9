"""Asking a GM what happened on a road. Answers are walked as they come, so it asks only what arose."""

from collections.abc import Callable
from copy import deepcopy

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, ask_text
from wanderer.engine.words import fill, whole_number
from wanderer.story.outcomes import Outcome, Result, Week, merged
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import TRACKS
from wanderer.wasteland.creation.sheet import POOLS
from wanderer.wasteland.prep import arriving, walking
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.prep.people import names_in_entry, person_called
from wanderer.wasteland.prep.record import Arrived, Chosen, Told
from wanderer.wasteland.prep.replay import Entry, Walk
from wanderer.wasteland.prep.scenes import scenes_of, title_of
from wanderer.wasteland.prep.shaping import numbered
from wanderer.wasteland.prep.starting import rehearsing

_RESULTS: dict[Result, str] = {
    "passed": "Passed",
    "failed": "Failed",
    "nothing": "Let it go by",
    "skipped": "Not played",
}


def interview(party: Party, week: Entry) -> Asks[Told]:
    """`week` may hold an earlier evening of the same road. Returns only what is new."""
    return _Interview(party, week).run()


class _Interview:
    def __init__(self, party: Party, week: Entry) -> None:
        self.party, self.week = party, week
        self.walk = Walk(rehearsing(party, ""), Week(week.road, week.told))
        self.stage, self.file = self.walk.stage, self.walk.file
        self.keys = {card.id: str(n) for n, card in enumerate(numbered(self.file), 1)}
        self.keys |= {card.id: f"C{n}" for n, card in enumerate(self.file.consequences, 1)}
        self.told = Told(week.told.road, week.told.title)

    def run(self) -> Asks[Told]:
        ended = yield from self._road()
        if ended == "back":
            self.told = replace(self.told, turned_back=True)
        elif ended == "on":
            yield from self._scenes("arrival")
        yield from self._supplies()
        for character in list(self.stage.state.crew):
            yield from self._character(character)
        if ended != "stop":
            yield from self._rewards()
        return replace(
            self.told,
            legs={
                k: o.result if isinstance(o, Outcome) and o == Outcome(o.result) else o
                for k, o in self.told.legs.items()
            },
            scenes={
                k: c.choice if isinstance(c, Chosen) and not c.result else c
                for k, c in self.told.scenes.items()
            },
            crew={name: entry for name, entry in self.told.crew.items() if entry != Arrived()},
        )

    def _road(self) -> Asks[str]:
        """Returns `on` if they reached its end, and otherwise `stop` or `back`."""
        yield from self._scenes("start")
        file, known = self.file, self.walk.outcomes
        for card in [c for c in file.consequences if c.id in known and known[c.id][1].result != "skipped"]:
            self.walk.leg(card, known[card.id][1])
        for card in (*file.legs[:-1], *file.deck, *file.spare, *file.legs[-1:]):
            if card.id in known and known[card.id][1].result:
                if known[card.id][1].result != "skipped":
                    self.walk.leg(card, known[card.id][1])
                    self.walk.scenes("road")
                continue
            answer = yield self._result_question(card)
            if answer in ("stop", "back"):
                return answer
            if answer.startswith("C") or (answer == "skipped" and card in file.legs):
                self.told.legs[self.keys[card.id]] = "skipped"
            if answer.startswith("C"):
                card = next(other for other in file.consequences if self.keys[other.id] == answer)
                options = [Option(id, label) for id, label in _RESULTS.items() if id != "skipped"]
                answer = yield Question(
                    "result", f"{answer}, {card.title}: how did it go?", options, "passed"
                )
            if answer != "skipped":
                yield from self._leg(card, answer)
                yield from self._scenes("road")
        return "on"

    def _result_question(self, card: Card) -> Question:
        fixed = card in self.file.legs
        options = [Option(id, label) for id, label in _RESULTS.items()]
        for later in self.file.consequences if fixed else ():
            deed = walking.deed_behind(self.stage, later)
            if deed and not deed.returned:
                who = self.stage.state.world.entities[deed.whom].name
                options.append(
                    Option(
                        self.keys[later.id],
                        f"{who} came back in its place",
                        f"{self.keys[later.id]}, {later.title}",
                    )
                )
        options += [Option("stop", "We stopped for the night before it"), Option("back", "They turned back")]
        name = "Leg" if fixed else "Card" if card in self.file.deck else "Spare"
        prompt = f"{name} {self.keys[card.id]}, {self._plain(card.title)}: how did it go?"
        return Question("result", prompt, options, "passed" if fixed else "skipped")

    def _leg(self, card: Card, result: str) -> Asks[None]:
        outcome = Outcome(result)
        if card.ways and result != "nothing":
            options = [Option(way.id, self._plain(way.do), self._plain(way.toll)) for way in card.ways]
            options.append(Option("(none)", "Some other way, or none"))
            way = yield Question("way", "Which way did they take?", options, "(none)")
            outcome = replace(outcome, way="" if way == "(none)" else way)
        way_taken = walking.way_called(card, outcome.way)
        told = way_taken and (way_taken.wrongs or way_taken.helps or way_taken.settles)
        if result != "nothing" and not told and (card.cast or card.sketched or card.after):
            outcome = yield from self._people(card, outcome)
        self.told.legs[self.keys[card.id]] = outcome
        self.walk.leg(card, outcome)
        if way_taken and way_taken.detour and (part := self.walk.part) and part.choices:
            self.told.scenes[part.id] = yield from self._choice(part)

    def _people(self, card: Card, outcome: Outcome) -> Asks[Outcome]:
        options = [
            Option("no", "No"),
            Option("wronged", "They wronged somebody"),
            Option("helped", "They helped somebody"),
        ]
        if deed := walking.deed_behind(self.stage, card):
            name = self.stage.state.world.entities[deed.whom].name
            options.append(Option("settled", f"They made it square with {name}"))
        field = yield Question("people", "Will anybody remember it?", options, "no")
        if field == "no":
            return outcome
        if field == "settled":
            return replace(outcome, settled=(name,))

        def check(line: str) -> str:
            if not (names := names_in_entry(line.split(","))):
                raise Refused("Type a name, or undo.")
            for name in names:
                person_called(rehearsing(self.walk.party, "").stage, name, card, self.file.cards, "a deed")
            return line

        cast = [part.name for part in card.cast.values()]
        hint = "Any name. Add (she) or (he) to a new one, if you like."
        typed = yield Question("who", "Who?", (), cast[0] if cast else "", hint=hint, parse=check, words=cast)
        text = yield ask_text("deed", "They will remember that...", "", hint="Such as: you sank his ferry")
        return replace(outcome, deed=text, **{field: tuple(names_in_entry(typed.split(",")))})

    def _scenes(self, moment: str) -> Asks[None]:
        for scene in walking.scenes_due(self.stage, self.file, moment):
            chosen = self.walk.chosen[scene.id][1] if scene.id in self.walk.chosen else Chosen()
            if scene.choices and scene.id not in self.walk.chosen:
                chosen = yield from self._choice(scene)
                if chosen.choice:
                    self.told.scenes[scene.id] = chosen
            walking.walk_scene(self.stage, scene, chosen)
            if moment == "road":
                return

    def _choice(self, scene: Scene) -> Asks[Chosen]:
        options = [Option(choice.id, self._plain(choice.do)) for choice in scene.choices]
        options += [Option("(none)", "Something else"), Option("skipped", "Not played")]
        id = yield Question("choice", f"{self._named(scene)}: what did they do?", options, "(none)")
        worked = "yes"
        if any(choice.id == id and choice.check for choice in scene.choices):
            worked = yield Question(
                "worked", "Did it work?", [Option("yes", "Yes"), Option("no", "No")], "yes"
            )
        return Chosen("" if id == "(none)" else id, "" if worked == "yes" else "failed")

    def _named(self, scene: Scene) -> str:
        """As it was printed, where a Pursuit's part comes last."""
        ids = [*(each.id for each in scenes_of(self.file)), scene.id]
        return f"Scene {ids.index(scene.id) + 1}, {self._plain(title_of(scene))}"

    def _supplies(self) -> Asks[None]:
        for field, prompt, low, high in (
            ("stores", "How many Stores are left?", 0, 9999),
            ("salvage", "How much salvage, before any pay?", 0, 9999),
            ("days_lost", "How many days were lost, beyond one a Leg?", -9, 99),
        ):
            if typed := (
                yield Question(
                    field, prompt, (), "", hint="Or Enter, if you did not count.", parse=_number(low, high)
                )
            ):
                self.told = replace(self.told, **{field: int(typed)})

    def _character(self, character: Character) -> Asks[None]:
        def check(line: str) -> str:
            arrived = arriving.as_arrived(line)
            for field in (*POOLS, *TRACKS):
                arriving.bring_to(self.stage, deepcopy(character), arrived, field)
            return line

        hint = "Since setting out, such as: body -1, mind frayed, 2 wounds, died. Or Enter."
        line = yield Question("crew", f"How is {character.name}?", (), "", hint=hint, parse=check)
        self.told.crew[character.name] = arriving.as_arrived(line)

    def _rewards(self) -> Asks[None]:
        """The whole road is walked again as it will be recorded, and the rules put their own questions."""
        self.walk = Walk(rehearsing(self.party, ""), Week(self.week.road, merged(self.week.told, self.told)))
        self.stage = self.walk.stage
        self.walk.legs()
        yield from self.walk.arrival(self._reward, self._scenes)

    def _reward(self, question: Question, who: Character | None) -> Asks[str]:
        answer = yield question
        field = arriving.field_asked(question)
        if question.key == "one_short" and answer == "band":
            self.told = replace(self.told, reward="band")
        if who and field in Arrived.__struct_fields__:
            entry = arriving.as_arrived(self.told.crew.get(who.name, ""))
            self.told.crew[who.name] = replace(
                entry, **{field: answer.replace("-", " ") if field == "raises" else answer}
            )
        return answer

    def _plain(self, text: str) -> str:
        slots = {
            "lead": "the Lead",
            "who": "somebody",
            "person": "them",
            "destination": self.file.destination,
        }
        return fill(
            text, slots | {"owner": self.file.pursuit_of or "the seeker", "pursuit": self.file.pursuit}
        )


def _number(low: int, high: int) -> Callable[[str], str]:
    return lambda line: line and str(whole_number(line, low, high, "it"))
