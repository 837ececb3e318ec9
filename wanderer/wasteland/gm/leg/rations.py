"""Spending Stores at the start of a Leg."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import KNOWN
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.names import all_named, names_of
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.standing import best_standing
from wanderer.wasteland.rules.stores import add_stores, lose, take_stores
from wanderer.wasteland.rules.vitality import ease, tire
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.orders import asks, order_hint

# In the Journey's ledger while the next rations are to cost 1 Store less a head.
STRETCHED = "stretched rations"
RATIONS = ("none", "single", "double")


def pay_rations(stage: Stage) -> Asks[None]:
    state, card = stage.state, stage.state.this_leg.card
    crew, heads = state.crew, len(state.crew)
    welcome = card.kind == "waypoint" and best_standing(stage, card.groups[0])[1] >= KNOWN
    stretched = not welcome and STRETCHED in state.used["journey"]
    free = 1 if welcome or stretched else 0
    affordable = min(2, state.stores // heads + free)
    level = state.rations
    if level is None and affordable:
        level = yield from _ask_rations(stage, affordable, free)
    wanted = max(1 if level is None else level, free)
    level = min(wanted, affordable)
    eaters = list(crew) if level else []
    if wanted and not level and state.stores:
        eaters = (yield from _ask_who_eats(stage)) if asks(stage, "eaters") else _neediest(stage)

    if stretched:
        state.used["journey"].remove(STRETCHED)
    spent = take_stores(stage, heads * (level - free) if level else len(eaters))
    for character in eaters if level == 2 else ():
        ease(character)
    _feed_animals(stage, welcome)
    stage.say(
        "rations",
        _ration_line(stage, level, spent, eaters, welcome),
        "quiet",
        spent=spent,
        stores=state.stores,
    )
    _go_without(stage, eaters)


def _go_without(stage: Stage, eaters: list[Character]) -> None:
    crew, fatigue = stage.state.crew, gm_rules(stage.library).leg.starving_fatigue
    hungry = [character for character in crew if character not in eaters]
    suffering = [
        c
        for c in hungry
        if not any(h.ignores_hunger(not eaters) for h in hooks_of(stage, c, Hooks.ignores_hunger))
    ]
    if fatigue and (starving := [character for character in suffering if character.hungry]):
        stage.say("fatigue", f"Hungry again: {fatigue} Fatigue for {names_of(starving)}.", "bad")
        for character in starving:
            tire(stage, character, fatigue)
    for character in crew:
        character.hungry = character in hungry
    if suffering:
        stage.then("choose_tracks", "going without", 0, *[character.id for character in suffering])


def _ask_rations(stage: Stage, affordable: int, free: int) -> Asks[int]:
    heads = len(stage.state.crew)
    options = [
        Option("none", "Go without", "a step down and Disfavor for everyone"),
        Option("single", "Enough", counted(heads * (1 - free), "Store")),
        Option("double", "Eat well", f"{counted(heads * (2 - free), 'Store')}, and everyone sheds 1 Fatigue"),
    ]
    prompt = f"What does the crew eat? You have {counted(stage.state.stores, 'Store')}."
    answer = yield Question("rations", prompt, options[free : affordable + 1], "single", facts=outlook(stage))
    return RATIONS.index(answer)


def _neediest(stage: Stage) -> list[Character]:
    def need(character: Character) -> tuple[bool, bool, int]:
        hardy = any(hooks.ignores_hunger(False) for hooks in hooks_of(stage, character, Hooks.ignores_hunger))
        return hardy, not character.hungry, character.led_leg

    return sorted(stage.state.crew, key=need)[: stage.state.stores]


def _ask_who_eats(stage: Stage) -> Asks[list[Character]]:
    crew, stores = stage.state.crew, stage.state.stores

    def parse(line: str) -> str:
        chosen = all_named(crew, line)
        if len(chosen) > stores:
            raise Refused(f"There is enough for only {stores}.")
        return " ".join(str(character.id) for character in chosen)

    neediest = _neediest(stage)
    options = [Option("suggested", names_of(neediest)), Option("none", "Nobody", "keep what is left")]
    prompt = f"{counted(stores, 'Store')} left, and {len(crew)} to feed. Who eats?"
    words = [character.name for character in crew]
    answer = yield Question(
        "eaters",
        prompt,
        options,
        "suggested",
        (),
        order_hint(stage, "eaters", "Or type names."),
        parse=parse,
        words=words,
    )
    return neediest if answer == "suggested" else [c for c in crew if str(c.id) in answer.split()]


def _feed_animals(stage: Stage, welcome: bool) -> None:
    """Companions eat after the crew, and one that cannot be fed does not stay."""
    for owned in list(stage.state.storage):
        item = item_of(stage, owned)
        if not item.eats:
            continue
        if welcome or take_stores(stage, item.eats) == item.eats:
            given = add_stores(stage, item.yields)
            ate = "is fed for nothing" if welcome else f"eats {counted(item.eats, 'Store')}"
            stage.say("animal", f"The {item.name} {ate} and gives {given}.", "quiet")
        else:
            stage.say("animal", f"With nothing to eat, the {item.name} slips its rope in the night.", "bad")
            lose(stage, owned)


def _ration_line(stage: Stage, level: int, spent: int, eaters: list[Character], welcome: bool) -> str:
    if not stage.prose:
        return ""
    left = f"{counted(spent, 'Store')}, {stage.state.stores} left"
    if level == 2:
        return f"Double rations: {left}. Everyone sheds 1 Fatigue."
    if welcome:
        return "You are welcome at the next place, and will eat there for nothing."
    if level:
        return f"Rations: {left}." if spent else f"Rations cost nothing today: {stage.state.stores} left."
    return f"Rations for {names_of(eaters)} alone: {left}. The rest go hungry." if eaters else "Nobody eats."


STEPS: Steps = {"pay_rations": pay_rations}
