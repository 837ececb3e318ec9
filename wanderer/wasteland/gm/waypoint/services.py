"""What a Waypoint sells besides gear: beds, treatment, mending and Stores."""

from collections.abc import Callable
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.words import counted, listed, whole_number
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.items import spoken_name
from wanderer.wasteland.components.terms import BARRED, KNOWN, STEADY, TRACKS, TRUSTS, Group, Track
from wanderer.wasteland.gm.costs import bill, can_pay, pay
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.gm.waypoint.dealing import dealer, guests, recount, traders, visiting
from wanderer.wasteland.gm.waypoint.offers import (
    SMALL,
    SPARE,
    Lot,
    purse,
    purse_less,
    stores_needed,
    worth_of,
)
from wanderer.wasteland.names import all_named, leading_name, names_of
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.states import step_up
from wanderer.wasteland.rules.stores import add_stores, max_stores
from wanderer.wasteland.rules.trading import stores_for_a_worth
from wanderer.wasteland.rules.vitality import rest
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

Guests = dict[Character, int]


class Means(Struct):
    """Who is let in, the standing at which each group trades with them, and what they can pay with."""

    inside: Guests
    trusts: dict[Group, int]
    lots: list[Lot]


def means_of(stage: Stage) -> Means:
    inside = guests(stage)
    among = traders(stage, inside)
    trusts = {group: dealer(stage, among, group)[1] for group in stage.state.this_leg.card.groups}
    return Means(inside, trusts, purse(stage))


class Purchase(Struct):
    """One service as the crew would buy it now. It is also its menu option's `facts`."""

    label: str
    # What it does, and what it is called once bought.
    effect: str
    got: str
    price: int
    # What may go toward the price.
    lots: list[Lot]
    # Whether the GM would buy it, given goods that can be spared.
    wanted: bool = False
    # A night's days and rations, on top of the price.
    extra: Cost | None = None
    who: list[Character] = []
    tracks: list[Track] = []
    items: list[Owned] = []
    stores: int = 0
    again: bool = False


def weariness(character: Character) -> int:
    spent = character.max_energy - character.energy + character.fatigue + character.wounds
    return 2 * spent + character.max_hp - character.hp


def quote_beds(stage: Stage, means: Means, typed: str) -> Purchase | None:
    rules, visit = gm_rules(stage.library).waypoint, visiting(stage)
    inside, lots = means.inside, means.lots
    weary = sorted(filter(weariness, inside), key=weariness, reverse=True)
    if not weary and not any(c.worn_tracks and c.id in visit.treated for c in inside):
        return None
    again = bool(visit.nights) or not weary
    extra = rules.first_night
    if again:
        welcome = max(inside.values()) >= KNOWN
        extra = replace(rules.extra_night, stores=0, stores_a_head=0) if welcome else rules.extra_night
    if not can_pay(stage, extra):
        return None
    if (owed := bill(stage, extra)).stores or owed.worth:
        lots = purse_less(stage, lots, owed)
    guest = TRUSTS.index(rules.free_bed)
    free = [character for character in weary if inside[character] >= guest]
    paying = [c for c in (_let_in(stage, inside, typed) if typed else weary) if inside[c] < guest]
    if not typed and rules.bed_worth_a_head:
        budget = worth_of(lots, SPARE) or (0 if free else worth_of(lots))
        paying = paying[: int(budget / rules.bed_worth_a_head)]
    sleepers = [character for character in inside if character in free or character in paying]
    if not sleepers and not again:
        return None
    whom = "everyone" if len(sleepers) == len(stage.state.crew) > 1 else names_of(sleepers)
    beds = f"{'a bed' if len(sleepers) == 1 else 'beds'} for {whom}"
    label = "Stay another night" if again else "Stay the night"
    effect = beds if sleepers else "treatment can be had again"
    if sleepers and (left_out := [character for character in weary if character not in sleepers]):
        effect += f", and no rest for {names_of(left_out)}"
    price = ceil(len(paying) * rules.bed_worth_a_head)
    shuts_door = 0 <= stage.state.this_journey.spare_days < extra.days
    wanted = not again and not shuts_door and price <= worth_of(lots, SPARE)
    return Purchase(label, effect, beds, price, lots, wanted, extra, sleepers, again=again)


def sleep(stage: Stage, purchase: Purchase) -> None:
    visit = visiting(stage)
    visit.nights += 1
    if purchase.again:
        visit.treated = []
    if purchase.again:
        recount(stage, "waypoint_another_night")
    else:
        bed, dark = fresh_line(stage, "waypoint_bed"), fresh_line(stage, "waypoint_dark")
        narrate(stage, stage.phrase("#waypoint_night#", "", {"waypoint_bed": bed, "waypoint_dark": dark}))
    pay(stage, purchase.extra)
    for c in purchase.who:
        rest(c, gm_rules(stage.library).waypoint.night_hours)
        left = [f"Fatigue {c.fatigue}"] * bool(c.fatigue) + [counted(c.wounds, "Wound")] * bool(c.wounds)
        woke = listed([f"Energy {c.energy}", f"HP {c.hp}/{c.max_hp}", *left])
        why = "Rest gives 1 Energy an hour, and every 3 hours half of maximum HP and a Wound or a Fatigue."
        stage.say("rest", f"{c.name} wakes with {woke}.", "good", why, who=c.name)


