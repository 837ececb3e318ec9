"""Setting out: what the party seeks, and what it spends its coin on."""

import re

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Destination
from wanderer.dungeonpunk.circumstances import scope_of
from wanderer.dungeonpunk.dealing import offered_destinations, table
from wanderer.dungeonpunk.effects import fresh_phrase, spoken
from wanderer.dungeonpunk.heroes import Gear, all_items
from wanderer.dungeonpunk.packs import choose_hero, load_words, share_rations, stow
from wanderer.dungeonpunk.pools import dice_in, tell
from wanderer.dungeonpunk.settings import by_expedition, gm
from wanderer.dungeonpunk.state import Expedition, Stage
from wanderer.dungeonpunk.terms import AIDS, MOST_GEAR, MOST_PROGRESS, MOST_RATIONS, Aid
from wanderer.dungeonpunk.views import journey_parts, tally
from wanderer.dungeonpunk.wording import worded
from wanderer.engine.questions import Asks, Option, Question, no_such_option
from wanderer.engine.words import capital, counted, listed
from wanderer.story.retelling import as_the_gm_says
from wanderer.story.selector import draw

_OFFERS = 3
_LONGEST_GOAL = 80
_SEEKING = re.compile(
    r"^(?:(?:I|we) (?:want|need|mean) )?(?:to |we )?"
    r"(?:find|seek|reach|rescue|save|recover|retrieve|steal|kill|slay|hunt|(?:look|search) for) ",
    re.IGNORECASE,
)
_STARTS = {"map": "with a map", "hearsay": "with hearsay", "memory": "one of you has been", None: "no guide"}
_WARES: dict[Aid, str] = {
    "map": "Buy a map",
    "hearsay": "Stand drinks for hearsay",
    "mounts": "Buy mounts for all",
}


def begin(stage: Stage) -> None:
    state = stage.state
    state.town = stage.phrase("#dp_town#", "town")
    stage.say("story", stage.phrase("#dp_opening#", "opening", {"town": state.town}), "story")
    stage.then("introduce" if state.heroes else "choose_party")
    stage.then("seek")


