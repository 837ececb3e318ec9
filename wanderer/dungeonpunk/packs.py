"""Who carries what."""

from wanderer.dungeonpunk.heroes import Gear, Hero, by_option_id, former_name_parser
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import MOST_GEAR, MOST_RATIONS, RATIONS_A_WEIGHT
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import counted


def share_rations(state: Campaign, rations: int) -> None:
    """Fill the bundles that are open, which adds no Weight, then load whoever has most room."""
    for _ in range(rations):
        able = [hero for hero in state.living if hero.rations < MOST_RATIONS]
        if able:
            max(able, key=lambda hero: (hero.rations % RATIONS_A_WEIGHT > 0, hero.room)).rations += 1


def take_rations(state: Campaign, rations: int) -> int:
    """Take from whoever is most laden. Returns how many there were to take."""
    taken = min(rations, state.rations)
    for _ in range(taken):
        min((hero for hero in state.living if hero.rations), key=lambda hero: hero.room).rations -= 1
    return taken


def stow(stage: Stage, gear: Gear, hero: Hero | None = None) -> None:
    """Give gear to `hero`, or else to whoever has most room for it."""
    able = [other for other in ([hero] if hero else stage.state.living) if len(other.gear) < MOST_GEAR]
    if not able:
        stage.say("gear", f"There is no room for the {gear.item.name}, and it is left behind.", "quiet")
        return
    carrier = max(able, key=lambda other: other.room)
    carrier.gear.append(gear)
    stage.say("gear", f"{carrier.name} carries the {gear.label}: {load_words(carrier)}.", "quiet")


def load_words(hero: Hero) -> str:
    return f"Weight {hero.weight} of {hero.limit}" + (", encumbered" if hero.encumbered else "")


def choose_hero(key: str, prompt: str, heroes: list[Hero], details: list[str]) -> Asks[Hero]:
    """Ask which character, unless there is only one. The first is the default."""
    if len(heroes) == 1:
        return heroes[0]
    named = by_option_id(heroes)
    options = [Option(id, hero.name, text) for (id, hero), text in zip(named.items(), details, strict=True)]
    return named[
        (yield Question(key, prompt, options, options[0].id, parse=former_name_parser(named, options)))
    ]


def repack(stage: Stage) -> Asks[None]:
    """Hand one thing to someone else, or leave it behind."""
    living = sorted(stage.state.living, key=lambda hero: hero.room)
    if not living:
        return
    hero = yield from choose_hero("pack_whose", "Whose pack?", living, [load_words(hero) for hero in living])
    things = {f"thing-{number}": gear for number, gear in enumerate(hero.gear, 1)}
    bundle = min(hero.rations, RATIONS_A_WEIGHT)
    options = [
        Option(id, gear.label, f"Weight {gear.item.weight}", {"weight": gear.item.weight})
        for id, gear in things.items()
    ]
    options += [Option("rations", counted(bundle, "ration"), "Weight 1")] if bundle else []
    options.append(Option("back", "Nothing"))
    chosen = yield Question("pack_what", f"What does {hero.name} take out?", options, "back")
    if chosen == "back":
        return
    gear = things.get(chosen)
    takers = by_option_id(
        [
            other
            for other in reversed(living)
            if other is not hero
            and (len(other.gear) < MOST_GEAR if gear else other.rations + bundle <= MOST_RATIONS)
        ]
    )
    options = [Option(id, f"To {other.name}", load_words(other)) for id, other in takers.items()]
    options += [Option("leave", "Leave it behind"), Option("back", "Keep it")]
    default, parse = options[0].id if takers else "back", former_name_parser(takers, options)
    where = yield Question("pack_where", "Where does it go?", options, default, parse=parse)
    if where == "back":
        return
    if gear:
        hero.gear.remove(gear)
    else:
        hero.rations -= bundle
    what = f"the {gear.item.name}" if gear else counted(bundle, "ration")
    if where == "leave":
        stage.say("gear", f"{hero.name} leaves {what} behind: {load_words(hero)}.", "quiet")
    elif gear:
        stow(stage, gear, takers[where])
    else:
        takers[where].rations += bundle
        stage.say("gear", f"{takers[where].name} carries {what}: {load_words(takers[where])}.", "quiet")
