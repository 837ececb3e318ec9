"""Make Camp."""

from msgspec import Struct

from wanderer.dungeonpunk.cards import Hardship
from wanderer.dungeonpunk.decks import deal
from wanderer.dungeonpunk.effects import affordable, choice_option, fresh_phrase, spoken, take_choice
from wanderer.dungeonpunk.heroes import Gear, Hero, by_option_id, former_name_parser
from wanderer.dungeonpunk.journey import best_leader, leader_parser, night_rest, rest
from wanderer.dungeonpunk.judgment import appeal, could_kill, dread
from wanderer.dungeonpunk.packs import choose_hero, take_rations
from wanderer.dungeonpunk.pools import Part, Pool, effort_detail, effort_facts, efforts, settle, throw
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import MOST_RATIONS
from wanderer.dungeonpunk.views import tally
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import capital, counted, full_stop, listed

# Each of the move's six options: its label in a menu, what it gives, and how it reads once chosen.
PASTIMES = {
    "tend": ("Tend wounds", "someone regains half their max HP", "tends {}"),
    "share": ("Share a story", "the listener gains 1 XP", "tells {} a story"),
    "listen": ("Listen to another", "the teller gains 1 XP", "listens to {}"),
    "cure": ("Treat an impairment", "uses up herbs or the like", "treats {}"),
    "sleep": ("Rest soundly", "+1d forward", "rests soundly"),
    "scavenge": ("Scavenge", "1d4 rations", "scavenges"),
}


class Pastime(Struct):
    hero: Hero
    id: str
    target: Hero

    @property
    def words(self) -> str:
        return PASTIMES[self.id][2].format(
            "their own hurts" if self.target is self.hero else self.target.name
        )


def camp(stage: Stage) -> Asks[None]:
    state = stage.state
    if not state.standing:
        stage.say("camp", "Nobody is awake to make camp. You lie where you fell until morning.", "bad")
        rest(stage, state.living, night_rest(stage))
        state.trip.light = 0
        stage.then("dawn")
        return
    leader = best_leader(state, "camp_dice")
    while True:
        pools = _camps(state, leader)
        answer = yield _camp_question(stage, pools)
        if answer in pools:
            break
        leader = state.heroes[int(answer.partition(":")[2])]
    pool = pools[answer]
    faces = yield from throw(stage, pool, "camp", "Make Camp")
    hours = night_rest(stage)
    site = fresh_phrase(stage, "#dp_camp#" if state.trip.light > 0 else "#dp_dark_camp#")
    stage.say("camp", site, "story")
    # Rest comes first, or it would wipe out the Stress of every push and assist.
    rest(stage, state.living, hours, "Camp gives ")
    outcome = settle(stage, pool, faces, "Make Camp")
    _eat(stage, answer != "fast" and _can_feed(state))
    picks = 1 if outcome in ("failure", "twist") else 2
    hardship = state.trip.hardship = deal(stage, Hardship) if outcome == "failure" else None
    if hardship and hardship.strikes == "before":
        stage.then("hardship")
    stage.then("pastimes", picks)
    if hardship and hardship.strikes == "after":
        stage.then("hardship")
    stage.then("grow")
    state.trip.light = 0
    stage.then("dawn")


def _can_feed(state: Campaign) -> bool:
    return state.rations >= len(state.living)


def _camps(state: Campaign, leader: Hero) -> dict[str, Pool]:
    parts: list[Part] = [("daylight", state.trip.light > 0), *leader.dice_from("camp_dice")]
    fed = _can_feed(state)
    pools = efforts(leader, state.living, [("everyone eats", fed), *parts])
    pools = {"eat" if id == "plain" else id: pool for id, pool in pools.items()}
    if fed:
        pools["fast"] = efforts(leader, [], parts)["plain"]
    return pools


def _camp_question(stage: Stage, pools: dict[str, Pool]) -> Question:
    state = stage.state
    meal = "Eat" if _can_feed(state) else "Go hungry"
    labels = {"eat": meal, "assist": f"{meal}, with an assist", "push": f"{meal}, pushing hard"}
    options = [
        Option(id, labels.get(id, "Go hungry and save the rations"), effort_detail(pool), effort_facts(pool))
        for id, pool in pools.items()
    ]
    when = "while it is light" if state.trip.light > 0 else "in the dark"
    stock = f"{counted(state.rations, 'ration')} for {len(state.living)}"
    prompt = f"{pools['eat'].hero.name} makes camp {when}, with {stock}. A failure brings a hardship. How?"
    why = "A success gives everyone two choices, a twist one, and a failure one and a hardship."
    parse = leader_parser(state, options)
    return Question("camp", prompt, options, "eat", hint="Or type: lead NAME.", why=why, parse=parse)


