"""Items that are used rather than carried: medicine, a goat, a radio."""

from collections.abc import Iterator

from msgspec import Struct

from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.components.items import USE_TEXTS, Use, all_items, items_with
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import SKILLS, STEADY
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.odds_in_words import tell
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.situation import attempt_here, best_attempt
from wanderer.wasteland.names import option_id
from wanderer.wasteland.rules.equipment import activate, everything, holder, item_of
from wanderer.wasteland.rules.odds import read_gradient
from wanderer.wasteland.rules.resolution import announce, gradient_alone, roll, take_score
from wanderer.wasteland.rules.states import step_up, threaten_step
from wanderer.wasteland.rules.stores import lose, short_of_rations, take_stores
from wanderer.wasteland.rules.vitality import ease, heal, tire
from wanderer.wasteland.state.campaign import Stage

_MIND_SKILLS = SKILLS[7:14]


class ItemAction(Struct):
    """Something that could be used now. `timely` means that the GM should raise it, and suggest yes."""

    id: str
    title: str
    detail: str
    timely: bool
    dear: bool


class Using:
    """One kind of use. Unless `used_up`, it works once a Journey on each character."""

    used_up = True
    # Too costly, or too final, for a standing order to settle.
    dear = False

    def helps(self, stage: Stage, character: Character) -> int:
        """How much good it would do this character; 0 is none."""
        raise NotImplementedError

    def timely(self, stage: Stage, character: Character) -> bool:
        return False

    def apply(self, stage: Stage, owned: Owned, character: Character) -> Asks[None] | None:
        raise NotImplementedError


class Bandage(Using):
    def helps(self, stage: Stage, character: Character) -> int:
        return character.max_hp - character.hp

    def timely(self, stage: Stage, character: Character) -> bool:
        return 3 * character.hp <= character.max_hp

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, character)
        stage.say("item", f"{character.name} regains {heal(character, 3)} HP.", "good")


class Splint(Using):
    def helps(self, stage: Stage, character: Character) -> int:
        return character.wounds

    def timely(self, stage: Stage, character: Character) -> bool:
        return character.wounds >= character.max_wounds - 1

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, character)
        _close_wound(stage, character)


class Medicine(Using):
    used_up = False

    def helps(self, stage: Stage, character: Character) -> int:
        good = 3 * ("body" in character.worn_tracks) + min(2, character.max_hp - character.hp)
        return good if stage.state.stores else 0

    def timely(self, stage: Stage, character: Character) -> bool:
        return "body" in character.worn_tracks and stage.state.stores > len(stage.state.crew)

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, character)
        take_stores(stage, 1)
        healed = f", and {character.name} regains {hp} HP" if (hp := heal(character, 2)) else ""
        stage.say("item", f"It costs 1 Store{healed}.", "quiet")
        if "body" in character.worn_tracks:
            step_up(stage, character, "body", "medicine", STEADY)


class Surgery(Using):
    dear = True
    used_up = False
    check = Check("acuity", "medicine")

    def helps(self, stage: Stage, character: Character) -> int:
        return character.wounds

    def timely(self, stage: Stage, character: Character) -> bool:
        return character.hp > 2

    def apply(self, stage: Stage, owned: Owned, character: Character) -> Asks[None]:
        kit, others = (
            item_of(stage, owned).name,
            [c for c in stage.state.crew if c is not character and c.able],
        )
        alone = [] if others else ["working one-handed"]
        attempts = [
            attempt_here(stage, c, self.check, [] if owned in c.gear else [kit], alone)
            for c in others or [character]
        ]
        tried, how = max(attempts, key=lambda tried: tried.chance), "cut"
        if tried.score is not None:
            options = [
                Option("cut", "Roll", f"{tell(stage, tried.chance)}; a failure costs 2 HP"),
                Option("score", "Take the Score", f"{tried.score}, with no roll"),
            ]
            how = yield Question("surgery", f"{tried.who} operates on {character.name}.", options, how)
        result = (yield from roll(stage, tried, "surgery", "surgery")) if how == "cut" else take_score(tried)
        _use(stage, owned, character)
        announce(stage, result, "operates")
        if result.success:
            _close_wound(stage, character)
        change = {"negative": -1, "standard": 0, "positive": 1}[result.reading] - 2 * (not result.success)
        # Never enough to down the patient, which would be a second Wound.
        if change := heal(character, max(change, min(0, 1 - character.hp))):
            stage.say("item", f"{character.name} {'regains' if change > 0 else 'loses'} {abs(change)} HP.")


