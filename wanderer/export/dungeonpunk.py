"""A Dungeonpunk expedition as a printable deck."""

from wanderer.dungeonpunk.cards import Act, Choice, Danger, Destination, Encounter, Foe, Hardship, Journey
from wanderer.dungeonpunk.crew import Crew, hero_from
from wanderer.dungeonpunk.effects import gain_words, halved, lessened, loss_words
from wanderer.dungeonpunk.harm import damage_words
from wanderer.dungeonpunk.heroes import Hero, Item, all_items
from wanderer.dungeonpunk.settings import gm
from wanderer.dungeonpunk.terms import LARGEST_PARTY, STATS
from wanderer.engine.library import Library, Term
from wanderer.engine.words import capital, counted
from wanderer.export.deck import (
    Card,
    Counter,
    Deck,
    Entry,
    Member,
    Pile,
    Section,
    Stop,
    Table,
    Tally,
    against,
    blank_rows,
    boxes,
    notes,
    rulings,
    said,
    sections,
)
from wanderer.export.looks import looks_and_answers
from wanderer.export.slots import in_print

_CREDIT = "Unofficial, for Dungeonpunk by Ash McAllan, Sidney Icarus and Melody Watson."
_AIDS = {"map": "a map", "hearsay": "hearsay of the way", "memory": "somebody who has been there"}
# Progress in one evening's play.
_SESSION = 4
_USUAL_PARTY = 4


def dungeonpunk_deck(library: Library, journey: Journey, crew: Crew | None, past: object = None) -> Deck:
    journey = in_print(journey, {"who": "the hero"}, {"sought": journey.destination.sought})
    goal, heroes = journey.destination, [hero_from(sheet, library) for sheet in crew.crew] if crew else []
    breaks = _session_breaks(goal.progress)
    labels = {id(card): f"Card {number}" for number, card in enumerate(journey.cards, 1)}
    dangers, discoveries = (
        [_scene(library, card, labels[id(card)]) for card in cards]
        for cards in (journey.dangers, journey.discoveries)
    )
    piles = [
        Pile(
            "dealt",
            "Dangers",
            dangers,
            "Deal one on a failed Perilous Journey, or on a twist that chooses it.",
        ),
        Pile("dealt", "Discoveries", discoveries, "Deal one on a twist, if the party gives up the Progress."),
        Pile(
            "reserve",
            "Hardships",
            [_hardship(library, card, labels[id(card)]) for card in journey.hardships],
            "Deal one when Make Camp fails.",
        ),
        Pile("consequences", "Arrival", [_arrival(library, goal)]),
        Pile("adversaries", "Foes", [_foe(library, card, card.foe) for card in journey.dangers if card.foe]),
        Pile("crew", "The party", [_hero(number, hero) for number, hero in enumerate(heroes, 1)]),
    ]
    return Deck(
        format=1,
        kind="deck",
        rules="dungeonpunk",
        title=goal.title,
        origin="Town",
        destination=goal.title,
        summary=f"{goal.progress} Progress in {counted(goal.days, 'day')}.",
        brief=goal.situation,
        road=[Stop(str(n), stop_for_the_night=n in breaks) for n in range(1, goal.progress + 1)],
        overview=_overview(library, goal, heroes, breaks),
        budget=_budget(library, goal, heroes),
        piles=[pile for pile in piles if pile.cards],
        tracking=_tracking(goal, heroes),
        reference=[Entry(t.id, t.text) for t in library.entries("dungeonpunk/reference", Term).values()],
        credit=_CREDIT,
        tally=_tally(library, goal, heroes),
    )


