"""What the flags of `wanderer road` do to a Wasteland Journey."""

from pathlib import Path
from typing import Any, cast

from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.words import counted, listed, pick
from wanderer.prep import Prep, Road, Wishes
from wanderer.prep.finding import Listing, card_in, card_named
from wanderer.wasteland.cards.card import Card, Pile, all_cards
from wanderer.wasteland.cards.casting import worded
from wanderer.wasteland.cards.circumstances import Season
from wanderer.wasteland.cards.journey_file import Brings, JourneyFile
from wanderer.wasteland.cards.regions import RegionEntry, region_phrase, regions_in_force
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.cards.story_checks import stand_ins
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.components.groups import GroupName
from wanderer.wasteland.components.items import Item
from wanderer.wasteland.components.terms import KINDS
from wanderer.wasteland.gm.director import pile_of
from wanderer.wasteland.prep import shaping
from wanderer.wasteland.prep.building import build_journey
from wanderer.wasteland.prep.drawing import open_clue
from wanderer.wasteland.prep.party import Party, party_of, pursuit_themes, with_pursuit
from wanderer.wasteland.prep.placing import Bench, without_stale
from wanderer.wasteland.prep.pressure import under_pressure, with_count
from wanderer.wasteland.prep.reasons import Order
from wanderer.wasteland.prep.renaming import with_ends, with_goal

_PILES: dict[str, Pile] = {**{kind: kind for kind in KINDS}, "pursuit": "pursuit"}


def _shape(library: Library, road: Road, wishes: Wishes) -> JourneyFile:
    party = _party(library, road)
    file: JourneyFile | None = road.journey
    if file is None:
        kinds = [_PILES[pick(word, _PILES, "kind of Leg")] for word in wishes.kind_words]
        region = None if wishes.region is None else pick(wishes.region, regions_in_force(library), "region")
        # The command line offers no others.
        season = cast(Season | None, wishes.season)
        order = Order(
            wishes.legs,
            kinds,
            region,
            season,
            wishes.deck,
            wishes.origin,
            wishes.destination,
            wishes.goal,
            wishes.saga,
            wishes.pursuit,
        )
        file = build_journey(library, wishes.seed, order, party)
    else:
        wishes.refuse("This Journey already has its cards.", "kinds", "region", "season", "saga")
        if file.legs:
            wishes.refuse("This Journey is a fixed road.", "legs", "deck")
        elif wishes.deck:
            wishes.refuse("With --deck, the Journey's deck is kept as it is.", "legs")
        elif wishes.moves_cards:
            raise Refused(
                "This Journey is a deck. Add --deck to change its cards, or deal it to a file first."
            )
        file = _renamed(library, _as_written(library, road), wishes, party)
    if wishes.pressure is not None:
        file = under_pressure(library, file, wishes.pressure, party.size)
    if file.deck and not wishes.deck:
        file = shaping.dealt(library, file, wishes.seed, party, wishes.legs)
    file = shaping.pin(file, wishes.pinned)
    for number, text in wishes.note:
        file = shaping.noted(file, number, text)
    if wishes.moves_cards:
        file = _rearranged(library, file, wishes, party, road.journey is None)
    return _standing_alone(library, file) if isinstance(library, FileLibrary) else file


def _standing_alone(library: FileLibrary, file: JourneyFile) -> JourneyFile:
    """With what it needs of any packs, so that it plays and exports without them."""
    if not library.shelf.packs:
        return file
    brings = Brings(
        library.from_packs("wasteland/groups", GroupName),
        library.from_packs("wasteland/items", Item),
        library.from_packs("wasteland/adversaries", Adversary),
    )
    if library.from_packs("wasteland/regions", RegionEntry):
        file = replace(file, country=region_phrase(library, file.region, file.country))
    return replace(file, brings=brings)


def _party(library: Library, road: Road) -> Party:
    return road.past.party if road.past and road.past.trips else party_of(library, road.crew)


def _renamed(library: Library, file: JourneyFile, wishes: Wishes, party: Party) -> JourneyFile:
    """Legs that no longer suit the road's reason or its Pursuit are replaced."""
    file = with_ends(file, wishes.origin, wishes.destination)
    if not (wishes.goal or wishes.pursuit):
        return file
    errands = [thread.id for thread in file.threads if thread.role == "errand" and wishes.goal]
    file = with_pursuit(file, party, wishes.seed, wishes.pursuit)
    themes = pursuit_themes(library, file) if wishes.pursuit else set()
    bench = Bench(library, file, wishes.seed, party)
    for number, card in enumerate(shaping.numbered(file), 1):
        unsuited = themes and card.themes and not themes & set(card.themes) and card.id not in file.pinned
        if card.thread in errands or (
            unsuited and any(themes & set(c.themes) for c in bench.dealer.left("pursuit"))
        ):
            bench.put(number, pile_of(card))
    if wishes.pursuit and file.legs and not any(card.themes for card in bench.file.legs):
        places = [
            n
            for n, card in enumerate(bench.file.legs, 1)
            if not bench.kept(card) and card.kind not in ("waypoint", "trouble")
        ]
        for number in (places[1:] or places)[:1]:
            bench.put(number, "pursuit")
    file = bench.finished()
    return (
        Bench(library, with_goal(file, wishes.goal, wishes.seed, party), wishes.seed, party).finished()
        if wishes.goal
        else file
    )