class Stimulant(Using):
    dear = True

    def helps(self, stage: Stage, character: Character) -> int:
        return character.fatigue

    def timely(self, stage: Stage, character: Character) -> bool:
        return character.fatigue >= 2 and outlook(stage).legs_left in (1, 2)

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, character)
        ease(character, 2)
        stage.state.used["journey"].append(_crash(character, stage.state.legs_begun + 2))
        text = f"{character.name} is at Fatigue {character.fatigue}, and will take 3 after two more Legs."
        stage.say("item", text, "good")


class Ampoule(Using):
    dear = True

    def helps(self, stage: Stage, character: Character) -> int:
        return 5 * character.wounds + character.max_hp - character.hp + ("body" in character.worn_tracks)

    def timely(self, stage: Stage, character: Character) -> bool:
        return character.wounds == character.max_wounds

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, character)
        character.hp, character.wounds = character.max_hp, 0
        stage.say("item", f"{character.name} is at full HP, with no Wounds.", "good")
        while "body" in character.worn_tracks:
            step_up(stage, character, "body", "old medicine", STEADY)


class Read(Using):
    def helps(self, stage: Stage, character: Character) -> int:
        return character.scores["acuity"] * any(skill not in character.skills for skill in _MIND_SKILLS)

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        subjects = stage.deck("archive", stage.state.begun).sample(_MIND_SKILLS, len(_MIND_SKILLS))
        skill = next(skill for skill in subjects if skill not in character.skills)
        _use(stage, owned, character)
        character.skills.append(skill)
        stage.say("item", f"{character.name} learns {skill.title()}.", "good")


class Chore(Using):
    """A use that serves the whole crew, so that it is done by whoever is best at it, and only once."""

    check = Check("acuity")

    def helps(self, stage: Stage, character: Character) -> int:
        return 1


class Slaughter(Chore):
    dear = True
    check = Check("acuity", "survival")

    def timely(self, stage: Stage, character: Character) -> bool:
        return short_of_rations(stage) and outlook(stage).legs_left > 0

    def apply(self, stage: Stage, owned: Owned, character: Character) -> None:
        _use(stage, owned, best_attempt(stage, self.check)[0])
        grant(stage, Gain(stores=6))


class Sort(Chore):
    check = Check("acuity", "salvage")

    def timely(self, stage: Stage, character: Character) -> bool:
        journey = stage.state.this_journey
        return not stage.state.salvage and any(
            stop.haven for stop in journey.stops[len(journey.walked) :][:1]
        )

    def apply(self, stage: Stage, owned: Owned, character: Character) -> Asks[None]:
        sorter, tried = best_attempt(stage, self.check)
        result = yield from roll(stage, tried, "sort", "sorting scrap")
        _use(stage, owned, sorter)
        announce(stage, result, "sorts it")
        if worth := 1 + result.success + {"negative": -1, "standard": 0, "positive": 2}[result.reading]:
            grant(stage, Gain(worth=worth))
        else:
            stage.say("item", "None of it is worth carrying.", "bad")


class Listen(Chore):
    used_up = False

    def helps(self, stage: Stage, character: Character) -> int:
        return outlook(stage).legs_left

    def timely(self, stage: Stage, character: Character) -> bool:
        return outlook(stage).legs_left > 2

    def apply(self, stage: Stage, owned: Owned, character: Character) -> Asks[None]:
        listener = holder(stage, owned) or character
        die = listener.tracks["mind"].die
        face = yield from gradient_alone(stage, listener, die, "listen", "at the radio")
        reading = read_gradient(face, die)
        _use(stage, owned, listener, f"use_listen_{reading}")
        stage.then("hear_of_road", 3)
        if reading == "positive":
            grant(stage, Gain(days=1))
        elif reading == "negative":
            threaten_step(stage, listener, "spirit", "something answered")
            stage.then("settle_falls")


