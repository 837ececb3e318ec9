"""Trading for gear: the stock, the price at each standing, haggling and the deal."""

import re
from collections.abc import Mapping

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import listed
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import Item, all_items, effect_text, spoken_name
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import BARRED, GROUPS, TRUSTED, TRUSTS, Group
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.waypoint.dealing import (
    dealer,
    guests,
    read_gradient,
    recount,
    talk,
    talk_options,
    talkers,
    traders,
    visiting,
)
from wanderer.wasteland.gm.waypoint.offers import Offer, chosen_offer, hand_over, offer_question, purse
from wanderer.wasteland.gm.waypoint.stock import stock_of
from wanderer.wasteland.rules.equipment import acquire, everything, holder, item_of
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.resolution import announce
from wanderer.wasteland.rules.stores import lose
from wanderer.wasteland.rules.trading import price, will_sell
from wanderer.wasteland.state.campaign import Stage

_HAGGLING = Check("resolve", "barter")


class Ware(Struct):
    """An item for sale, as its option's `facts`."""

    item: Item
    price: int


def draw_stock(stage: Stage) -> list[str]:
    rng = stage.deck("stock", stage.state.legs_begun)
    return stock_of(stage.library, stage.state.this_leg.card.groups, rng)


def favors_owed(stage: Stage) -> dict[str, Owned]:
    """A Password or a Fixer's Favor that could be spent here, by item id."""
    return {o.id: o for o in everything(stage) if item_of(stage, o).favor_owed and o.works}


def market_summary(stage: Stage, trusts: Mapping[Group, int]) -> str:
    """Who will trade with the crew, or nothing if nobody will."""
    willing = [group.title() for group, trust in trusts.items() if trust > BARRED]
    return f"with {listed(willing)}" if willing else "call in a favor" if favors_owed(stage) else ""


_DONE = re.compile(r"(?i)(move on|leave|go|go back|done|no|none|no thanks|never mind|that'?s all)\W*")
_NOT_GEAR = re.compile(r"(?i)(buy )?(some |a |\d+ )?(food|stores?|rations|supplies|beds?)( \d+)?\W*")


def browse_market(stage: Stage) -> Asks[None]:
    items, among = all_items(stage.library), traders(stage, guests(stage))
    dealers = {group: dealer(stage, among, group) for group in stage.state.this_leg.card.groups}
    stock = [items[id] for id in visiting(stage).stock if id in items and items[id].group in dealers]
    options = [ware_option(stage, i, t) for i in stock if will_sell(i.worth, t := dealers[i.group][1])]
    rows = []
    for group, (who, trust) in dealers.items():
        kept = [item.name for item in stock if item.group == group and not will_sell(item.worth, trust)]
        note = "will not trade" if trust == BARRED else f"keep back the {listed(kept)}" if kept else ""
        rows.append([group.title(), f"{who.name} is {TRUSTS[trust].title()}", note])
    favors = {f"spend-{id}": owned for id, owned in favors_owed(stage).items()}
    options += [Option(id, f"Spend the {item_of(stage, owned).name}") for id, owned in favors.items()]
    if any(trust > BARRED for _, trust in dealers.values()):
        options.append(Option("other", "Ask for something on no list"))
    options.append(Option("back", "Nothing more"))

    def parse(line: str) -> str:
        if _DONE.fullmatch(line):
            return "back"
        if _NOT_GEAR.fullmatch(line):
            raise Refused("This is the gear. For food or a bed, choose Nothing more, and ask in the town.")
        by_name = {item.name: item for item in items.values()}
        sold = [option.label for option in options if option.facts]
        try:
            return by_name[spoken_name(line, sold)].id
        except Refused:
            item = by_name[spoken_name(line, list(by_name))]
        reason = "will not sell you the" if item in stock else "have no" if item.group in dealers else ""
        seller = (
            f"{item.group.title()} {reason}" if reason else f"No {item.group.title()} are here to sell the"
        )
        raise Refused(f"{seller} {item.name} today.")

    why = "Wary buys up to Worth 1, Neutral 3, Known 4 and Trusted anything. Known pays the Worth itself."
    answer = yield Question(
        "market", "What do you trade for?", options, "back", rows, why=why, parse=parse, facts=outlook(stage)
    )
    if answer == "back":
        return
    if answer == "other":
        stage.then("ask_for_unlisted")
    elif answer in favors:
        stage.then("call_in_favor", favors[answer].id)
    else:
        stage.then("strike_deal", answer)
    stage.then("browse_market")


