"""How an expedition ends, the way home, and the epilogue."""

from msgspec.structs import replace

from wanderer.dungeonpunk.crew import hero_from, random_bonds, random_sheet
from wanderer.dungeonpunk.effects import affordable, choice_option, fresh_phrase, halved, spoken, take_choice
from wanderer.dungeonpunk.judgment import could_kill
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import REMEMBERED, Campaign, Stage
from wanderer.dungeonpunk.terms import MOST_COIN, MOVE_XP
from wanderer.dungeonpunk.views import introduction, tally
from wanderer.engine.questions import Asks, Question, confirm
from wanderer.engine.words import counted, listed


def arrive(stage: Stage) -> None:
    state, trip = stage.state, stage.state.trip
    card = trip.destination
    stage.say(
        "arrival",
        spoken(state, f"{card.arrival} {card.late}" if trip.late else card.arrival),
        "story",
        f"Progress {trip.progress} of {trip.needed} on day {trip.day} of {card.days}.",
        title=f"{card.title}: {'late' if trip.late else 'in time'}",
        progress=trip.progress,
        late=trip.late,
    )
    stage.then("claim")


def claim(stage: Stage) -> Asks[None]:
    state, trip = stage.state, stage.state.trip
    card = trip.destination
    endings = [choice for choice in card.choices if affordable(state, choice.loss)] or card.choices
    choices = {c.id: replace(c, gain=halved(c.gain)) if trip.late and c.gain else c for c in endings}
    options = [choice_option(stage, choice) for choice in choices.values()]
    default = min(choices, key=lambda id: could_kill(state, choices[id].loss, state.spokesman()))
    choice = choices[(yield Question("claim", "How does it end?", options, default))]
    yield from take_choice(stage, choice, state.spokesman())
    state.arrivals += 1
    if card.id not in state.visited and not card.own_words:
        state.visited.append(card.id)
    _remember(state, spoken(state, choice.legacy or f"You reached {card.title}."))
    if not trip.late and (xp := gm(stage.library).arrival_xp):
        for hero in state.living:
            hero.learn(xp)
        stage.say("gain", f"Everyone gains {xp} XP for arriving in time.", "quiet")
    stage.then("go_home")


def turn_back(stage: Stage, cause: str) -> None:
    state, trip = stage.state, stage.state.trip
    text = "You turn back." if cause == "choice" else "Too many days have gone, and you turn back."
    why = f"An expedition is given up {counted(gm(stage.library).days_of_grace, 'day')} after it falls due."
    stage.say("turn_back", text, "bad", why if cause == "time" else "", progress=trip.progress)
    _remember(state, f"You turned back on day {trip.day}, and never found {trip.sought}.")
    stage.then("go_home")


def perish(stage: Stage) -> None:
    state = stage.state
    _remember(state, f"Nobody came back from seeking {state.trip.sought}.")
    stage.then("go_home")


def _remember(state: Campaign, legacy: str) -> None:
    state.legacies = [*state.legacies, legacy][-REMEMBERED:]


def go_home(stage: Stage) -> None:
    state = stage.state
    tally(stage)
    lost = [hero.name for hero in state.heroes if hero.dead]
    epitaphs = [f"{name} died seeking {state.trip.sought}." for name in lost]
    state.fallen = [*state.fallen, *epitaphs][-REMEMBERED:]
    state.buried = [*state.buried, *lost][-REMEMBERED:]
    state.expedition = state.journey = None
    state.heroes = state.living
    if not state.heroes:
        stage.then("epilogue")
        return
    treasure = [gear.item for hero in state.heroes for gear in hero.gear if gear.item.worth]
    worth = sum(item.worth for item in treasure)
    state.coin = min(MOST_COIN, state.coin + worth)
    for hero in state.heroes:
        hero.hp, hero.stress, hero.impaired = hero.max_hp, 0, []
        hero.forward, hero.took_both_today, hero.grows_at = False, False, MOVE_XP
        hero.gear = [replace(gear, used=0) for gear in hero.gear if not gear.item.worth]
    rule = "#dp_home_bereaved#" if lost else "#dp_home#"
    stage.say("story", fresh_phrase(stage, rule, town=state.town, lost=listed(lost)), "story")
    sold = f" You sell the {listed([item.name for item in treasure])} for {worth} coin." if treasure else ""
    stage.say("home", f"Everyone is healed, and gear is mended and refilled.{sold}", "quiet")
    stage.then("carry_on", len(lost))


def carry_on(stage: Stage, vacancies: int) -> Asks[None]:
    state = stage.state
    if state.number >= state.length:
        prompt = f"That makes {counted(state.number, 'expedition')}. Set out again?"
        if not (yield from confirm("again", prompt, "One more", "End the story here")):
            stage.then("epilogue")
            return
    for place in range(vacancies):
        stage.then("recruit", place)
    stage.then("grow")
    stage.then("seek")


def recruit(stage: Stage, vacancy: int) -> Asks[None]:
    state, library = stage.state, stage.library
    rng, names = stage.deck("recruit", state.number, vacancy), [hero.name for hero in state.heroes]
    taken = names + state.buried
    hero = hero_from(random_sheet(library, rng, taken, [h.calling for h in state.heroes]), library)
    hero.bonds = random_bonds(library, rng, hero.name, names, state.bonds)
    stage.say("party", introduction(hero))
    prompt = f"{hero.name} has heard that you are short of hands. Is it a bargain?"
    if (yield from confirm("recruit", prompt, "Shake on it", "Go on as you are", default=True)):
        state.heroes.append(hero)


def epilogue(stage: Stage) -> None:
    state = stage.state
    state.over = True
    lines = [*state.legacies, *state.fallen]
    for hero in state.heroes:
        stat = max(hero.stats, key=hero.stats.__getitem__)
        fate = fresh_phrase(stage, f"#dp_after_{stat}#", who=hero.name, town=state.town)
        lines.append(fate)
    purse = f", with {state.coin} coin to show for it" if state.heroes else ""
    lines.append(f"You reached {state.arrivals} of {counted(state.number, 'destination')}{purse}.")
    stage.say("epilogue", "\n".join(filter(None, lines)), "story", title="What is told afterward")
