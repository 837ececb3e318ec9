"""What the crew can put into an offer, which offer the GM suggests, and handing it over."""

import re
from collections import Counter
from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Option, Question
from wanderer.engine.words import capital, counted, listed
from wanderer.wasteland.components.character import Owned
from wanderer.wasteland.components.goods import Cost
from wanderer.wasteland.components.items import Item, plain_name, spoken_name
from wanderer.wasteland.gm.outlook import outlook
from wanderer.wasteland.gm.waypoint.dealing import visiting
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.stores import STORES_A_WORTH, lose, take_stores
from wanderer.wasteland.state.campaign import Stage, stops_ahead

# How loath the crew is to part with a thing. What is KEPT is never suggested, though it may be typed.
SPARE, SMALL, DEAR, KEPT = range(4)
_SMALL_WORTH = 2
_AMOUNT = re.compile(r"\b([0-9]{1,4}) ?(salvage|worth|stores?)\b|\b(salvage|stores) ([0-9]{1,4})\b")


class Lot(Struct, eq=False):
    """One item, or 1 Worth of credit, salvage or Stores."""

    kind: Literal["credit", "salvage", "stores", "item"]
    loath: int = SPARE
    worth: int = 1
    owned: Owned | None = None
    name: str = ""


Offer = list[Lot]


def worth_of(lots: Sequence[Lot], limit: int = KEPT) -> int:
    return sum([lot.worth for lot in lots if lot.loath <= limit])


def loathness(offer: Offer) -> int:
    return max((lot.loath for lot in offer), default=SPARE)


def stores_needed(stage: Stage) -> int:
    """Single rations for the rest of the road."""
    return len(stops_ahead(stage)) * len(stage.state.crew)


def purse(stage: Stage) -> list[Lot]:
    """All that may be offered here, readiest first."""
    return sorted(_loose_lots(stage, Cost()) + _item_lots(stage), key=lambda lot: lot.loath)


def purse_less(stage: Stage, lots: Sequence[Lot], owed: Cost) -> list[Lot]:
    """The purse once `owed` is set aside for another bill."""
    return sorted(_loose_lots(stage, owed) + [lot for lot in lots if lot.owned], key=lambda lot: lot.loath)


def _loose_lots(stage: Stage, owed: Cost) -> list[Lot]:
    state, visit = stage.state, visiting(stage)
    stores = state.stores - owed.stores
    offerable = (stores - visit.stores_bought) // STORES_A_WORTH
    surplus = (stores - stores_needed(stage) - len(state.crew)) // STORES_A_WORTH
    lots = [Lot("credit") for _ in range(visit.credit)]
    lots += [Lot("salvage") for _ in range(state.salvage - owed.worth)]
    return lots + [Lot("stores", SPARE if lot < surplus else DEAR) for lot in range(offerable)]


def _item_lots(stage: Stage) -> list[Lot]:
    bought, seen, lots = [*visiting(stage).bought], set(), []
    # Of several alike, the best counts as the one bought or in use, and any other is the spare.
    for owned in sorted(everything(stage), key=lambda o: (o.broken, -o.worth, o.state != "equipped")):
        if not owned.lent:
            item = item_of(stage, owned)
            if owned.id in bought:
                bought.remove(owned.id)
            elif worth := item.worth - owned.broken:
                lots.append(Lot("item", _loath(item, owned, owned.id in seen), worth, owned, item.name))
        seen.add(owned.id)
    return sorted(lots, key=lambda lot: lot.worth)


def _loath(item: Item, owned: Owned, second: bool) -> int:
    if item.hauls or item.draft or item.holds or item.slots or item.favor_owed:
        return KEPT
    if owned.state == "equipped" or item.worth > _SMALL_WORTH + second:
        return DEAR
    return SPARE if second else SMALL


def suggest(lots: Sequence[Lot], price: int) -> Offer | None:
    """The offer that meets a price and hurts least, if there is one."""
    offer: Offer = []
    short = price
    for lot in lots:
        if short <= 0:
            break
        if lot.loath < KEPT:
            offer.append(lot)
            short -= lot.worth
    if short > 0:
        return None
    for lot in offer[::-1]:
        if lot.worth <= -short:
            offer.remove(lot)
            short += lot.worth
    return offer


def read_offer(stage: Stage, lots: Sequence[Lot], price: int, line: str) -> Offer:
    """Read an offer such as "rope, 2 salvage and 3 stores". Credit makes up any difference."""
    offer: Offer = []
    text = plain_name(line)
    for found in _AMOUNT.finditer(text):
        offer += _amount(lots, offer, found[2] or found[3], int(found[1] or found[4]))
    for name in _item_names(stage, _AMOUNT.sub(" ", text)):
        lot = next((lot for lot in lots if lot.name == name and lot not in offer), None)
        if lot is None:
            raise Refused(_not_for_offer(stage, name, offer))
        offer.append(lot)
    offer += [lot for lot in lots if lot.kind == "credit"][: max(0, price - worth_of(offer))]
    if worth_of(offer) < price:
        raise Refused(f"That comes to {worth_of(offer)} Worth, and the price is {price}.")
    return offer