def _offers(stage: Stage) -> list[Destination]:
    """A near, a middling and a far destination, where the tables have them."""
    state, rng = stage.state, stage.deck("destinations", stage.state.number)
    scope = scope_of(state.world, state.aids, len(state.living))
    cards = [card for card in offered_destinations(stage.library) if scope.holds(card.when)]
    cards.sort(key=lambda card: card.progress)
    thirds = [cards[len(cards) * n // _OFFERS : len(cards) * (n + 1) // _OFFERS] for n in range(_OFFERS)]
    return [draw(third, state.world.seen, rng) for third in thirds if third]


def seek(stage: Stage) -> Asks[None]:
    state = stage.state
    if state.journey:
        _take_up(stage, state.journey.destination, state.journey.destination.sought)
        return
    offers = {card.id: _readied(stage, card) for card in _offers(stage)}
    own = [card for card in table(stage.library, Destination) if card.own_words]
    options = [
        Option(
            id,
            capital(card.sought),
            f"{card.progress} Progress in {counted(card.days, 'day')}, {_STARTS[card.start_with]}",
            {"progress": card.progress},
        )
        for id, card in offers.items()
    ]

    def parse(line: str) -> str:
        if not own or sum(letter.isalpha() for letter in line) < 3 or len(line) > _LONGEST_GOAL:
            raise no_such_option(options, line)
        return f":{line}"

    hint = f"Or name something yourself, in up to {_LONGEST_GOAL} characters." if own else ""
    default = options[len(options) // 2].id
    answer = yield Question("seek", "What does the party seek?", options, default, hint=hint, parse=parse)
    if answer in offers:
        _take_up(stage, offers[answer], offers[answer].sought)
    else:
        _take_up(stage, _readied(stage, stage.deck("own", state.number).choice(own)), _sought(answer[1:]))


def _sought(typed: str) -> str:
    """What can follow "looking for": "to find my brother" is "your brother"."""
    return as_the_gm_says(_SEEKING.sub("", typed) or typed)


def _readied(stage: Stage, card: Destination) -> Destination:
    """The card as the next expedition: as far as the party's experience calls for, and with its names."""
    extra = by_expedition(gm(stage.library).extra_progress, stage.state.number + 1)
    card = replace(card, progress=min(MOST_PROGRESS, card.progress + extra))
    return worded(card, stage.library, stage.voice(card.id, stage.state.number)) if stage.prose else card


def _take_up(stage: Stage, card: Destination, sought: str) -> None:
    state, rules = stage.state, gm(stage.library)
    state.number += 1
    state.world.note(card.id)
    trip = state.expedition = Expedition(card, sought, card.progress, rules.daylight)
    state.aids = [aid for aid in AIDS if aid == card.start_with or (aid == "mounts" and aid in state.aids)]
    if card.start_with == "memory" or card.id in state.visited:
        trip.guide = trip.leader = stage.deck("guide", state.number).randrange(len(state.heroes))
    for hero in state.heroes:
        hero.rations = max(hero.rations, rules.free_rations)
    stage.say("journey", spoken(state, card.situation), "story", title=card.title, card=card.id)
    stage.say(
        "terms",
        f"You need {trip.needed} Progress, and the full reward lasts until the end of day {card.days}.",
        why="The GM sets the Progress by the distance. About two marches in three make Progress.",
        progress=trip.needed,
    )
    stage.then("outfit")


def outfit(stage: Stage) -> Asks[None]:
    state, rules = stage.state, gm(stage.library)
    prices = {"map": rules.map_price, "hearsay": rules.hearsay_price, "mounts": rules.mounts_price}
    wares = [aid for aid in AIDS if aid not in state.aids and prices[aid] <= state.coin]
    options = [Option(aid, _WARES[aid], f"{prices[aid]} coin; +1d on every march") for aid in wares]
    mouths = len(state.living)
    if rules.rations_price <= state.coin and state.rations + mouths <= MOST_RATIONS * mouths:
        options.append(Option("rations", "Buy a day's rations", f"{rules.rations_price} coin"))
    if any(0 < item.price <= state.coin for item in all_items(stage.library).values()):
        options.append(Option("gear", "Buy gear"))
    parts = journey_parts(stage)
    guides = listed([name for name, _ in parts]) or "nothing"
    options += [
        Option("pack", "Shift or drop gear"),
        Option("go", "Set out", f"{tell(dice_in(parts))} on the road"),
    ]
    prompt = f"You have {state.coin} coin and {counted(state.rations, 'ration')}. In your favor: {guides}."
    default = wares[0] if wares else "go"
    facts = {"days": state.trip.destination.days, "meals": state.rations // max(1, mouths)}
    answer = yield Question("outfit", prompt, options, default, facts=facts)
    if answer == "go":
        state.trip.under_way = True
        tally(stage)
        stage.then("travel")
        return
    if answer in ("gear", "pack"):
        stage.then("shop" if answer == "gear" else "repack")
    elif answer == "rations":
        state.coin -= rules.rations_price
        share_rations(state, mouths)
    else:
        aid = next(aid for aid in wares if aid == answer)
        state.coin -= prices[aid]
        state.aids.append(aid)
        stage.say("story", fresh_phrase(stage, f"#dp_bought_{aid}#"), "story")
    stage.then("outfit")


def shop(stage: Stage) -> Asks[None]:
    state = stage.state
    stock = {id: item for id, item in all_items(stage.library).items() if 0 < item.price <= state.coin}
    options = [
        Option(id, capital(item.name), f"{item.price} coin, Weight {item.weight}. {item.text}".strip())
        for id, item in stock.items()
    ]
    answer = yield Question("shop", "Buy what?", [*options, Option("back", "Nothing")], "back")
    able = sorted((hero for hero in state.living if len(hero.gear) < MOST_GEAR), key=lambda hero: -hero.room)
    if answer != "back" and able:
        hero = yield from choose_hero("carrier", "Who carries it?", able, [load_words(hero) for hero in able])
        state.coin -= stock[answer].price
        stow(stage, Gear(stock[answer]), hero)
