"""Getting a crew, and replacing its dead."""

from collections.abc import Sequence
from itertools import count

from msgspec.structs import replace

from wanderer.engine.library import Record
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import counted, listed
from wanderer.wasteland.components.origins import Bearing, Trade
from wanderer.wasteland.components.pursuits import Pursuit, ThemeWords
from wanderer.wasteland.components.traits import Trait
from wanderer.wasteland.creation.asking import ask_any, ask_name, ask_size
from wanderer.wasteland.creation.guided import Guide
from wanderer.wasteland.creation.joining import join
from wanderer.wasteland.creation.pregens import READY, Pregen, pregens
from wanderer.wasteland.creation.random_crew import newcomer, random_crew, unused_name
from wanderer.wasteland.creation.sheet import Sheet
from wanderer.wasteland.names import names_of
from wanderer.wasteland.rules.equipment import item_of
from wanderer.wasteland.rules.hooks import ability_cards
from wanderer.wasteland.settings import LARGEST_CREW
from wanderer.wasteland.state.campaign import Stage


def choose_crew(stage: Stage) -> Asks[None]:
    everyone = pregens(stage.library)
    sheets = everyone[:READY]
    spare = listed([f"{sheet.name} the {str(sheet.role).title()}" for sheet in everyone[READY:]], "or")
    options = (
        Option("ready", "Take these four"),
        Option("names", "Take them, under names of your own"),
        Option("pick", "Pick among the pregens", f"any of these, or {spare}"),
        Option("random", "Roll a random crew", "one to six"),
        Option("build", "Build your own", "by the ten steps"),
    )
    prompt = "Four people are ready for the road. Who goes?"
    answer = yield Question("crew", prompt, options, "ready", rows=_introductions(sheets))
    if answer == "build":
        stage.then("build_crew")
        return
    if answer == "names":
        sheets = yield from _renamed(stage, sheets)
    elif answer == "pick":
        sheets = yield from _picked("Who goes?", everyone, sheets, LARGEST_CREW)
    elif answer == "random":
        sheets = yield from _rolled(stage)
    for sheet in sheets:
        join(stage, sheet)
    text = f"The crew: {names_of(stage.state.crew)}. Type sheet at any prompt to see more of them."
    stage.say("crew", text, "quiet")


def build_crew(stage: Stage) -> Asks[None]:
    size = yield from ask_size()
    stage.say("creation", "Step 1, where the crew is going and why, is asked when they set out.", "quiet")
    for place in range(1, size + 1):
        stage.then("build_character", place, size)


def build_character(stage: Stage, place: int, size: int) -> Asks[None]:
    state = stage.state
    crew = [character.name for character in state.crew]
    default = unused_name(stage.library, stage.deck("name", state.next_id), crew, _names_gone(stage))
    taken = [*crew, *(grave.name for grave in state.graves)]
    name = yield ask_name(f"Character {place} of {size}. What is their name?", default, taken)
    _welcome(stage, (yield from Guide(stage, name).run()))


def recruit(stage: Stage, size: int) -> Asks[None]:
    """Between Journeys, offer to fill each empty place in a crew of `size`."""
    state = stage.state
    if (empty := min(size, LARGEST_CREW) - len(state.crew)) <= 0:
        return
    sheet = newcomer(stage.library, f"{stage.seed}|recruit {state.next_id}", state.crew, _names_gone(stage))
    unused = _unused_pregens(stage)
    options = [Option("take", f"Take {sheet.name} on"), Option("build", "Build somebody", "by the ten steps")]
    if unused:
        options.append(Option("pregen", "Send for a pregen", listed([s.name for s in unused], "or")))
    if state.crew:
        options.append(Option("short", "Go on short-handed"))
    prompt = f"The crew has {counted(empty, 'empty place')}, and somebody is asking about work."
    answer = yield Question("recruit", prompt, options, "take", rows=_introductions([sheet]))
    if answer == "short":
        return
    if answer == "build":
        stage.then("build_character", len(state.crew) + 1, size)
    else:
        if answer == "pregen":
            [sheet] = (
                unused if len(unused) == 1 else (yield from _picked("Who joins?", unused, unused[:1], 1))
            )
        _welcome(stage, sheet)
    stage.then("recruit", size)


