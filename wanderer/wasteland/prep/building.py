"""Building a Journey: the reason, the length and Count, the kinds, and somebody's Pursuit."""

from collections.abc import Sequence
from random import Random

from msgspec.structs import replace

from wanderer.engine.chance import stream
from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.wasteland.cards.card import Card, Pile
from wanderer.wasteland.cards.journey_file import MOST_LEGS, JourneyFile
from wanderer.wasteland.components.terms import KINDS
from wanderer.wasteland.gm.circumstances import scope_of
from wanderer.wasteland.gm.journey.errands import errand_of
from wanderer.wasteland.gm.journey.shape import QUIET, lay_out
from wanderer.wasteland.gm.threads import thread_lines
from wanderer.wasteland.prep.drawing import Country, Dealer
from wanderer.wasteland.prep.party import Party, names_in_use, pursuit_themes, with_pursuit
from wanderer.wasteland.prep.reasons import Order, commission, saga_for
from wanderer.wasteland.prep.starting import rehearsing, set_out, stores_a_head
from wanderer.wasteland.prep.story import recap_of, sequels, settled, story_legs, written_out
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stop

_ORDINARY: tuple[Pile, ...] = ("passage", "crossing", "meeting", "site")


def build_journey(library: Library, seed: str, order: Order, party: Party) -> JourneyFile:
    rules = gm_rules(library).road
    legs = order.legs or len(order.kinds) or rules.legs
    if legs > MOST_LEGS:
        raise Refused(f"A road has at most {MOST_LEGS} Legs.")
    if order.kinds and legs != len(order.kinds):
        raise Refused(f"--kinds names {len(order.kinds)} Legs, and --legs asks for {legs}. Leave out --legs.")
    if order.kinds and order.deck:
        raise Refused("A deck has no fixed sequence. Give --kinds or --deck, not both.")
    party, rng = rehearsing(party, seed), stream(seed, "deck", "prep")
    stage, file = party.stage, headed(party, order, legs, rng)
    piles = list(order.kinds) or lay_out(rules, legs, rng)
    file = replace(file, threads=(*sequels(stage), *file.threads))
    story = story_legs(stage, piles, bool(order.kinds))
    leans = [stage.state.this_journey.terms.pursuit.leans]
    themes = pursuit_themes(library, file)
    country = Country(file.region, file.season, leans, themes, file.origin, stage.state.world.seen)
    country.tests = stage.state.this_journey.terms.tests
    dealer = Dealer(library, country, rng, stream(seed, "prose", "cards"), names_in_use(party, file))
    dealer.hold(story.values())
    if order.kinds:
        road = _as_ordered(dealer, order.kinds, story, rng)
    else:
        piles += lay_out(rules, legs, rng, pursuit=False) if order.deck else []
        road = [story.get(place) or _nearest(dealer, pile) for place, pile in enumerate(piles)]
    lively: list[Pile] = [kind for kind in rules.kinds if kind not in QUIET]
    # Tables of one's own may have no card to spare.
    spare = (
        [_nearest(dealer, rng.choice(lively or ["passage"]))]
        if any(dealer.left(pile) or dealer.new(pile) for pile in _ORDINARY)
        else []
    )
    consequences = tuple(card for leg in (*road, *spare) for card in dealer.consequences(leg))
    file = replace(file, spare=tuple(spare), consequences=consequences)
    if not order.deck:
        return settled(stage, replace(file, legs=tuple(road)))
    deck = sorted(road, key=lambda card: KINDS.index(card.kind))
    pinned = tuple(card.id for card in deck if card.themes or card.thread or card.returns)
    return settled(stage, replace(file, deck=tuple(deck), deal=legs, pinned=pinned))


def headed(party: Party, order: Order, legs: int, rng: Random) -> JourneyFile:
    """Everything but the cards. The party sets out on it, so it should be one that is `rehearsing`."""
    stage, state = party.stage, party.stage.state
    recap = list(recap_of(party))
    saga, chapter = saga_for(party, order)
    job = commission(party, order, legs, saga, chapter, rng)
    set_out(party, job)
    # A saga counts Journeys from its own first, whichever week that was.
    state.begun = chapter or state.begun
    state.this_journey.stops = [Stop() for _ in range(legs)]
    because = (
        getattr(job.pursuit.because, state.chapters[-1].ending) if party.roads and not order.origin else ""
    )
    file = JourneyFile(
        title=job.pursuit.title,
        origin=job.origin,
        destination=job.destination,
        goal=job.pursuit.goal,
        waiting=job.pursuit.waiting,
        brief=" ".join(filter(None, (because, job.pursuit.brief))),
        door=job.pursuit.door,
        endings=job.pursuit.endings,
        region=job.region,
        season=job.season,
        count=job.count,
        expanded=True,
    )
    if party.roads:
        a_head = stores_a_head(party)
        file = replace(file, number=len(party.roads) + 1, spare_days=job.spare_days, stores_a_head=a_head)
    if saga:
        truth = next(iter(scope_of(stage).within(saga.id).values("truth")), "")
        file = replace(file, saga=saga.id, truth=truth, secrets=tuple(thread_lines(stage, saga, saga.secret)))
        recap += thread_lines(stage, saga, saga.knows) if chapter > 1 else ()
    threads = tuple(written_out(stage, thread) for thread in (errand_of(stage), saga) if thread)
    return with_pursuit(replace(file, threads=threads, recap=tuple(recap)), party, stage.seed, order.pursuit)


def _nearest(dealer: Dealer, pile: Pile) -> Card:
    """A long road or campaign can use up one kind, and goes on with whichever has most cards left.
    When they are all used up, or for a Leg that no other kind can stand for, one is improvised.

    A card is met again only when there is no other, or for the sake of a Waypoint or a Pursuit.
    """
    others = [(dealer.fresh, _ORDINARY), (dealer.left, _ORDINARY), (dealer.left, KINDS)]
    made_up = not (pile in _ORDINARY and any(map(dealer.fresh, _ORDINARY)))
    if (
        dealer.fresh(pile)
        or (made_up and dealer.new(pile))
        or (pile in ("waypoint", "pursuit") and dealer.left(pile))
    ):
        return dealer.draw(pile)
    for cards, kinds in others:
        if cards(kind := max(kinds, key=lambda kind: (kind == pile and bool(cards(kind)), len(cards(kind))))):
            return dealer.draw(kind)
    return dealer.draw(pile)


def _as_ordered(dealer: Dealer, piles: Sequence[Pile], story: dict[int, Card], rng: Random) -> list[Card]:
    """If the GM did not place the Pursuit, it takes a Leg of a kind that suits, with road left after it."""
    kinds = {index: kind for index, kind in enumerate(piles) if kind != "pursuit"}
    suited = [
        index
        for index, kind in kinds.items()
        if len(kinds) == len(piles) and index not in story and dealer.left("pursuit", kind)
    ]
    early = [index for index in suited if index < len(piles) - 2]
    places = [index for index in early if index] or early or suited
    personal = rng.choice(places) if places else None
    return [
        story.get(index) or (dealer.draw("pursuit", kinds[index]) if index == personal else dealer.draw(pile))
        for index, pile in enumerate(piles)
    ]