def _session_breaks(progress: int) -> list[int]:
    sessions = (progress + _SESSION // 2) // _SESSION
    return [round(progress * number / sessions) for number in range(1, sessions)]


def _overview(library: Library, goal: Destination, heroes: list[Hero], breaks: list[int]) -> list[Section]:
    rules = gm(library)
    job = [
        Entry("Sought:", f"{goal.sought}."),
        Entry("Progress:", f"{goal.progress}, by the end of day {goal.days}."),
        said("They start with:", f"{_AIDS[goal.start_with]}." if goal.start_with else ""),
        Entry(
            "In town:",
            f"a map is {rules.map_price} coin, hearsay {rules.hearsay_price}, mounts {rules.mounts_price}, "
            f"and a day's rations for everyone {rules.rations_price}.",
        ),
    ]
    sizes = [len(heroes)] if heroes else range(1, LARGEST_PARTY + 1)
    headway = ", ".join(f"{rules.headway[size - 1]} for a party of {size}" for size in sizes)
    running = [
        Entry(
            "Time:",
            f"a day has {rules.daylight} hours of light, and a march takes {rules.march_hours}, "
            f"or {min(rules.aside_hours, rules.march_hours)} if it turns aside to a Discovery.",
        ),
        Entry(
            "A Danger:", f"wins after {counted(rules.rounds, 'round')}. Headway to overcome it: {headway}."
        ),
        Entry("A deck that runs out", "is dealt again from the top."),
    ]
    stops = [
        Entry(f"At {n} Progress:", "the next time they Make Camp. Deal any hardship next time.")
        for n in breaks
    ]
    return sections(("The job", job), public=True) + sections(
        ("Running it", running),
        ("Landmarks, in order", [Entry("", landmark) for landmark in goal.landmarks]),
        (
            "Where to stop for the night",
            stops or [Entry("", "This road fits in one evening. If not, stop in camp.")],
        ),
    )


def _scene(library: Library, card: Encounter, label: str) -> Card:
    danger = card if isinstance(card, Danger) else None
    ways = [_act(library, act, bool(danger)) for act in card.acts]
    ways += [_choice(library, danger.price, "Price: ")] if danger and danger.price else []
    ways += [_choice(library, card.trick, "Trick: ")] if card.trick else []
    turns = []
    if danger:
        turns = [
            said("From round 2:", danger.worse),
            said("Overcome:", danger.won),
            Entry("Lost:", danger.lost, f"Costs {loss_words(danger.toll)}.") if danger.lost else None,
        ]
    front = sections(
        ("", notes(card.notes)),
        ("What they want", [Entry(f"{capital(who)}:", want) for who, want in card.wants.items()]),
        ("Facts to use", [Entry("", fact) for fact in card.facts]),
        ("For the quiet player", [said("", card.quiet)]),
        ("Passing means", [said("", card.goal)]),
        ("How it goes", turns),
    )
    own = None
    if card.own:
        own = Entry(
            "An idea of their own:", results={"Aim": card.own.success, "Misfortune": card.own.failure}
        )
    tags = ["Foe"] if danger and danger.foe else []
    return Card(
        card.id,
        label,
        "Danger" if danger else "Discovery",
        card.title,
        card.situation,
        card.teaser,
        tags,
        "danger" if danger else "personal",
        front,
        sections(("Ways, for example", ways)),
        sections(("Lines to borrow", [own])),
        looks_and_answers(card.looks, card.asks, {}),
    )


def _act(library: Library, act: Act, danger: bool) -> Entry:
    tool = all_items(library).get(act.tool)
    terms = rulings(
        act.stat.upper(),
        tool and f"+1d with: {tool.name}",
        act.gain and f"Gain {gain_words(act.gain, library)}",
        f"Risks {loss_words(act.risk)}",
    )
    results = {"Aim": act.done, "Misfortune": act.harm, "Twist": _twist(library, act, danger)}
    return Entry(f"{act.do}.", "", terms, results)


def _twist(library: Library, act: Act, danger: bool) -> str:
    """What pressing on gains, and what playing safe still costs."""
    part = ["1 Headway"] if danger else []
    if act.gain:
        half, hours = halved(act.gain), counted(gm(library).finishing_hours, "hour")
        part.append(gain_words(half, library) + f" after {hours}" * (half == act.gain))
    return f"{' and '.join(part) or 'part of the aim'}, or play safe for {loss_words(lessened(act.risk))}."


def _choice(library: Library, choice: Choice, lead: str = "") -> Entry:
    terms = rulings(
        choice.stat and f"{choice.stat.upper()} at +1d",
        choice.gain and f"Gain {gain_words(choice.gain, library)}",
        choice.loss and f"Costs {loss_words(choice.loss)}",
        choice.risk and f"Risks {loss_words(choice.risk)}",
    )
    lines = {"Years on": choice.legacy, "Misfortune": choice.harm}
    lines["Twist"] = "it works, and the risk comes too." if choice.stat else ""
    return Entry(
        f"{lead}{choice.do}.", choice.text, terms, {key: line for key, line in lines.items() if line}
    )


def _hardship(library: Library, card: Hardship, label: str) -> Card:
    when = Entry("It strikes", f"{card.strikes} the evening's pastimes.")
    back = sections(("Choices, for example", [_choice(library, choice) for choice in card.choices]))
    return Card(
        card.id,
        label,
        "Hardship",
        card.title,
        card.situation,
        mark="haven",
        front=sections(("", [*notes(card.notes), *[when] * (not card.sketched)])),
        back=back,
    )


def _arrival(library: Library, goal: Destination) -> Card:
    front = sections(("", [*notes(goal.notes), Entry(f"After day {goal.days}:", goal.late)]))
    back = sections(("Choices, for example", [_choice(library, choice) for choice in goal.choices]))
    return Card(goal.id, "Arrival", "Destination", goal.title, goal.arrival, front=front, back=back)


def _foe(library: Library, card: Danger, foe: Foe) -> Card:
    front = sections(
        ("", [Entry("HP", str(foe.hp)), Entry("Deals", damage_words(foe.damage))]),
        ("Damage taken", [Entry("", boxes(foe.hp))]),
    )
    spoils = rulings(foe.spoils and f"Gain {gain_words(foe.spoils, library)}")
    back = sections(("", [Entry("When it hits:", foe.harm), Entry("Beaten:", foe.beaten, spoils)]))
    text = f"From {card.title}."
    return Card(
        f"foe-{card.id}", "Adversary", "Foe", capital(foe.name), text, mark="danger", front=front, back=back
    )


def _hero(number: int, hero: Hero) -> Card:
    wear = [
        Entry(f"HP lost, of {hero.max_hp}", boxes(hero.max_hp)),
        Entry(f"Weight and Stress, of {hero.limit}", boxes(max(hero.limit, hero.weight), hero.weight)),
        Entry("Rations", str(hero.rations)),
        Entry("XP", str(hero.xp)),
    ]
    front = sections(
        ("Dice", [Entry(stat.upper(), str(hero.stats.get(stat, 0))) for stat in STATS]),
        ("Wear", wear),
        ("Bonds", [Entry("", bond) for bond in hero.bonds]),
        public=True,
    )
    back = sections(
        ("Special moves", [Entry(f"{move.name}:", move.text) for move in hero.moves]),
        (
            "Gear",
            [
                Entry(f"{capital(gear.label)}:", f"Weight {gear.item.weight}", _arms(gear.item))
                for gear in hero.gear
            ],
        ),
        public=True,
    )
    return Card(
        f"crew-{number}", "Crew", capital(hero.calling) or "Adventurer", hero.name, "", front=front, back=back
    )


def _arms(item: Item) -> str:
    return f"{item.weapon.upper()}, {damage_words(item.damage)}" if item.weapon else ""


def _budget(library: Library, goal: Destination, heroes: list[Hero]) -> Table:
    rows = []
    for size in [len(heroes)] if heroes else range(2, LARGEST_PARTY + 1):
        free = gm(library).free_rations
        held = sum(max(hero.rations, free) for hero in heroes) or size * free
        rows.append([str(size), str(held), *(against(size * (goal.days + n), held) for n in (-1, 0, 1))])
    note = "One ration a head each night in camp. Any shortfall has to be bought, scavenged or gone without."
    return Table(
        "Rations budget",
        ["Party", "Sets out with", "On time", "A day late", "Two days late"],
        rows,
        note,
        usual=2,
    )


def _tally(library: Library, goal: Destination, heroes: list[Hero]) -> Tally:
    free, size = gm(library).free_rations, len(heroes) or _USUAL_PARTY
    counters = [
        Counter("stores", "Rations", sum(max(hero.rations, free) for hero in heroes) or size * free),
        Counter("progress", "Progress"),
        Counter("days_lost", "Days lost", least=-9, most=99),
    ]
    wear = [Counter(name.lower(), name) for name in ("HP lost", "Stress", "XP gained")]
    names = [hero.name for hero in heroes] or [f"Hero {number + 1}" for number in range(LARGEST_PARTY)]
    return Tally(counters, [Member(name, wear) for name in names], False, size, goal.days)


def _tracking(goal: Destination, heroes: list[Hero]) -> list[Table]:
    days = ["Day", "Hours of light used", "Progress", "Cards dealt", "Rations", "Notes"]
    party = ["Name", "HP", "Stress", "Weight", "XP", "Impaired", "+1d forward", "Notes"]
    rows = [[hero.name, f"of {hero.max_hp}", "", f"of {hero.limit}", *[""] * 4] for hero in heroes]
    labels = [f"{day}{' (late)' * (day > goal.days)}" for day in range(1, goal.days + 3)]
    return [
        Table("Day by day", days, [[label, *[""] * (len(days) - 1)] for label in labels]),
        Table("Wear", party, rows or blank_rows(LARGEST_PARTY, party)),
    ]