def _introductions(sheets: Sequence[Sheet]) -> list[tuple[str, str, str]]:
    return [(sheet.name, str(sheet.role).title(), sheet.sketch) for sheet in sheets]


def _renamed(stage: Stage, sheets: Sequence[Sheet]) -> Asks[list[Sheet]]:
    names: list[str] = []
    for sheet in sheets:
        default = sheet.name
        if default.casefold() in map(str.casefold, names):
            default = unused_name(stage.library, stage.deck("name", len(names)), names)
        names.append((yield ask_name(f"What is the {str(sheet.role).title()} called?", default, names)))
    return [
        sheet if name == sheet.name else replace(sheet, name=name, pronoun=None)
        for sheet, name in zip(sheets, names, strict=True)
    ]


def _picked(prompt: str, sheets: Sequence[Sheet], default: Sequence[Sheet], most: int) -> Asks[list[Sheet]]:
    by_id = {sheet.name.casefold().replace(" ", "-"): sheet for sheet in sheets}
    options = [Option(id, f"{s.name}, {str(s.role).title()}", s.sketch) for id, s in by_id.items()]
    ids = [id for id, sheet in by_id.items() if sheet in default]
    return [by_id[id] for id in (yield from ask_any("pregens", prompt, options, ids, most))]


def _rolled(stage: Stage) -> Asks[list[Sheet]]:
    size = yield from ask_size()
    options = (Option("keep", "Keep this crew"), Option("again", "Try another"))
    for attempt in count():
        sheets = random_crew(stage.library, f"{stage.seed}|{attempt}", size).sheets
        if (
            yield Question("random_crew", "Will they do?", options, "keep", _introductions(sheets))
        ) == "keep":
            break
    return sheets


def _names_gone(stage: Stage) -> list[str]:
    """The dead, and people whom the crew may meet again."""
    return [
        *(grave.name for grave in stage.state.graves),
        *(entity.name.partition(" ")[0] for entity in stage.state.world.entities.values()),
    ]


def _unused_pregens(stage: Stage) -> list[Sheet]:
    """Those in a Role that the crew lacks come first. A renamed pregen is known by sketch or Pursuit."""
    state = stage.state
    used = {text.casefold() for c in state.crew for text in (c.name, c.sketch, c.pursuit) if text}
    used |= {text.casefold() for grave in state.graves for text in (grave.name, grave.pursuit)}
    unused = [
        s for s in pregens(stage.library) if used.isdisjoint(map(str.casefold, (s.name, s.sketch, s.pursuit)))
    ]
    return sorted(unused, key=lambda sheet: any(sheet.role == character.role for character in state.crew))


def _welcome(stage: Stage, sheet: Sheet) -> None:
    stored = len(stage.state.storage)
    new = join(stage, sheet)
    gear = [item_of(stage, owned).name for owned in (*new.gear, *stage.state.storage[stored:])]
    abilities = [ability_cards(stage.library)[id].title for id in new.abilities]
    text = f"{new.name} joins the crew: {new.bearing}, {new.trade}, {new.role.title()}. {new.sketch}"
    stage.say("joined", text.strip(), "good", who=new.name)
    rows = {
        "Traits": ", ".join(id.title() for id in new.traits),
        "Pursuit": new.pursuit,
        "Scores": ", ".join(f"{attribute.title()} {score}" for attribute, score in new.scores.items()),
        "Skills": ", ".join(skill.title() for skill in new.skills),
        "Ability": ", ".join(abilities),
        "Gear": ", ".join(gear),
    }
    stage.say("creation", "\n".join(f"{label}\t{value}" for label, value in rows.items()))


STEPS: Steps = {
    "choose_crew": choose_crew,
    "build_crew": build_crew,
    "build_character": build_character,
    "recruit": recruit,
}
CONTENT: dict[str, type[Record]] = {
    "wasteland/bearings": Bearing,
    "wasteland/trades": Trade,
    "wasteland/traits": Trait,
    "wasteland/pregens": Pregen,
    "wasteland/pursuits": Pursuit,
    "wasteland/themes": ThemeWords,
}