def _eat(stage: Stage, eating: bool) -> None:
    """Only a meal for everyone earns the die, so rations that will not go round are kept."""
    state = stage.state
    if eating:
        meals = take_rations(state, len(state.living))
        stage.say("meal", f"{counted(meals, 'ration')} eaten, {state.rations} left.", "quiet")
        return
    stress = gm(stage.library).hunger_stress
    stage.say(
        "hunger", "Nobody eats" + (f", and everyone takes {stress} Stress." if stress else "."), "quiet"
    )
    for hero in state.living:
        hero.strain(stress)


def _remedy(state: Campaign) -> tuple[Hero, Gear] | None:
    return next(((hero, gear) for hero in state.living for gear in hero.gear if gear.item.cures), None)


def _targets(state: Campaign, hero: Hero, id: str) -> list[Hero]:
    """Whom a pastime could be for, the likeliest first. Empty when it cannot be done."""
    if id == "tend":
        hurt = [other for other in state.living if other.hp < other.max_hp]
        return sorted(hurt, key=lambda other: other.hp - other.max_hp)
    if id == "cure":
        return [other for other in state.living if other.impaired] if _remedy(state) else []
    if id in ("share", "listen"):
        # The next in the circle first, so that the XP goes round.
        circle = state.standing
        at = next(place for place, other in enumerate(circle) if other is hero)
        others = circle[at + 1 :] + circle[:at]
        return others if id == "share" else others[::-1]
    return [hero]


def _propose(state: Campaign, picks: int) -> list[Pastime]:
    wounds = {hero.name: hero.max_hp - hero.hp for hero in state.living}
    impairments = {hero.name: len(hero.impaired) for hero in state.living}
    short = len(state.living) - state.rations
    chosen: list[Pastime] = []

    def worth(pastime: Pastime) -> float:
        hero, name = pastime.hero, pastime.target.name
        return {
            "tend": min(wounds[name], _healing(hero, pastime.target))
            + 9 * (wounds[name] >= pastime.target.max_hp),
            "cure": 4 if impairments[name] else 0,
            "scavenge": 3.5 + hero.perk("scavenge") if short > 0 else 0.5,
            "sleep": 0 if hero.forward else 2.2 if hero.perk("journey_dice") else 1.8,
            "share": 2 + hero.perk("story_relief"),
            "listen": 1.5,
        }[pastime.id]

    for _ in range(picks):
        for hero in sorted(state.standing, key=lambda hero: -hero.perk("tend") - hero.perk("scavenge")):
            done = [pastime.id for pastime in chosen if pastime.hero is hero]
            open_ids = [id for id in PASTIMES if id not in done]
            best = max(
                (Pastime(hero, id, t) for id in open_ids for t in _targets(state, hero, id)), key=worth
            )
            chosen.append(best)
            wounds[best.target.name] -= _healing(hero, best.target) if best.id == "tend" else 0
            impairments[best.target.name] -= best.id == "cure"
            short -= 2 + hero.perk("scavenge") if best.id == "scavenge" else 0
    return chosen


def pastimes(stage: Stage, picks: int) -> Asks[None]:
    state = stage.state
    named, chosen = by_option_id(state.standing), _propose(state, picks)
    while named:
        rows = [[hero.name, listed([p.words for p in chosen if p.hero is hero])] for hero in named.values()]
        options = [Option("go", "As shown"), *(Option(id, f"Choose for {h.name}") for id, h in named.items())]
        prompt = (
            f"Everyone has time for {'two things' if picks > 1 else 'one thing'}. How is the evening spent?"
        )
        parse = former_name_parser(named, options)
        answer = yield Question("pastimes", prompt, options, "go", rows, parse=parse)
        if answer == "go":
            break
        hero = named[answer]
        chosen = [p for p in chosen if p.hero is not hero] + (yield from _choose_pastimes(state, hero, picks))
    finds = []
    for pastime in chosen:
        faces = [[0]]
        if pastime.id == "scavenge":
            purpose = f"{state.moment()} scavenge {state.place(pastime.hero)}"
            faces = yield from stage.roll(purpose, [(1, 4)], f"{pastime.hero.name} scavenges")
        finds.append(faces[0][0])
    for pastime, found in zip(chosen, finds, strict=True):
        stage.say(
            "pastime", _spend(stage, pastime, found), "quiet", who=pastime.hero.name, pastime=pastime.id
        )