def _rearranged(library: Library, file: JourneyFile, wishes: Wishes, party: Party, new: bool) -> JourneyFile:
    def named(typed: str) -> Any:
        found = card_named(typed, _listings(library), _PILES)
        schemas = dict.fromkeys(("passage", "wasteland/cards"), Card)
        return card_in(found, library, schemas, "passage") if isinstance(found, Path) else found

    bench = Bench(library, file, wishes.seed, party)
    bench.redraw(wishes.redrawn)
    if wishes.improvise is not None:
        bench.improvise(wishes.improvised, new)
    for number, typed in wishes.put:
        bench.put(number, named(typed))
    for first, second in wishes.swap:
        bench.file = shaping.swap(bench.file, first, second)
    for number in wishes.dropped:
        bench.drop(number)
    for number, typed in wishes.insert:
        bench.insert(number, named(typed))
    return bench.finished()


def _as_written(library: Library, road: Road) -> JourneyFile:
    file = without_stale(shaping.expanded(library, road.journey))
    return with_pursuit(file, _party(library, road), file.title)


def _changes(before: JourneyFile, after: JourneyFile) -> list[str]:
    """The Legs of a fixed road that were replaced, moved, added or dropped."""
    if not before.legs:
        return []
    old, new = ([card.id for card in shaping.numbered(file)] for file in (before, after))
    lines = [
        f"{card.title} is dropped."
        for place, card in enumerate(shaping.numbered(before))
        if card.id not in new and (len(old) != len(new) or new[place] in old)
    ]
    lines += [
        f"Leg {number} is now {card.title}" + (f": {card.teaser}." if card.teaser else ".")
        for number, card in enumerate(shaping.numbered(after), 1)
        if card.id not in old or (len(old) == len(new) and old[number - 1] != card.id)
    ]
    if any(card.themes for card in before.legs) and not any(card.themes for card in after.legs):
        lines.append("No Leg carries a Pursuit now. --put N pursuit deals another.")
    if len(before.legs) != len(after.legs):
        lines.append(
            f"The road has {counted(len(after.legs), 'Leg')}"
            + (f", and its Count is {after.count}." if after.count else ".")
        )
    return lines


def _remarks(road: Road) -> list[str]:
    file: JourneyFile = road.journey
    lines = [
        f"{card.title} is left out: it follows {card.followed}, which no longer leads to it."
        for card in shaping.stale(file)
    ]
    for trip in road.past.trips[-1:] if road.past else ():
        lines += [
            f"{trip.file.title} has Legs with no result, so no reward is worked out for it."
        ] * trip.in_doubt
    world = road.past.party.stage.state.world if road.past else None
    if again := [card.title for card in shaping.numbered(file) if world and world.has_seen(card.id)]:
        lines.append(f"The table has met {listed(again)} before. `wanderer cards` and --put can find others.")
    return lines


def _listings(library: Library) -> list[Listing]:
    def listing(card: Card) -> Listing:
        also = (
            "pursuit" if card.themes else "",
            "consequence" if card.after else "",
            "story" if card.thread else "",
        )
        remarks = (
            f"Dealt in {listed(card.seasons, 'or')}." if card.seasons else "",
            f"Needs {listed(card.needs)}." if card.needs else "",
            card.thread and f"Part of {card.thread}.",
        )
        return Listing(card, (card.kind, *filter(None, also)), card.regions, " ".join(filter(None, remarks)))

    return sorted(
        map(listing, all_cards(library).values()), key=lambda each: (len(each.kinds) > 1, each.kinds)
    )


def _alone(library: Library, card: Card) -> JourneyFile:
    threads = all_threads(library)
    card = worded(card, library, stream("cards", "prose"), set(), stand_ins(card, threads) | open_clue(card))
    own = tuple(replace(thread, scenes=()) for thread in threads.values() if thread.id == card.thread)
    pile = (
        {"consequences": (card,), "legs": (Card(title="-", situation="-"),)}
        if card.after
        else {"legs": (card,)}
    )
    return JourneyFile(card.title, expanded=True, threads=own, **pile)  # type: ignore[arg-type]


PREP = Prep(
    _shape,
    with_count,
    _listings,
    _alone,
    "wanderer.prep.wasteland_record:KEEPER",
    regions_in_force,
    _as_written,
    _changes,
    _remarks,
)
