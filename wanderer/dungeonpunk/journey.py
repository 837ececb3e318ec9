"""Undertake a Perilous Journey, and Rest."""

from collections.abc import Callable
from typing import Any

from wanderer.dungeonpunk.cards import Danger, Discovery
from wanderer.dungeonpunk.decks import next_card
from wanderer.dungeonpunk.effects import affordable, fresh_phrase, narrate, spoken
from wanderer.dungeonpunk.heroes import Hero, Perk, named
from wanderer.dungeonpunk.judgment import could_kill
from wanderer.dungeonpunk.pools import Pool, dice_in, effort_detail, effort_facts, efforts, settle, throw
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import MOVE_XP
from wanderer.dungeonpunk.views import journey_parts, light_words, party_rows
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question, confirm, no_such_option
from wanderer.engine.words import counted, whole_number

# About how many marches 1 Progress takes, by the dice that the party has for the road.
_MARCHES_A_PROGRESS = (1.8, 1.4, 1.25, 1.1, 1.0)


def travel(stage: Stage) -> Asks[None]:
    """The hub of an expedition. Every other step on the road comes back here."""
    state, trip = stage.state, stage.state.trip
    if not state.living:
        stage.then("perish")
    elif trip.progress >= trip.needed:
        stage.then("arrive")
    elif trip.day > trip.destination.days + gm(stage.library).days_of_grace:
        stage.then("turn_back", "time")
    elif trip.light <= 0:
        stage.then("camp")
        stage.then("travel")
    else:
        yield from _choose(stage)


def best_leader(state: Campaign, perk: Perk) -> Hero:
    return max(state.standing, key=lambda hero: (hero.perk(perk) - hero.encumbered, hero.room))


def leader_parser(state: Campaign, options: list[Option]) -> Callable[[str], str]:
    """Reads `lead NAME` as `lead:place`."""

    def parse(line: str) -> str:
        verb, _, typed = line.partition(" ")
        if verb.casefold() != "lead":
            raise no_such_option(options, line)
        return f"lead:{state.place(named(typed, state.standing, 'conscious character'))}"

    return parse


def night_rest(stage: Stage) -> int:
    """Daylight left over is Rest too. Hours past dark come out of the night's, down to one."""
    state = stage.state
    shelter = max((gear.item.night_rest for hero in state.living for gear in hero.gear), default=0)
    return max(1, gm(stage.library).night_rest + shelter + state.trip.light)


