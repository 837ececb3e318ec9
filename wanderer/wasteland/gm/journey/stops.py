"""The stops of a road. Each gets its card when the crew first hears of it, to follow from the Leg before."""

from wanderer.engine.ruleset import Steps
from wanderer.wasteland.cards.card import Card, Pile, all_cards
from wanderer.wasteland.components.pursuits import themes_of
from wanderer.wasteland.components.terms import TRACKS
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.director import Casting, Director, is_hard, main_track
from wanderer.wasteland.gm.journey.hardships import hardship_edges
from wanderer.wasteland.gm.journey.pursuits import pursuit_owner
from wanderer.wasteland.gm.journey.returns import somebody_returns
from wanderer.wasteland.gm.journey.routes import waypoint_town
from wanderer.wasteland.gm.journey.settlements import settlement_ahead
from wanderer.wasteland.gm.situation import spoken
from wanderer.wasteland.gm.threads import given_words, scope_for
from wanderer.wasteland.rules.equipment import find
from wanderer.wasteland.rules.resolution import attempt
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage, Stop, stops_ahead

_ANYWHERE: tuple[Pile, ...] = ("passage", "crossing", "meeting", "site", "trouble")
# The cards drawn for a Leg that is to test the crew.
_TRIED = 5


def laid_card(stage: Stage, id: str) -> Card | None:
    """None if the card has left the tables since it was laid."""
    journey = stage.state.this_journey
    if id in journey.heard:
        return journey.heard[id]
    if journey.file and (own := next((card for card in journey.file.cards if card.id == id), None)):
        return own
    return all_cards(stage.library).get(id)


def is_trouble(stage: Stage, stop: Stop) -> bool:
    if not stop.cards:
        return stop.piles == ["trouble"]
    card = laid_card(stage, stop.cards[0])
    return card is not None and card.kind == "trouble"


def hear_of(stage: Stage, stop: Stop) -> list[Card]:
    """Choose a stop's cards and fix their words, replacing any that has gone from the tables."""
    heard = stage.state.this_journey.heard
    if not stop.chosen:
        _choose(stage, stop)
    for index, id in enumerate(stop.cards):
        if id not in heard:
            card = laid_card(stage, id)
            casting = (
                Casting(card) if card else _director(stage, stop).leg("waypoint" if stop.haven else "passage")
            )
            stop.cards[index] = _fix(stage, casting)
    return [heard[id] for id in stop.cards]


def card_on_reaching(stage: Stage, stop: Stop) -> Card:
    """The stop's card, unless something that it rests on has changed since the crew heard of it."""
    card, director = hear_of(stage, stop)[0], _director(stage, stop)
    scope = scope_for(stage, card)
    has_all = all(need in scope.values("has") for need in card.needs)
    alive = all(
        scope.world.alive(part.entity) for part in card.cast.values() if part.entity in scope.world.entities
    )
    del stage.state.this_journey.heard[stop.cards[0]]
    if not (has_all and alive and scope.holds(card.when)):
        card, stop.deed = given_words(stage, director.leg(card.kind)), None
    stop.cards = [card.id]
    return card


def asks_something_hard(stage: Stage, stop: Stop) -> bool:
    """Trouble, or a Hazard whichever way the crew goes. The cards chosen later will bear the answer out."""
    if stop.cards:
        return all((card := laid_card(stage, id)) is not None and is_hard(card) for id in stop.cards)
    stop.hard = stop.hard or [
        is_hard(_director(stage, stop).leg(pile, _tests(stage, stop)).piece) for pile in stop.piles
    ]
    return all(stop.hard)


def _tests(stage: Stage, stop: Stop) -> bool | None:
    """True if the job calls for a hard Leg here, and None if any will do."""
    journey = stage.state.this_journey
    if not journey.terms.tests:
        return None
    place = next(place for place, other in enumerate(journey.stops) if other is stop)
    return stage.deck(journey.number, place, "tests").randrange(8) < journey.terms.tests or None


