"""Marks, and what arriving pays."""

from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.ruleset import Steps
from wanderer.engine.words import pick
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.items import Item, all_items
from wanderer.wasteland.components.pursuits import suggest_pursuits
from wanderer.wasteland.components.terms import BROKEN, GROUPS, SKILLS, STEADY, TRACKS, Skill, Track
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.hooks import ROLE_ABILITIES, ability_cards
from wanderer.wasteland.rules.states import band_raises, lower_band, raise_band, state_name
from wanderer.wasteland.rules.trading import will_sell
from wanderer.wasteland.state.campaign import Stage

_SKILLS_THAT_COME_UP: tuple[Skill, ...] = (
    "navigation",
    "survival",
    "salvage",
    "handling",
    "endurance",
    "barter",
)
_LONGEST_PURSUIT = 200
_NEXT_PURSUIT = {"first": "It is finished. Next", "second": "It is finished. Or else"}


def earn_mark(stage: Stage, who: int) -> Asks[None]:
    """A Mark is spent at once."""
    if (character := stage.state.member(who)) is None:
        return
    skills = [
        skill for skill in dict.fromkeys((*_SKILLS_THAT_COME_UP, *SKILLS)) if skill not in character.skills
    ]
    items = {
        i.id: i for i in all_items(stage.library).values() if will_sell(i.worth, character.standings[i.group])
    }
    options = [
        *([Option("skill", "Skill", "any one")] if skills else []),
        Option("reserve", "Reserve", "+1 maximum Energy"),
        *([Option("item", "Item", "one that their standing would allow")] if items else []),
        Option("hp", "Vitality in HP", "+5 HP"),
        Option("wounds", "Vitality in Wounds", "+1 maximum Wounds"),
        Option("fatigue", "Vitality in Fatigue", "+1 maximum Fatigue"),
    ]
    prompt = f"You take the worse road for {character.name}, who earns a Mark. What does it buy?"
    answer = yield Question("mark", prompt, options, options[0].id)
    if answer == "skill":
        unlearned_skills = [Option(s, s.title()) for s in skills]
        skill = yield _short_list("mark_skill", "Which Skill?", unlearned_skills, "new Skill")
        character.skills.append(SKILLS[SKILLS.index(skill)])
        bought = skill.title()
    elif answer == "item":
        best = sorted(items.values(), key=lambda item: -item.worth)
        id = yield _short_list(
            "mark_item", "Which item?", [_item_option(item) for item in best], "item they can get"
        )
        acquire(stage, id, character)
        bought = items[id].name
    else:
        bought = next(option.detail for option in options if option.id == answer)
        pool, points = {"reserve": ("energy", 1), "hp": ("hp", 5)}.get(answer, (answer, 1))
        setattr(character, f"extra_{pool}", getattr(character, f"extra_{pool}") + points)
        if pool in ("energy", "hp"):
            setattr(character, pool, getattr(character, pool) + points)
    character.marks += 1
    stage.say("mark", f"{character.name} spends a Mark: {bought}.", "good", who=character.name)


def review_pursuit(stage: Stage, who: int, answered: int = 0) -> Asks[None]:
    """A Pursuit that is done, or given up, is written anew."""
    if (character := stage.state.member(who)) is None:
        return
    rng = stage.deck(stage.state.legs_begun, "pursuit", who)
    held = [other.pursuit for other in stage.state.crew]
    fresh = [text for text in suggest_pursuits(stage.library, character, rng, 4) if text not in held]
    written = dict(zip(_NEXT_PURSUIT, fresh, strict=False))
    options = [Option("keep", "It goes on", character.pursuit)]
    options += [Option(id, _NEXT_PURSUIT[id], text) for id, text in written.items()]
    prompt = f"Is {character.name}'s Pursuit finished?"
    if answered:
        options = [Option(id, text) for id, text in written.items()]
        options.append(Option("keep", "Nothing yet", "no more Marks until there is something"))
        prompt = f"That Pursuit is finished. What does {character.name} want next?"

    def parse(line: str) -> str:
        if len(line.split()) < 3 or len(line) > _LONGEST_PURSUIT:
            raise no_such_option(options, line)
        return line

    answer = yield Question("pursuit", prompt, options, options[0].id, hint="Or type a new one.", parse=parse)
    if answer != "keep":
        character.pursuit = written.get(answer, answer)
        stage.say("pursuit", f"{character.name}'s Pursuit is now: {character.pursuit}", who=character.name)


