"""Getting what is not in stock: a thing on no list, a Password, or a Fixer's Favor."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import stems
from wanderer.wasteland.cards.casting import Part, cast_part
from wanderer.wasteland.components.character import Owned
from wanderer.wasteland.components.items import (
    Item,
    all_items,
    effect_text,
    plain_name,
    spoken_name,
    unlisted_id,
    without_article,
)
from wanderer.wasteland.components.terms import GROUPS, TRUSTED, Group
from wanderer.wasteland.gm.memory import add_deed, meet
from wanderer.wasteland.gm.situation import narrate
from wanderer.wasteland.gm.waypoint.dealing import dealer, guests, host, recount, traders, visiting
from wanderer.wasteland.gm.waypoint.market import favors_owed, take_delivery, ware_option
from wanderer.wasteland.names import LONGEST_NAME
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.stores import lose
from wanderer.wasteland.rules.trading import DEALS_IN, price, will_sell
from wanderer.wasteland.state.campaign import Stage

_WORTHS = {
    "common": "Common",
    "crafted": "Well made",
    "scarce": "Scarce",
    "rare": "Rare",
    "guarded": "Not for outsiders",
}
_USUAL_WORTH = 2
_FIXER_SUGGESTS = 6


def ask_for_unlisted(stage: Stage) -> Asks[None]:
    """The rulebook prices an unlisted thing by the group that keeps it, and by how much it is wanted."""
    card, visit, among = stage.state.this_leg.card, visiting(stage), traders(stage, guests(stage))
    items = list(all_items(stage.library).values())

    def parse(line: str) -> str:
        name = without_article(line)
        if line and (len(name) > LONGEST_NAME or not plain_name(name)):
            raise Refused(f"Name it in 1 to {LONGEST_NAME} characters, with a letter or a digit.")
        for item in items:
            if plain_name(item.name) == plain_name(name):
                raise Refused(f"The {item.name} is on the {item.group.title()} list, and sold from stock.")
        return name

    name = yield Question("unlisted", "What do you ask for?", (), "", hint="Enter goes back.", parse=parse)
    if not name:
        return
    if card.refusal and len(stems(name)) > 1 and stems(name) <= stems(card.refusal.do):
        visit.refused = True
        narrate(stage, card.refusal.text)
        return
    likely, worth = _guess(name, items, host(stage))
    options = [Option(g, g.title(), DEALS_IN[g] + ("" if g in card.groups else "; not here")) for g in GROUPS]
    place = GROUPS.index((yield Question("seller", f"Who would have the {name}?", options, likely)))
    group = GROUPS[place]
    if group not in card.groups:
        stage.say("market", f"There are no {group.title()} in {card.place}.")
        return
    if group in visit.obliged:
        stage.say("market", f"{group.title()} have found you one such thing already, and have no more.")
        return
    trust, options = dealer(stage, among, group)[1], []
    for level, (id, label) in enumerate(_WORTHS.items(), 1):
        asked = f"{price(level, trust)} to you" if will_sell(level, trust) else "not sold to you"
        options.append(Option(id, label, f"Worth {level}; {asked}"))
    answer = yield Question("worth", "How rare a thing is it?", options, options[worth - 1].id)
    stage.then("strike_deal", unlisted_id(name), "", name, place, list(_WORTHS).index(answer) + 1)


def _guess(name: str, items: list[Item], otherwise: Group) -> tuple[Group, int]:
    """Price a thing like the listed item that it sounds like, or else by who deals in its kind."""
    words = stems(name) - {"and", "of", "old"}
    for item in items:
        if words & stems(item.name):
            return item.group, item.worth
    return next((group for group in GROUPS if words & stems(DEALS_IN[group])), otherwise), _USUAL_WORTH


def call_in_favor(stage: Stage, id: str) -> Asks[None]:
    if (owed := favors_owed(stage).get(id)) is None:
        return
    favor = item_of(stage, owed)
    goods = [item for item in all_items(stage.library).values() if not item.favor_owed]
    back = Option("back", "Keep it for another day")
    if favor.favor_owed == "trusted":
        options = [ware_option(stage, item, TRUSTED) for item in goods if item.group == favor.group]
        prompt = f"The {favor.name} is good for one trade with {favor.group.title()}, as Trusted. For what?"
        if (answer := (yield Question("password", prompt, [*options, back], "back"))) != "back":
            stage.then("strike_deal", answer, id)
        return

    by_name, held = {item.name: item.id for item in goods}, {owned.id for owned in everything(stage)}
    best = sorted((item for item in goods if item.id not in held), key=lambda item: -item.worth)
    options = [Option(item.id, item.name, effect_text(item)) for item in best[:_FIXER_SUGGESTS]]
    answer = yield Question(
        "fixer",
        "The Fixer can get anything, once, and will bring it up later. What do you want?",
        [*options, back],
        "back",
        hint="Or name any other item.",
        parse=lambda line: by_name[spoken_name(line, list(by_name))],
        words=list(by_name),
    )
    if answer != "back":
        _owe_the_fixer(stage, owed, Owned(answer))


def _owe_the_fixer(stage: Stage, owed: Owned, wanted: Owned) -> None:
    state, favor, thing = stage.state, item_of(stage, owed), item_of(stage, wanted).name
    rng = stage.deck("fixer", state.legs_begun, len(visiting(stage).bought))
    fixer = cast_part(Part(favor.group), stage.library, rng, set(state.names))
    deed = stage.library.expand("#fixer_deed#", rng, {"thing": thing})
    person = meet(stage, fixer, f"{favor.id}@{state.legs_begun}/{len(state.world.deeds)}")
    add_deed(stage, person, "promised", deed, state.this_leg.card.place, favor.id)
    recount(stage, "fixer_delivers", fixer=fixer.name, thing=thing)
    text = f"The {thing}, for the {favor.name}. {fixer.name} will remember the debt."
    stage.say("trade", text, got=f"the {thing}", gave=favor.name, price=favor.worth)
    lose(stage, owed)
    take_delivery(stage, wanted)