_USES: dict[Use, Using] = {
    "bandage": Bandage(),
    "splint": Splint(),
    "medicine": Medicine(),
    "surgery": Surgery(),
    "stimulant": Stimulant(),
    "ampoule": Ampoule(),
    "slaughter": Slaughter(),
    "sort": Sort(),
    "read": Read(),
    "listen": Listen(),
}


def item_actions(stage: Stage) -> list[ItemAction]:
    actions: dict[str, ItemAction] = {}
    for owned, use, helped in _usable(stage):
        timely = any(_USES[use].timely(stage, character) for character in helped)
        actions[owned.id] = ItemAction(
            owned.id, item_of(stage, owned).name, USE_TEXTS[use], timely, _USES[use].dear
        )
    return list(actions.values())


def use_item(stage: Stage, item_id: str) -> Asks[None]:
    found = next((usable for usable in _usable(stage) if usable[0].id == item_id), None)
    if found is None:
        return
    owned, use, helped = found
    using = _USES[use]
    helped.sort(key=lambda c: (using.timely(stage, c), using.helps(stage, c)), reverse=True)
    character = helped[0]
    if len(helped) > 1 and not isinstance(using, Chore):
        people = {option_id(stage.state.crew, c): c for c in helped}
        options = [Option(id, c.name, _condition(c)) for id, c in people.items()]
        prompt = f"Who gets the {item_of(stage, owned).name}?"
        character = people[(yield Question("patient", prompt, options, options[0].id))]
    yield from using.apply(stage, owned, character) or ()


def wear_off_stimulants(stage: Stage) -> None:
    """Call as each Leg ends."""
    for character in stage.state.crew:
        if doses := stage.state.used["journey"].count(_crash(character, stage.state.legs_begun)):
            text = f"The stimulants wear off, and {character.name} takes {3 * doses} Fatigue."
            stage.say("item", text, "bad")
            tire(stage, character, 3 * doses)


def _usable(stage: Stage) -> Iterator[tuple[Owned, Use, list[Character]]]:
    """Each item that could be used now, with those whom it would help."""
    state = stage.state
    if state.journey is None or state.fight:
        return
    items, used = items_with(all_items(stage.library), ("use",)), state.used["journey"]
    for owned in everything(stage):
        if owned.id in items and (use := items[owned.id].use) and owned.works:
            using = _USES[use]
            helped = [c for c in state.crew if using.helps(stage, c) and _dose(use, c) not in used]
            if helped and not (owned.lent and using.used_up):
                yield owned, use, helped


def _use(stage: Stage, owned: Owned, character: Character, rule: str = "") -> None:
    """Narrate a use, and spend the item or its turn."""
    item, state = item_of(stage, owned), stage.state
    assert item.use
    line = stage.phrase(
        f"#{rule or 'use_' + item.use}#", (state.legs_begun, character.id), {"who": character.name}
    )
    stage.say("story", line, "story")
    if _USES[item.use].used_up:
        lose(stage, owned)
    else:
        state.used["journey"].append(_dose(item.use, character))
        if state.leg:
            activate(owned)


def _dose(use: Use, character: Character) -> str:
    return f"item {use} {'' if isinstance(_USES[use], Chore) else character.id}"


def _crash(character: Character, leg: int) -> str:
    return f"stimulants {character.id} {leg}"


def _close_wound(stage: Stage, character: Character) -> None:
    character.wounds -= 1
    stage.say("item", f"{character.name} loses a Wound, and has {character.wounds or 'none'} left.", "good")


def _condition(c: Character) -> str:
    return f"HP {c.hp}/{c.max_hp}, {counted(c.wounds, 'Wound')}, Fatigue {c.fatigue}"


STEPS: Steps = {"use_item": use_item}
