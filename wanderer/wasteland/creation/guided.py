"""Creating a Character: steps 2 to 10. Step 1, the Party Pursuit, is asked when the Journey is."""

import re
from collections.abc import Sequence
from contextlib import suppress

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, ask_text, no_such_option
from wanderer.engine.words import counted, listed, pick
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.items import all_items, effect_text
from wanderer.wasteland.components.lookup import called
from wanderer.wasteland.components.origins import (
    COSTS,
    GAINS,
    MOVES,
    Bearing,
    Move,
    Trade,
    all_bearings,
    all_trades,
)
from wanderer.wasteland.components.pursuits import pursuits_for
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, ROLES, TRUSTS, Attribute, Role
from wanderer.wasteland.creation import limits
from wanderer.wasteland.creation.asking import ask_several
from wanderer.wasteland.creation.filling import COMMON_SKILLS, filled
from wanderer.wasteland.creation.joining import join, rehearsal
from wanderer.wasteland.creation.sheet import Sheet, bearing_of
from wanderer.wasteland.creation.temperament import ask_temperament
from wanderer.wasteland.names import LONGEST_NAME
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.rules.states import state_name
from wanderer.wasteland.state.campaign import Stage

_AT_RANDOM = Option("random", "Finish at random")
_LONGEST_PURSUIT = 200
_GOVERNS: dict[Attribute, str] = {
    "vigor": "lifting and lasting; HP, Wounds",
    "deft": "hands and feet; Movement, Initiative",
    "acuity": "noticing and knowing; number of Skills",
    "resolve": "nerve and talk; HP, Fatigue",
}
_LOOKS_AFTER: dict[Role, str] = {
    "navigator": "the distance; best with Acuity",
    "forager": "the Stores; best with Acuity",
    "mender": "bodies and gear",
    "speaker": "other people; best with Resolve",
    "drifter": "getting by when worn down",
}