def _worst_for_the_crew(stage: Stage, draws: list[Casting[Card]]) -> Casting[Card]:
    """The card that asks for what the crew is least good at, and has least gear for."""

    def best_chance(casting: Casting[Card]) -> float:
        card = casting.piece
        if any(find(stage, way.opened_with) for way in card.ways):
            return 1
        hazard = ["the Hazard"] if card.hazard and not find(stage, card.hazard.unless) else []
        checks = [way.check for way in card.ways if way.check and not (way.hurried or way.wrongs)]
        against = [(check, [*hazard, *hardship_edges(stage, check)]) for check in checks]
        tries = (attempt(stage, c, check, (), edges) for check, edges in against for c in stage.state.crew)
        return max((tried.chance for tried in tries), default=1)

    return min(draws, key=best_chance) if len(draws) > 1 else draws[0]


def _director(stage: Stage, stop: Stop) -> Director:
    state, journey = stage.state, stage.state.this_journey
    place = next(place for place, other in enumerate(journey.stops) if other is stop)
    director = director_for(stage, f"stop {place} {len(journey.stops)}", place)
    director.leans = [journey.terms.pursuit.leans]
    if journey.number > 1:
        weakest = min(TRACKS, key=lambda t: sum(c.tracks[t].floor + c.tracks[t].state for c in state.crew))
        director.leans = [*director.leans, *[weakest] * (1 + journey.terms.tests // 2)]
    if "pursuit" in stop.piles:
        director.themes = themes_of(stage.library, pursuit_owner(stage).pursuit)
    before = journey.stops[place - 1].cards if place else []
    if before and (card := laid_card(stage, before[0])):
        director.last_track = main_track(card)
    return director


def _choose(stage: Stage, stop: Stop) -> None:
    director, file = _director(stage, stop), stage.state.this_journey.file
    loose = not stop.pinned and not is_trouble(stage, stop)
    found = None if file else director.story_leg(_ANYWHERE if loose else stop.piles)
    if loose and not found:
        found = somebody_returns(stage, director, all(stop.hard) if stop.hard else None)
    if not found and stop.piles == ["waypoint"]:
        again = director.rng.random() < gm_rules(stage.library).road.revisit
        found, town = Casting(settlement_ahead(stage, director, again)), waypoint_town(stage)
        found.place = town.name if town else ""
    stop.chosen = True
    if found:
        stop.cards, stop.pinned, stop.deed = [_fix(stage, found)], True, found.recalled.get("person")
    elif not stop.cards:
        for index, pile in enumerate(stop.piles):
            hard = stop.hard[index] if stop.hard else _tests(stage, stop)
            draws = [director.leg(pile, hard) for _ in range(_TRIED if _tests(stage, stop) else 1)]
            stop.cards.append(_fix(stage, _worst_for_the_crew(stage, draws)))
            director.held = {*director.held, *stop.cards}


def _fix(stage: Stage, casting: Casting[Card]) -> str:
    journey, card = stage.state.this_journey, casting.piece
    expanded = bool(journey.file and journey.file.expanded and card in journey.file.cards)
    journey.heard[card.id] = given_words(stage, casting, expanded)
    return card.id


def teaser(stage: Stage, card: Card) -> str:
    return spoken(stage, card.teaser or f"a {card.kind.title()}")


def teasers(stage: Stage, stop: Stop) -> str:
    cards = stage.state.this_journey.heard
    # From a small deck a card can be laid twice, and its words go when the first is walked.
    heard = [teaser(stage, cards[id]) if id in cards else "more of the same" for id in stop.cards]
    return heard[0] if len(heard) == 1 else f"a fork. One way, {heard[0]}; the other, {heard[1]}"


def hear_of_road(stage: Stage, legs: int, rumor: int = 1) -> None:
    """Tell of the next Legs that are still unknown. Gear sees only so far; a rumor skips what is known."""
    ahead = stops_ahead(stage)
    first = len(stage.state.this_journey.stops) - len(ahead) + 1
    numbered = list(enumerate(ahead, first))
    news = [pair for pair in numbered if not pair[1].tipped][:legs] if rumor else numbered[:legs]
    for number, stop in news:
        if rumor or not stop.known:
            hear_of(stage, stop)
            known, stop.known, stop.tipped = stop.known, True, bool(rumor) or stop.tipped
            # A fork in plain sight is about to be put as a question, in the same words.
            at_hand = not rumor and stop is ahead[0] and len(stop.cards) > 1
            if stage.prose and known:
                stage.say("rumor", f"More word of Leg {number}, which bears out what you knew.")
            elif stage.prose and not at_hand:
                stage.say("rumor", f"Word of Leg {number}: {teasers(stage, stop)}.")


STEPS: Steps = {"hear_of_road": hear_of_road}