def quote_treatment(stage: Stage, means: Means, typed: str) -> Purchase | None:
    each, treated = gm_rules(stage.library).waypoint.treatment_worth, visiting(stage).treated
    inside, lots = means.inside, means.lots
    worn = {c: tracks[0] for c in inside if c.id not in treated and (tracks := c.worn_tracks)}
    if not worn:
        return None
    if typed:
        worn = _typed_patients(stage, inside, typed)
    patients = sorted(worn, key=lambda character: character.tracks[worn[character]].state)
    spare = worth_of(lots, SPARE)
    if each and not typed:
        patients = patients[: max(1, spare // each)]
    whom = listed([f"{character.name}'s {worn[character].title()}" for character in patients])
    tracks, price = [worn[character] for character in patients], each * len(patients)
    effect, got = f"a step up for {whom}", f"treatment for {names_of(patients)}"
    return Purchase("Get treatment", effect, got, price, lots, price <= spare, who=patients, tracks=tracks)


def _typed_patients(stage: Stage, inside: Guests, line: str) -> dict[Character, Track]:
    patients = {}
    while line:
        character, line = leading_name(stage.state.crew, line)
        word, _, after = line.replace(",", " ").removeprefix("'s ").partition(" ")
        track = next((track for track in TRACKS if track == word.casefold()), None)
        line = (after if track else line).strip().removeprefix("and ")
        _check_inside(inside, character)
        if character.id in visiting(stage).treated:
            raise Refused(f"{character.name} has been treated, and must stay another night for more.")
        if not character.worn_tracks or (track and track not in character.worn_tracks):
            raise Refused(f"Treatment goes no higher than Steady, so it would not help {character.name}.")
        patients[character] = track or character.worn_tracks[0]
    return patients


def treat(stage: Stage, purchase: Purchase) -> None:
    visit = visiting(stage)
    for character, track in zip(purchase.who, purchase.tracks, strict=True):
        visit.treated.append(character.id)
        if purchase.tracks.index(track) == purchase.who.index(character):
            recount(stage, f"treatment_{track}", who=character.name)
        step_up(stage, character, track, "treatment", STEADY)


def quote_mending(stage: Stage, means: Means, typed: str) -> Purchase | None:
    broken = [owned for owned in everything(stage) if owned.broken]
    if not broken:
        return None
    broken.sort(key=lambda owned: -item_of(stage, owned).worth)
    each = gm_rules(stage.library).waypoint.repair_worth
    lots = [lot for lot in means.lots if lot.owned not in broken]
    if typed:
        by_name = {item_of(stage, owned).name: owned for owned in broken}
        broken = [by_name[spoken_name(typed, list(by_name), "broken item")]]
    elif each:
        broken = broken[: max(1, worth_of(lots, SMALL) // each)]
    items, price = [item_of(stage, owned) for owned in broken], each * len(broken)
    names = listed([item.name for item in items])
    wanted = price <= worth_of(lots, SPARE) or any(item.hauls for item in items)
    return Purchase("Get things mended", names, f"work on the {names}", price, lots, wanted, items=broken)


def mend(stage: Stage, purchase: Purchase) -> None:
    for owned in purchase.items:
        owned.broken = owned.patched = False
    recount(stage, "waypoint_mending", thing=purchase.effect)


def quote_stores(stage: Stage, means: Means, typed: str) -> Purchase | None:
    state, trust = stage.state, max(means.trusts.values())
    most = min(visiting(stage).stores, max_stores(stage) - state.stores)
    if most <= 0 or trust == BARRED:
        return None
    rate, short = stores_for_a_worth(trust), stores_needed(stage) - state.stores
    lots = [lot for lot in means.lots if lot.kind != "stores"]
    if typed:
        amount = whole_number(typed.casefold().removesuffix("stores").strip(), 1, most, "the Stores to buy")
    else:
        amount = min(most, rate * max(1, min(ceil(short / rate), worth_of(lots, SMALL))))
    got = counted(amount, "Store")
    need = f"the road needs {short} more" if short > 0 else f"{visiting(stage).stores} for sale"
    wanted = short > 0 and amount >= min(short, rate)
    return Purchase(f"Buy {got}", need, got, ceil(amount / rate), lots, wanted, stores=amount)


def load_stores(stage: Stage, purchase: Purchase) -> None:
    visit = visiting(stage)
    added = add_stores(stage, purchase.stores)
    visit.stores -= added
    visit.stores_bought += added
    recount(stage, "waypoint_stores")


def _let_in(stage: Stage, inside: Guests, typed: str) -> list[Character]:
    named = all_named(stage.state.crew, typed)
    for character in named:
        _check_inside(inside, character)
    return named


def _check_inside(inside: Guests, character: Character) -> None:
    if character not in inside:
        raise Refused(f"{character.name} is Barred here, and waits outside.")


class Service(Struct):
    # Given the words typed after the service's name, if any. None means that it does not apply.
    quote: Callable[[Stage, Means, str], Purchase | None]
    deliver: Callable[[Stage, Purchase], None]


# In the order in which the GM would spend on them.
SERVICES = {
    "bed": Service(quote_beds, sleep),
    "mend": Service(quote_mending, mend),
    "food": Service(quote_stores, load_stores),
    "treat": Service(quote_treatment, treat),
}