class Guide:
    """Walks one sheet through the steps. Each default is what `filled` makes of the answers so far."""

    def __init__(self, stage: Stage, name: str) -> None:
        self.stage, self.library = stage, stage.library
        self.sheet = Sheet(name)

    def run(self) -> Asks[Sheet]:
        """Ask the steps, with a way out on every menu."""
        steps = self._steps()
        question = next(steps)
        with suppress(StopIteration):
            while True:
                answer = yield replace(question, options=question.options and [*question.options, _AT_RANDOM])
                if question.options and answer == _AT_RANDOM.id:
                    break
                question = steps.send(answer)
        return self.whole()

    def whole(self) -> Sheet:
        return filled(self.library, self.sheet, self.stage.seed, self.stage.state.crew)

    def _steps(self) -> Asks[None]:
        yield from self._bearing()
        trade = yield from self._trade()
        yield from self._pursuit()
        yield from self._attributes()
        character = join(rehearsal(self.library), self.whole())
        self._tell(6, _derivatives(character))
        yield from self._skills(trade, character)
        self._tell(8, _bands(character))
        yield from self._role(trade)
        yield from self._gear(trade)
        self.sheet = yield from ask_temperament(self.library, self.sheet, self.stage.state.crew)

    def _prompt(self, step: int, text: str) -> str:
        return f"{self.sheet.name}, step {step} of 10. {text}"

    def _tell(self, step: int, text: str) -> None:
        self.stage.say("creation", f"Step {step}. {text}")

    def _bearing(self) -> Asks[None]:
        bearings = all_bearings(self.library)
        liked = bearing_of(self.library, self.whole())
        assert liked is not None
        options = [Option(id, bearing.name, _moves(bearing)) for id, bearing in bearings.items()]
        options.append(Option("own", "Your own", "three gains and two costs"))
        prompt = self._prompt(2, "Bearing: what are they made of?")
        hint = (
            "Vigor is strength, Deft agility, Acuity wits and Resolve nerve. The road wears down Body, Mind "
            "and Spirit: a floor is how low one can fall, and a ceiling how high it can climb."
        )
        answer = yield Question("bearing", prompt, options, liked.id, hint=hint)
        if answer in bearings:
            self.sheet = replace(self.sheet, bearing=bearings[answer].name)
            self._flavor(bearings[answer])
            return
        gains = yield from self._moves("gains", "Choose three gains.", MOVES, liked.gains, GAINS)
        rest = [move for move in MOVES if move not in gains]
        costs = yield from self._moves("costs", "Choose two costs.", rest, liked.costs, COSTS)
        prompt = "Name the Bearing: the noun that people on the road would use."
        name = yield ask_text("bearing_name", prompt, "Stray", LONGEST_NAME)
        self.sheet = replace(self.sheet, bearing=Bearing(name, gains, costs))

    def _moves(
        self, key: str, text: str, moves: Sequence[Move], liked: Sequence[Move], count: int
    ) -> Asks[tuple[Move, ...]]:
        by_id = {move.replace(" ", "-"): move for move in moves}
        options = [Option(id, move.capitalize()) for id, move in by_id.items()]
        ids = [move.replace(" ", "-") for move in liked]
        chosen = yield from ask_several(key, self._prompt(2, text), options, ids, count)
        return tuple(by_id[id] for id in chosen)

    def _flavor(self, entry: Bearing | Trade) -> None:
        if entry.text:
            self.stage.say("creation", f"{entry.name}. {entry.text}", "story")

    def _trade(self) -> Asks[Trade]:
        trades = all_trades(self.library)
        liked = called(trades, self.whole().trade)
        assert liked is not None
        options = [
            Option(id, trade.name, f"{trade.standings['trusted'].title()}: {' '.join(trade.skills)}")
            for id, trade in trades.items()
        ]
        prompt = self._prompt(3, "Trade: who trusts them, and what might they know?")
        trade = trades[(yield Question("trade", prompt, options, liked.id))]
        self.sheet = replace(self.sheet, trade=trade.name)
        self._flavor(trade)
        standings = ", ".join(
            f"{trust.title()} with {group.title()}" for trust, group in trade.standings.items()
        )
        self.stage.say("creation", f"{standings}, Neutral with the rest.")
        return trade

    def _pursuit(self) -> Asks[None]:
        stage, whole = self.stage, self.whole()
        held = [character.pursuit for character in stage.state.crew]
        ranked = pursuits_for(self.library, whole.trade, whole.role, stage.deck("pursuit", whole.name), held)
        texts = {pursuit.id: pursuit.text for pursuit in ranked[:4]}
        options = [Option(id, text) for id, text in texts.items()]

        def parse(line: str) -> str:
            if not any(map(str.isalpha, line)):
                raise no_such_option([*options, _AT_RANDOM], line)
            if len(line) > _LONGEST_PURSUIT:
                raise Refused(f"That is {len(line)} characters. Keep it to {_LONGEST_PURSUIT}.")
            # Cards quote it inside a sentence of their own.
            return line.rstrip(". ")

        prompt = self._prompt(4, "Pursuit: what would they take a worse road for?")
        hint = "Or write your own. A good one makes it harder to choose which road to take."
        answer = yield Question(
            "pursuit", prompt, options, options[0].id, hint=hint, parse=parse, claims=_is_a_wish
        )
        self.sheet = replace(self.sheet, pursuit=texts.get(answer, answer))

    def _attributes(self) -> Asks[None]:
        liked = self.whole().scores
        order = sorted(ATTRIBUTES, key=lambda attribute: -liked[attribute])
        default = next(spread for spread in limits.SPREADS if limits.spread_over(spread, order) == liked)
        options = [
            Option(id, id.title(), " ".join(map(str, scores))) for id, scores in limits.SPREADS.items()
        ]

        def parse(line: str) -> str:
            if len(re.findall(r"[0-9]+", line)) < 2:
                raise no_such_option([*options, _AT_RANDOM], line)
            if problems := limits.score_problems(_read_scores(line)):
                raise Refused(" ".join(problems))
            return line

        prompt = self._prompt(5, "Attributes: which spread of Scores?")
        hint = "Or type Vigor, Deft, Acuity and Resolve, as 12 9 11 8: 40 points, each 7 to 13."
        answer = yield Question("spread", prompt, options, default, hint=hint, parse=parse)
        if answer not in limits.SPREADS:
            self.sheet = replace(self.sheet, scores=_read_scores(answer))
            return
        # Kept if the rest is left to chance.
        self.sheet = replace(self.sheet, scores=limits.spread_over(answer, order))
        scores = listed([str(score) for score in limits.SPREADS[answer]])
        bearing = bearing_of(self.library, self.sheet)
        assert bearing is not None
        shifts = {
            a: f" ({bearing.shift(a):+} from the Bearing)" if bearing.shift(a) else "" for a in ATTRIBUTES
        }
        options = [Option(a, a.title(), _GOVERNS[a] + shifts[a]) for a in ATTRIBUTES]
        prompt = self._prompt(5, f"Which Attributes get {scores}, in that order?")
        chosen = yield from ask_several("attributes", prompt, options, order, len(ATTRIBUTES))
        self.sheet = replace(
            self.sheet, scores=limits.spread_over(answer, sorted(ATTRIBUTES, key=chosen.index))
        )

    def _skills(self, trade: Trade, character: Character) -> Asks[None]:
        options = []
        for skill in trade.skills:
            others = [other.name for other in self.stage.state.crew if skill in other.skills]
            notes = ["comes up often"] * (skill in COMMON_SKILLS) + [f"also {listed(others)}"] * bool(others)
            options.append(Option(skill, skill.title(), "; ".join(notes)))
        count = len(character.skills)
        prompt = self._prompt(7, f"Choose {counted(count, 'Skill')}. Each gives Favor where it applies.")
        chosen = yield from ask_several("skills", prompt, options, character.skills, count)
        self.sheet = replace(self.sheet, skills=tuple(skill for skill in trade.skills if skill in chosen))

    def _role(self, trade: Trade) -> Asks[None]:
        held = {character.role: f" (like {character.name})" for character in self.stage.state.crew}
        options = [Option(role, role.title(), _LOOKS_AFTER[role] + held.get(role, "")) for role in ROLES]
        prompt = self._prompt(9, "Role: what do they look after on the road?")
        answer = yield Question("role", prompt, options, str(self.whole().role))
        self.sheet = replace(self.sheet, role=next(role for role in ROLES if role == answer))
        cards = {id: card for id, card in ability_cards(self.library).items() if card.role == answer}
        options = [Option(id, card.title, card.text) for id, card in cards.items()]
        prompt = self._prompt(9, "Take one ability. Arriving well earns the others.")
        ability = cards[(yield Question("ability", prompt, options, options[0].id))]
        self.sheet = replace(self.sheet, abilities=(ability.title,))
        if answer == "speaker":
            standings = trade.starting_standings()
            options = [Option(g, g.title(), f"now {TRUSTS[standings[g]].title()}") for g in GROUPS]
            title = ability_cards(self.library)["old-friends"].title
            prompt = self._prompt(9, f"Which group does {title} lift a step, now or later?")
            answer = yield Question("friends", prompt, options, str(self.whole().friends))
            self.sheet = replace(self.sheet, friends=next(group for group in GROUPS if group == answer))

    def _gear(self, trade: Trade) -> Asks[None]:
        items = all_items(self.library)
        liked = [item.id for name in self.whole().gear or () if (item := called(items, str(name)))]
        pack: list[str] = []
        trusted, known, civil, _ = limits.allowances(trade)
        for allowance, count, text in (
            (trusted, 1, f"Gear: one item from {trusted.groups[0].title()}, up to Worth 3."),
            (known, 1, f"Gear: one item from {known.groups[0].title()}, up to Worth 2."),
            (civil, 2, "Gear: two items of Worth 1."),
        ):
            options = [
                Option(id, item.name, effect_text(item))
                for id, item in items.items()
                if allowance.admits(item)
            ]
            chosen = yield from ask_several(
                "starting_gear", self._prompt(10, text), options, liked[:count], count
            )
            # The suggestions stand in for what is not yet chosen, in case the rest is left to chance.
            pack += chosen
            del liked[:count]
            self.sheet = replace(self.sheet, gear=(*pack, *liked))