def pay_arrival(stage: Stage, short: int) -> Asks[None]:
    """The three rows of the arrival table."""
    crew, journey = stage.state.crew, stage.state.this_journey
    if short >= 2:
        track = max(TRACKS, key=lambda track: journey.failed_beats.get(track, 0))
        text = f"Two or more short: no reward, and the road takes it out of {track.title()}."
        stage.say("penalty", text, "bad", f"{track.title()} is the track on which most beats failed.")
        for character in crew:
            lower_band(stage, character, track)
        return
    reward = "both"
    if short == 1:
        options = [Option("band", "A Band raise", "a floor or a ceiling")]
        if any(unlearned(stage, character) for character in crew):
            options.insert(0, Option("role", "A Role improvement", "one more ability"))
        prompt = "One short, so everyone takes the same one of these."
        reward = yield Question("one_short", prompt, options, options[0].id)
    stage.then("take_rewards", int(reward != "band"), int(reward != "role"))


def take_rewards(stage: Stage, role: int, band: int) -> Asks[None]:
    crew = stage.state.crew
    rows = []
    for character in crew if stage.prose else ():
        ability = unlearned(stage, character)[:1] if role else []
        cards = [ability_cards(stage.library)[id] for id in ability]
        raised = [_raise_text(character, *option) for option in _raises(character)[:1]] if band else []
        rows.append([character.name, "; ".join([*raised, *(f"{card.title}: {card.text}" for card in cards)])])
    options = [Option("suggested", "Take these"), Option("choose", "Choose for each")]
    hint = "A floor is the lowest that a track can fall." if band and stage.state.begun == 1 else ""
    chooses = (
        yield Question("rewards", "What arriving pays. I suggest:", options, "suggested", rows, hint)
    ) == "choose"
    for character in crew:
        if role:
            stage.then("improve_role", character.id, int(chooses))
        if band:
            stage.then("take_band_raise", character.id, int(chooses))


def improve_role(stage: Stage, who: int, chooses: int) -> Asks[None]:
    character = stage.state.member(who)
    if character is None or not (left := unlearned(stage, character)):
        return
    cards, id = ability_cards(stage.library), left[0]
    if chooses and len(left) > 1:
        options = [Option(id, cards[id].title, cards[id].text) for id in left]
        id = yield Question("improvement", f"Which ability does {character.name} take?", options, id)
    character.abilities.append(id)
    if character.role == "speaker" and character.friends is None:
        character.friends = max(GROUPS, key=lambda group: character.standings[group] == 2)
    stage.say(
        "improvement", f"{character.name} learns {cards[id].title}.", "good", who=character.name, ability=id
    )


def take_band_raise(stage: Stage, who: int, chooses: int) -> Asks[None]:
    character = stage.state.member(who)
    if character is None or not (
        raises := {f"{track}-{end}": (track, end) for track, end in _raises(character)}
    ):
        return
    id = next(iter(raises))
    if chooses:
        options = [Option(id, _raise_text(character, *option)) for id, option in raises.items()]
        why = "A floor is as low as the road can take a track. A ceiling is as high as it can climb."
        id = yield Question("band_raise", f"Which band does {character.name} raise?", options, id, why=why)
    raise_band(stage, character, *raises[id])


def unlearned(stage: Stage, character: Character) -> list[str]:
    """The Role's abilities that they lack, in the order that the GM suggests."""
    role = ROLE_ABILITIES[character.role]
    return [id for id in ability_cards(stage.library) if id in role and id not in character.abilities]


def _raises(character: Character) -> list[tuple[Track, str]]:
    """Best first: mend a Broken floor, then build up the track that they lean on most."""

    def merit(option: tuple[Track, str]) -> tuple[bool, int, bool]:
        track, end = option
        at = getattr(character.tracks[track], end)
        # A floor above Steady is a luxury while another track can still fray.
        return at != BROKEN, -character.best_on(track) + 9 * (end == "floor" and at >= STEADY), end != "floor"

    return sorted(band_raises(character), key=merit)


def _raise_text(character: Character, track: Track, end: str) -> str:
    return f"{track.title()} {end} to {state_name(getattr(character.tracks[track], end) + 1)}"


def _item_option(item: Item) -> Option:
    return Option(item.id, item.name, f"Worth {item.worth}. {item.text}")


def _short_list(key: str, prompt: str, choices: list[Option], what: str) -> Question:
    """Show the first few of many choices, and take any of them by name."""
    ids = {choice.label: choice.id for choice in choices} | {choice.id: choice.id for choice in choices}
    labels = [choice.label for choice in choices]

    def parse(line: str) -> str:
        return ids.get(line.casefold()) or ids[pick(line, labels, what)]

    hint = f"Or name any other {what}." if len(choices) > 8 else ""
    return Question(key, prompt, choices[:8], choices[0].id, hint=hint, parse=parse, words=labels)


STEPS: Steps = {
    "earn_mark": earn_mark,
    "review_pursuit": review_pursuit,
    "pay_arrival": pay_arrival,
    "take_rewards": take_rewards,
    "improve_role": improve_role,
    "take_band_raise": take_band_raise,
}