def ware_option(stage: Stage, item: Item, trust: int) -> Option:
    asked = _asking_price(stage, item, trust)
    return Option(item.id, item.name, f"{asked} Worth; {effect_text(item)}", Ware(item, asked))


def strike_deal(
    stage: Stage, id: str, password: str = "", name: str = "", group: int = 0, worth: int = 0
) -> Asks[None]:
    """Make an offer for an item. One on no list has a name, a place in GROUPS and a Worth."""
    visit, among = visiting(stage), traders(stage, guests(stage))
    wanted = Owned(id, name=name, group=GROUPS[group], worth=worth) if name else Owned(id)
    item, spent = item_of(stage, wanted), favors_owed(stage).get(password)
    who, trust = dealer(stage, among, item.group)
    trust = TRUSTED if spent else trust
    if not will_sell(item.worth, trust) or (password and not spent):
        stage.say("market", f"{item.group.title()} will not sell you the {item.name}.", "bad")
        return

    lots = [lot for lot in purse(stage) if not spent or lot.owned is not spent]
    asked = _asking_price(stage, item, trust)
    soft = asked > price(item.worth, TRUSTED)
    hagglers = (
        talkers(stage, among, item.group, _HAGGLING) if soft and item.group not in visit.haggled else {}
    )
    levers = talk_options(stage, hagglers, "haggle", "haggles", "1 Worth off, and one try with this group")
    if soft and (closer := _last_word(stage, among)):
        label = f"{closer[0].name}: {closer[1].title(stage)}"
        levers.append(Option("press", label, f"a price of {asked - 1}, once a Waypoint"))
    prompt = f"{item.group.title()} want {asked} Worth for the {item.name}."
    answer = yield offer_question(stage, lots, asked, prompt, levers)

    if answer in ("haggle", "score"):
        result = yield from talk(stage, hagglers, answer, f"haggle {item.group}", "haggling")
        announce(stage, result, "haggles")
        recount(stage, f"haggle_{result.success:d}", who=result.attempt.who, thing=item.name)
        read_gradient(stage, result)
        visit.haggled[item.group] = id if result.success else ""
        stage.then("strike_deal", id, password, name, group, worth)
        return
    if pressed := closer if answer == "press" else None:
        asked -= 1
        answer = yield offer_question(stage, lots, asked, f"The price comes down to {asked} Worth.")
    if (offer := chosen_offer(stage, lots, asked, answer)) is None:
        return
    if pressed:
        pressed[1].spend(stage, pressed[0])
    if spent:
        recount(stage, "password_said", who=who.name)
        lose(stage, spent)
    elif name:
        visit.obliged.append(item.group)
    elif id in visit.stock:
        visit.stock.remove(id)
    why = f"The {item.name} is Worth {item.worth}, priced as for {TRUSTS[trust].title()}."
    _exchange(stage, wanted, offer, asked, why)


def take_delivery(stage: Stage, wanted: Owned) -> None:
    """Give the crew what it has bought, and say where it went."""
    visiting(stage).bought.append(wanted.id)
    owned = acquire(stage, wanted.id)
    if wanted.name:
        owned.name, owned.group, owned.worth = wanted.name, wanted.group, wanted.worth
    item, bearer = item_of(stage, owned), holder(stage, owned)
    where = f"{bearer.name} takes" if bearer else "You take on" if item.carried == "crew" else "You store"
    stage.say("gear", f"{where} the {item.name}.", "quiet")


def _exchange(stage: Stage, wanted: Owned, offer: Offer, asked: int, why: str) -> None:
    item = item_of(stage, wanted)
    recount(stage, f"deal_{item.group}", thing=item.name)
    # A new cart is loaded before an old one is given up, while a Slot is emptied before it is filled.
    if item.carried == "crew":
        take_delivery(stage, wanted)
    hand_over(stage, offer, asked, f"the {item.name}", why)
    if item.carried != "crew":
        take_delivery(stage, wanted)


def _asking_price(stage: Stage, item: Item, trust: int) -> int:
    """Nothing brings a price below what the Trusted pay."""
    haggled = visiting(stage).haggled.get(item.group) == item.id
    return price(item.worth, min(TRUSTED, trust + haggled))


def _last_word(stage: Stage, among: list[Character]) -> tuple[Character, Hooks] | None:
    able = (
        (c, h)
        for c in among
        for h in hooks_of(stage, c, Hooks.betters_one_trade)
        if h.betters_one_trade() and not h.spent(stage, c)
    )
    return next(able, None)
