"""A small expedition with scripted dice, whose numbers owe nothing to the built-in cards."""

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import (
    Act,
    Choice,
    Danger,
    Destination,
    Discovery,
    Foe,
    Gain,
    Hardship,
    Journey,
    Loss,
)
from wanderer.dungeonpunk.crew import Crew, Sheet
from wanderer.dungeonpunk.ruleset import RULESET
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup

ANN = Sheet("Ann", {"str": 2}, 10, (), veteran=True)
BO = Sheet("Bo", {"dex": 2}, 10, (), veteran=True)
GOAL = Destination(
    id="well",
    title="The Well",
    situation="Go.",
    sought="a well",
    progress=4,
    days=2,
    arrival="There.",
    late="Late.",
    choices=(Choice("drink", "Drink", "Cold.", gain=Gain(coin=8), legacy="You drank."),),
    landmarks=("First.", "Second.", "Third."),
)
LIFT = Act("Lift", "str", Loss(damage="standard"), "#who# lifts.", "It falls on #who#.")
DUCK = Act("Duck", "dex", Loss(rations=2), "#who# ducks.", "A bag splits.")
GATE = Danger(
    id="gate",
    title="The Gate",
    situation="A gate with a latch.",
    teaser="a gate",
    acts=(LIFT, DUCK),
    worse="It creaks.",
    won="Through.",
    lost="Round.",
    toll=Loss(hours=2),
    foe=Foe("the porter", 9, "He hits #who#.", "He runs.", spoils=Gain(coin=5)),
    price=Choice("bribe", "Bribe him", "He takes it.", Loss(coin=1)),
    trick=Choice("unlatch", "Lift the latch", "It opens.", opened_by=("latch",)),
)
CACHE = Discovery(
    id="cache",
    title="The Cache",
    situation="A cache.",
    teaser="a cache",
    acts=(replace(LIFT, risk=Loss(stress=2), gain=Gain(rations=4)),),
)
RAIN = Hardship(
    id="rain", title="Rain", situation="Rain.", choices=(Choice("sit", "Sit", "Wet.", Loss(stress=2)),)
)


def gate(**act):
    """The Danger with only its first act, changed."""
    return replace(GATE, acts=(replace(LIFT, **act),))


def cache(**act):
    return replace(CACHE, acts=(replace(CACHE.acts[0], **act),))


class Housed:
    """A library with some of the GM's settings changed."""

    def __init__(self, library, **changes):
        self._library, self._changes = library, changes

    def settings(self, kind, schema):
        found = self._library.settings(kind, schema)
        return replace(found, **self._changes) if kind == "dungeonpunk/gm" else found

    def __getattr__(self, name):
        return getattr(self._library, name)


class Table:
    """A game on the road, at its first march. A lone traveler has only the rulebook's dice unless asked."""

    def __init__(
        self,
        library,
        *sheets,
        danger=GATE,
        discovery=CACHE,
        hardship=RAIN,
        goal=GOAL,
        aids=(),
        lone_dice=0,
        house=None,
    ):
        journey = Journey(goal, (danger,) * 3, (discovery,), (hardship,))
        self.game = Game(RULESET, Housed(library, lone_dice=lone_dice, **house or {}))
        self.game.begin("seed", Setup(Crew(sheets or (ANN,)), journey))
        self.game.stage.roller = self._roll
        self.state = self.game.stage.state
        self.state.aids = list(aids)
        self.trip, self.ann, self.last = self.state.trip, self.state.heroes[0], self.state.heroes[-1]
        self.play("go")

    def play(self, line, *rolls):
        """Answer, with the faces of each roll that follows. All of them must be asked for."""
        self._rolls = list(rolls)
        self.events = self.game.answer(line)
        assert not self._rolls
        return self

    def command(self, line, *rolls):
        name, _, rest = line.partition(" ")
        self._rolls = list(rolls)
        self.events = self.game.run(next(c for c in RULESET.commands if c.name == name), rest)
        return self

    def meet(self, kind="danger"):
        """March with no dice, roll a twist and choose."""
        return self.play("march", [4, 4]).play(kind)

    def take(self, half, *rolls):
        """Settle one free Struggle as `presses on` or `plays safe`."""
        [*_, other] = self.game.question.options
        return self.play(other.id if half in other.label else "go", *rolls)

    def said(self, type):
        return [event for event in self.events if event.type == type]

    @property
    def key(self):
        return self.game.question and self.game.question.key

    @property
    def ids(self):
        return [option.id for option in self.game.question.options]

    def _roll(self, purpose, dice):
        faces = self._rolls.pop(0)
        assert [len(faces)] == [count for count, _ in dice], purpose
        assert max(faces) <= dice[0][1]
        return [faces]