def _moves(bearing: Bearing) -> str:
    return " ".join(
        [*(f"+{m.capitalize()}" for m in bearing.gains), *(f"-{m.capitalize()}" for m in bearing.costs)]
    )


def _is_a_wish(line: str) -> bool:
    """Whether a line that begins like a command, such as "Help my sister get home", is a Pursuit."""
    words = line.casefold().split()
    return len(words) > 3 and words[0] not in ("note", "rules", "rename") and not line.endswith("?")


def _read_scores(line: str) -> dict[Attribute, int]:
    """Four numbers, in the sheet's order unless each has its Attribute beside it."""
    numbers = [int(number) for number in re.findall(r"-?[0-9]{1,9}", line)]
    names = [pick(word, ATTRIBUTES, "Attribute") for word in re.findall(r"[^\W\d_]+", line) if word != "and"]
    order = names or list(ATTRIBUTES)
    if len(numbers) != len(ATTRIBUTES) or sorted(order) != sorted(ATTRIBUTES):
        raise Refused("Type four Scores, for Vigor, Deft, Acuity and Resolve.")
    return {attribute: numbers[order.index(attribute)] for attribute in ATTRIBUTES}


def _derivatives(character: Character) -> str:
    scores = ", ".join(f"{a.title()} {character.scores[a]} ({character.rank(a):+})" for a in ATTRIBUTES)
    return (
        f"{scores}. That gives {character.max_hp} HP, Movement {character.movement}, Defenses of "
        f"{character.physical_defense} Physical and {character.mental_defense} Mental, and room for "
        f"{counted(character.max_wounds, 'Wound')} and {character.max_fatigue} Fatigue."
    )


def _bands(character: Character) -> str:
    bands = []
    for track, band in character.tracks.items():
        floor, ceiling = state_name(band.floor), state_name(band.ceiling)
        bands.append(
            f"{track.title()} " + (f"locked at {floor}" if floor == ceiling else f"{floor} to {ceiling}")
        )
    return f"Bands: {', '.join(bands)}. All three start at Steady."