def _choose_pastimes(state: Campaign, hero: Hero, picks: int) -> Asks[list[Pastime]]:
    chosen: list[Pastime] = []
    for number in range(picks):
        taken = [pastime.id for pastime in chosen]
        options = [
            Option(id, label, gives)
            for id, (label, gives, _) in PASTIMES.items()
            if id not in taken and _targets(state, hero, id)
        ]
        id = yield Question("pastime", f"What {'else ' * number}does {hero.name} do?", options, options[0].id)
        targets = _targets(state, hero, id)
        details = [f"{other.hp} of {other.max_hp} HP, {other.xp} XP" for other in targets]
        chosen.append(Pastime(hero, id, (yield from choose_hero("pastime_for", "Who?", targets, details))))
    return chosen


def _healing(hero: Hero, target: Hero) -> int:
    return max(1, target.max_hp // 2) + hero.perk("tend")


def _spend(stage: Stage, pastime: Pastime, found: int) -> str:
    """Apply a pastime, and return its bookkeeping."""
    hero, target, id = pastime.hero, pastime.target, pastime.id
    did = f"{hero.name} {pastime.words}"
    if id == "tend":
        return f"{did}: {target.heal(_healing(hero, target))} HP back."
    if id == "sleep":
        hero.forward = True
        return f"{did}: +1d forward."
    if id == "scavenge":
        found = min(found + hero.perk("scavenge"), MOST_RATIONS - hero.rations)
        hero.rations += found
        return f"{did}: {counted(found, 'ration')}."
    if id == "cure":
        if not (remedy := _remedy(stage.state)) or not target.impaired:
            return f"{hero.name} finds nothing left to treat, or to treat it with."
        remedy[0].use_up(remedy[1])
        stat = max(target.impaired, key=target.stats.__getitem__)
        target.impaired.remove(stat)
        return f"{did} with {remedy[1].item.name}: {stat.upper()} is no longer impaired."
    teller, listener = (hero, target) if id == "share" else (target, hero)
    _tell_story(stage, teller, listener, id)
    target.learn(1)
    relief = teller.perk("story_relief") * any(other.stress for other in stage.state.living)
    for other in stage.state.living:
        other.strain(-relief)
    return f"{target.name} gains 1 XP." + (f" Everyone sheds {relief} Stress." if relief else "")


def _tell_story(stage: Stage, teller: Hero, listener: Hero, id: str) -> None:
    slots = {"teller": teller.name, "listener": listener.name}
    untold = [place for place in range(len(teller.bonds)) if place not in teller.confided]
    rule = "#dp_story#"
    if untold:
        place = max(untold, key=lambda place: listener.name in teller.bonds[place])
        teller.confided.append(place)
        slots["bond"] = capital(full_stop(teller.bonds[place]))
        rule = "#dp_bond_story#" if listener.name in slots["bond"] else "#dp_secret#"
    stage.say("story", fresh_phrase(stage, rule, **slots), "story")


def hardship(stage: Stage) -> None:
    state, trip = stage.state, stage.state.trip
    card = trip.hardship
    assert card
    hero = stage.deck("hardship", state.moment()).choice(state.standing or state.living)
    trip.struck = state.place(hero)
    situation = spoken(state, card.situation, hero)
    stage.say("scene", situation, "story", title=card.title, card=card.id, kind="hardship")
    stage.then("endure")


def endure(stage: Stage) -> Asks[None]:
    state, trip = stage.state, stage.state.trip
    assert trip.hardship and trip.struck is not None
    hero, listed_choices = state.heroes[trip.struck], trip.hardship.choices
    choices = {c.id: c for c in [c for c in listed_choices if affordable(state, c.loss)] or listed_choices}
    costs = {id: dread(state, c.loss, hero) - appeal(state, c.gain, hero) for id, c in choices.items()}
    options = [choice_option(stage, choice, {"cost": costs[id]}, hero) for id, choice in choices.items()]
    default = min(costs, key=lambda id: (could_kill(state, choices[id].loss, hero), costs[id]))
    answer = yield Question("hardship", "What do you do?", options, default)
    yield from take_choice(stage, choices[answer], hero)
    trip.hardship = trip.struck = None


def dawn(stage: Stage) -> None:
    state, trip = stage.state, stage.state.trip
    if not state.living:
        return
    trip.day += 1
    trip.marched_today = False
    # Hours lost in the night come out of the morning.
    trip.light = max(1, gm(stage.library).daylight + min(0, trip.light))
    for hero in state.heroes:
        hero.took_both_today = False
    tally(stage)
    stage.say("dawn", fresh_phrase(stage, "#dp_dawn#"), "story", day=trip.day)
    if trip.day == trip.destination.days:
        stage.say("deadline", "This is the last day to arrive in time.", "bad")
    elif trip.day == trip.destination.days + 1:
        stage.say("deadline", "You are late now. Arriving will still pay half.", "bad")