def _hours_to_recover(state: Campaign) -> int:
    """The Rest after which nobody is badly hurt, or encumbered by Stress."""
    wounds = [hero.max_hp // 3 + 1 - hero.hp for hero in state.living]
    return max(0, *wounds, *(-hero.room for hero in state.living if -hero.room <= hero.stress))


def _rest_hours(state: Campaign) -> int:
    """How long the menu's Rest lasts. It leaves an hour of light to camp by, where it can."""
    return max(1, min(_hours_to_recover(state), state.trip.light - 1))


def _marches_left(stage: Stage) -> int:
    """How many marches can still be made in time, if every camp is made by daylight."""
    trip, rules = stage.state.trip, gm(stage.library)
    days = trip.destination.days - trip.day
    if days <= 0:
        return 0 if days else -(-max(0, trip.light) // rules.march_hours)
    today, full_day = max(0, trip.light - 1) // rules.march_hours, (rules.daylight - 1) // rules.march_hours
    return today + (days - 1) * full_day - (-rules.daylight // rules.march_hours)


def _schedule(stage: Stage) -> str:
    trip = stage.state.trip
    time = "you are late" if trip.late else f"time for {counted(_marches_left(stage), 'march', 'marches')}"
    return f"{trip.needed - trip.progress} Progress to go, and {time}."


def _outlook(stage: Stage) -> dict[str, Any]:
    state, trip = stage.state, stage.state.trip
    return {
        "late": trip.late,
        "marches_left": _marches_left(stage),
        "progress_left": trip.needed - trip.progress,
        "hp": [(hero.hp, hero.max_hp) for hero in state.living],
    }


def _choose(stage: Stage) -> Asks[None]:
    state = stage.state
    able = len(state.standing) == len(state.living)
    leader = best_leader(state, "journey_dice") if able else None
    while True:
        pools = _marches(stage, leader) if leader else {}
        answer = yield _travel_question(stage, pools)
        verb, _, number = answer.partition(":")
        if verb == "lead":
            leader = state.heroes[int(number)] if able else None
        elif verb != "back":
            break
        elif (yield from confirm("turn_back", "Give up this expedition?", "Turn back", "Keep going")):
            stage.then("turn_back", "choice")
            return
    if verb in pools:
        yield from _march(stage, pools[verb])
    elif verb in ("rest", "grow"):
        hours = int(number or _rest_hours(state))
        for hero in state.living if verb == "grow" else ():
            hero.grows_at = MOVE_XP
        state.trip.light -= hours
        rest(stage, state.living, hours)
        stage.then("grow")
    else:
        stage.then("repack" if verb == "pack" else "camp")
    stage.then("travel")


def _marches(stage: Stage, leader: Hero) -> dict[str, Pool]:
    state = stage.state
    parts = journey_parts(stage) + ([] if state.trip.marched_today else leader.dice_from("journey_dice"))
    return {
        "march" if id == "plain" else id: pool for id, pool in efforts(leader, state.living, parts).items()
    }


def _travel_question(stage: Stage, pools: dict[str, Pool]) -> Question:
    state, trip, march_hours = stage.state, stage.state.trip, gm(stage.library).march_hours
    into_dark = trip.light <= march_hours
    verb = "March until dark" if into_dark else "March"
    options = []
    for id, pool in pools.items():
        how = {"march": f"{pool.hero.name} leading", "assist": "with an assist", "push": "pushing hard"}[id]
        options.append(Option(id, f"{verb}, {how}", effort_detail(pool), effort_facts(pool)))
    if any(hero.stress or hero.hp < hero.max_hp for hero in state.living):
        hours = _rest_hours(state)
        label = "Rest an hour" if hours == 1 else f"Rest {hours} hours"
        options.append(Option("rest", label, f"{hours} HP back and {hours} Stress off, each"))
    options.append(Option("camp", "Make camp", f"{counted(night_rest(stage), 'hour')} of Rest; ends the day"))
    if any(hero.room <= 1 for hero in state.living):
        options.append(Option("pack", "Shift or drop gear"))
    if trip.late or len(state.living) < len(state.heroes) or not state.rations or not pools:
        options.append(Option("back", "Turn back"))
    read_leader = leader_parser(state, options)
    can_grow = any(hero.xp >= MOVE_XP for hero in state.standing)

    def parse(line: str) -> str:
        first, _, rest = line.casefold().partition(" ")
        if first == "rest":
            return f"rest:{whole_number(rest or '1', 1, trip.light, 'the hours of Rest')}"
        if first == "grow" and not rest:
            if not can_grow:
                raise Refused(f"Nobody who is awake has the {MOVE_XP} XP that a special move costs.")
            return "grow:1"
        return first if first in ("pack", "back") and not rest else read_leader(line)

    facts = _outlook(stage) | {"into_dark": into_dark, "room": [hero.room for hero in state.living]}
    # A cautious party camps while there is light, unless this is the last day to arrive in time.
    tired = into_dark and trip.marched_today and trip.day != trip.destination.days
    assisted = "assist" in pools and pools["march"].dice < 3 and effort_facts(pools["assist"])["room"] >= 2
    spent = _hours_to_recover(state)
    default = "camp" if pools and tired else "rest" if spent else "assist" if assisted else "march"
    now = _schedule(stage) if pools else "Nobody marches while one of you is unconscious."
    prompt = f"Day {trip.day}, {light_words(trip.light)}. {now}"
    hint = f"Or type: lead NAME, rest HOURS, {'grow, ' * can_grow}pack, back."
    why = f"A march takes {counted(march_hours, 'hour')}. Camping before dark adds a die to Make Camp."
    return Question("travel", prompt, options, default, party_rows(state), hint, why, parse, facts=facts)


def _march(stage: Stage, pool: Pool) -> Asks[None]:
    state, trip = stage.state, stage.state.trip
    faces = yield from throw(stage, pool, "journey", "Perilous Journey")
    trip.marches += 1
    trip.marched_today = True
    trip.light -= gm(stage.library).march_hours
    trip.leader = state.place(pool.hero)
    outcome = settle(stage, pool, faces, "Perilous Journey")
    if outcome == "failure":
        stage.then("open_scene", "unawares")
    elif outcome == "twist":
        stage.then("twist")
    else:
        stage.then("advance", 2 if outcome == "crit" else 1)


def twist(stage: Stage) -> Asks[None]:
    state, trip = stage.state, stage.state.trip
    danger, discovery = next_card(stage, Danger), next_card(stage, Discovery)
    rules = gm(stage.library)
    saved = max(0, rules.march_hours - rules.aside_hours)
    aside = "a Discovery, no Progress" + (f", {counted(saved, 'hour')} saved" if saved else "")
    corners = _corners(state, danger)
    ahead = f"a Danger{' that could kill' * corners}, then 1 Progress"
    options = [
        Option("danger", f"Ahead: {spoken(state, danger.teaser)}", ahead),
        Option("discovery", f"Aside: {spoken(state, discovery.teaser)}", aside),
    ]
    facts = _outlook(stage)
    hurt = any(hero.hp * 3 <= hero.max_hp for hero in state.living)
    needed = _MARCHES_A_PROGRESS[min(4, dice_in(journey_parts(stage)))] * facts["progress_left"]
    # On the first day late the reward is halved already, and there are days of grace in hand.
    leisure = facts["marches_left"] >= needed or trip.day == trip.destination.days + 1
    prompt = f"The way divides. {_schedule(stage)}"
    best = "discovery" if hurt or leisure else "danger"
    default = "discovery" if corners else best
    kind = yield Question("twist", prompt, options, default, facts=facts | {"best": best})
    if kind == "discovery":
        trip.light += saved
    stage.then("open_scene", kind)


def _corners(state: Campaign, danger: Danger) -> bool:
    """Whether walking into a Danger could leave the party with no choice that spares every life."""
    who, price = state.spokesman(), danger.price
    if price and affordable(state, price.loss) and not could_kill(state, price.loss, who):
        return False
    deadly = (could_kill(state, act.risk, hero) for act in danger.acts for hero in state.standing)
    return all(deadly) or could_kill(state, danger.toll, who)


def advance(stage: Stage, progress: int) -> None:
    state, trip = stage.state, stage.state.trip
    if not state.living:
        return
    trip.progress = min(trip.needed, trip.progress + progress)
    if trip.progress < trip.needed:
        landmarks = trip.destination.landmarks
        # The landmarks are spread over the road, however long it is.
        due = trip.progress * len(landmarks) // max(1, trip.needed - 1)
        if due > trip.landmarks:
            narrate(stage, " ".join(landmarks[max(trip.landmarks, due - progress) : due]))
            trip.landmarks = due
        else:
            narrate(stage, fresh_phrase(stage, "#dp_progress#"))
    stage.say("progress", f"Progress {trip.progress} of {trip.needed}.", "good", progress=trip.progress)


def rest(stage: Stage, heroes: list[Hero], hours: int, lead: str = "") -> None:
    woken = [hero.name for hero in heroes if hero.hp == 0]
    for hero in heroes:
        hero.heal(hours)
        hero.strain(-hours)
    text = f"{lead}{counted(hours, 'hour')} of Rest: up to {hours} HP back and {hours} Stress off, each."
    stage.say("rest", " ".join([text, *(f"{name} comes round." for name in woken)]), "quiet", hours=hours)