def _amount(lots: Sequence[Lot], offer: Offer, word: str, number: int) -> Offer:
    kind, each = ("stores", STORES_A_WORTH) if word.startswith("store") else ("salvage", 1)
    left = [lot for lot in lots if lot.kind == kind and lot not in offer]
    if number % each:
        raise Refused(f"Stores go into an offer {each} at a time, for 1 Worth.")
    if number > each * len(left):
        what = "salvage" if each == 1 else "Stores, never counting any bought here"
        raise Refused(f"This offer can hold {each * len(left) or 'no'} {what}.")
    return left[: number // each]


def _item_names(stage: Stage, text: str) -> list[str]:
    known = sorted({item_of(stage, owned).name: 0 for owned in everything(stage)}, key=len, reverse=True)
    names = []
    for name in known:
        text, times = re.subn(rf"(?<!\w){re.escape(plain_name(name))}(?!\w)", " ", text)
        names += [name] * times
    for word in text.split():
        if word in ("salvage", "store", "stores") or word.isdigit():
            raise Refused("Give a number with salvage or Stores, as in: 2 salvage, 3 stores.")
        if word not in ("a", "an", "the", "and", "credit"):
            names.append(spoken_name(word, known))
    return names


def _not_for_offer(stage: Stage, name: str, offer: Offer) -> str:
    copies = [owned for owned in everything(stage) if item_of(stage, owned).name == name]
    if any(lot.name == name for lot in offer):
        return f"You have no other {name} to offer."
    if all(owned.lent for owned in copies):
        return f"You were only lent the {name}."
    if copies[0].id in visiting(stage).bought:
        return f"You bought the {name} here, and nobody will take back what they just sold."
    return f"Nobody will give anything for the broken {name}."


def offer_text(offer: Sequence[Lot]) -> str:
    kinds = Counter(lot.kind for lot in offer)
    parts = [f"{kinds[kind]} {kind}" for kind in ("credit", "salvage") if kinds[kind]]
    parts += [counted(STORES_A_WORTH * kinds["stores"], "Store")] if kinds["stores"] else []
    things = Counter(lot.name for lot in offer if lot.owned)
    parts += [name if number == 1 else f"{name} ({number})" for name, number in things.items()]
    return listed(parts, "plus" if any(" and " in part for part in parts) else "and") or "nothing"


def offer_question(
    stage: Stage, lots: Sequence[Lot], price: int, prompt: str, others: Sequence[Option] = ()
) -> Question:
    """Ask for an offer. The answer is `accept`, `back`, one of `others`, or a line for `chosen_offer`."""

    def parse(line: str) -> str:
        if line.casefold() in ("haggle", "score"):
            raise Refused("No talking will move this price.")
        read_offer(stage, lots, price, line)
        return f"typed {line}"

    offer = suggest(lots, price)
    options = [*others, Option("back", "No deal")]
    if offer is not None:
        hungry = any(lot.kind == "stores" and lot.loath == DEAR for lot in offer)
        over = worth_of(offer) - price
        detail = "food that the road will need" if hungry else f"{over} Worth stays as credit" if over else ""
        options.insert(0, Option("accept", f"Offer {offer_text(offer)}", detail, offer))
    names = list({lot.name: 0 for lot in lots if lot.owned})
    example = f"{names[0].casefold()}, 1 salvage" if names else "1 salvage"
    return Question(
        "offer",
        prompt,
        options,
        "accept" if offer is not None and loathness(offer) <= SMALL else "back",
        hint=f"{_goods_text(lots)} Type your own offer, such as: {example}, 3 stores",
        why="An offer's Worth must meet the price. 3 Stores are 1 Worth, and a broken thing is 1 less.",
        parse=parse,
        words=names,
        facts=outlook(stage),
    )


def _goods_text(lots: Sequence[Lot]) -> str:
    loose = [lot for lot in lots if not lot.owned]
    said = [f"You can offer {offer_text(loose)}."] if loose else []
    for worth in sorted({lot.worth for lot in lots if lot.owned}):
        names = {lot.name: 0 for lot in lots if lot.owned and lot.worth == worth}
        said.append(f"Worth {worth}: {', '.join(names)}.")
    return " ".join(said) or "You have nothing to offer."


def chosen_offer(stage: Stage, lots: Sequence[Lot], price: int, answer: str) -> Offer | None:
    if answer.startswith("typed "):
        return read_offer(stage, lots, price, answer.removeprefix("typed "))
    return suggest(lots, price) if answer == "accept" else None


def hand_over(stage: Stage, offer: Offer, price: int, got: str, why: str = "") -> None:
    """Pay for something, and say so. What is overpaid stays as credit."""
    state, visit = stage.state, visiting(stage)
    kinds = [lot.kind for lot in offer]
    visit.credit += worth_of(offer) - price - kinds.count("credit")
    state.salvage -= kinds.count("salvage")
    take_stores(stage, STORES_A_WORTH * kinds.count("stores"))
    if price and stage.prose:
        gave = offer_text(offer)
        credit = f" You have {visit.credit} Worth of credit until you leave." if visit.credit else ""
        stage.say("trade", f"{capital(got)}, for {gave}.{credit}", why=why, got=got, gave=gave, price=price)
    for lot in offer:
        # Giving up the cart may already have left a later lot by the road.
        if lot.owned and lot.owned in everything(stage):
            lose(stage, lot.owned)
