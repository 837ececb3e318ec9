"""One road that a table has walked, done to a campaign: its Legs, its scenes, and who remembers them."""

from collections.abc import Iterator

from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.story.outcomes import Outcome, blank, option_called, result_of
from wanderer.story.recall import answers, living_relations
from wanderer.story.world import Deed, Feeling
from wanderer.wasteland.cards.card import Card, Way
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Choice, Scene
from wanderer.wasteland.components.goods import Gain
from wanderer.wasteland.gm.costs import grant
from wanderer.wasteland.gm.deeds import record_outcome
from wanderer.wasteland.gm.memory import add_deed, part_of, square_with
from wanderer.wasteland.gm.threads import change, scope_for
from wanderer.wasteland.prep.people import names_in_entry, person_called, recognized
from wanderer.wasteland.prep.record import Chosen
from wanderer.wasteland.prep.scenes import places_of, scenes_of, title_of
from wanderer.wasteland.state.campaign import Stage, Walked

# A way that is none of the card's.
_OWN_WAY = ("own", "other", "their own", "own way")
_PLAIN_DEEDS = {"wronged": "you did real harm, and walked on", "helped": "you helped when you need not have"}


def scenes_due(stage: Stage, file: JourneyFile, moment: str) -> Iterator[Scene]:
    """Those whose tests hold, each looked at only once the one before has been dealt with."""
    scenes, walked = scenes_of(file), len(stage.state.this_journey.walked)
    # None comes before its printed place, which a table that stops for the night has not reached.
    places = places_of(file, scenes) if moment == "road" else [None] * len(scenes)
    reached = [scene for scene, place in zip(scenes, places, strict=True) if (place or 0) <= walked]
    for scene in sorted(reached, key=lambda scene: -scene.priority):
        waiting = scene.at == moment and not stage.state.world.has_seen(scene.id)
        if waiting and scope_for(stage, scene).holds(scene.when):
            yield scene


def walk_scene(stage: Stage, scene: Scene, chosen: Chosen) -> None:
    scene = recognized(stage, scene)
    stage.state.world.note(scene.id)
    if "skipped" in (result_of(chosen.result), chosen.choice.casefold()):
        return
    if scene.role == "return" and "person" in scene.cast:
        for deed in stage.state.world.deeds:
            deed.returned |= deed.whom == scene.cast["person"].entity
    stage.state.this_journey.welcomed |= scene.role == "arrival"
    change(stage, scene, scene.then)
    if not blank(chosen.choice):
        choices = {choice.id: choice for choice in scene.choices}
        labels = {id: choice.do for id, choice in choices.items()}
        choice = choices[option_called(chosen.choice, labels, "choice", title_of(scene))]
        _take(stage, scene, choice, result_of(chosen.result) != "failed")


def way_called(card: Card, typed: str) -> Way | None:
    ways = {way.id: way for way in card.ways}
    # A sketch has whatever ways the GM ruled on.
    if blank(typed) or card.sketched or (typed.casefold() in _OWN_WAY and typed not in ways):
        return None
    return ways[option_called(typed, {id: way.do for id, way in ways.items()}, "way", card.title)]


def deed_behind(stage: Stage, card: Card) -> Deed | None:
    """What a consequence card, or a Leg that brings somebody back, is the answer to."""
    world = stage.state.world
    for deed in (world.deeds[place] for place in living_relations(world)):
        if card.after and answers(deed, card.after, card.follows):
            return deed
        if (
            card.returns
            and "person" in card.cast
            and world.entities[deed.whom].name == card.cast["person"].name
        ):
            return deed
    return None


def walk_leg(stage: Stage, card: Card, outcome: Outcome) -> Card:
    """Returns the card with its people recognized. A Leg with no result was walked, and is not counted."""
    state, card = stage.state, recognized(stage, card)
    state.legs_begun += 1
    state.world.note(card.id)
    if deed := deed_behind(stage, card):
        deed.returned = True
        card = replace(card, cast=card.cast | {"person": part_of(state.world.entities[deed.whom])})
    result = result_of(outcome.result)
    verdict = result if result and result != "skipped" else "nothing"
    state.this_journey.walked.append(Walked(card.id, card.title, verdict, card.kind))
    change(stage, card, card.then)
    if way := way_called(card, outcome.way):
        _take(stage, card, way, result != "failed" or way.check is None)
        state.this_journey.delay += (way.cost.days if way.cost else 0) - (way.gain.days if way.gain else 0)
    return card


def note_people(stage: Stage, card: Card, outcome: Outcome, field: str) -> None:
    """Those whom an outcome names as `wronged`, `helped` or `settled`."""
    file, world = stage.state.this_journey.file, stage.state.world
    text = "" if blank(outcome.deed) else " ".join(outcome.deed.split()).rstrip(".")
    text = text[:1].lower() + text[1:] if text.startswith(("You ", "They ", "The ")) else text
    for name in names_in_entry(getattr(outcome, field)):
        person = person_called(stage, name, card, file.cards if file else (), text)
        if field == "settled":
            if world.feeling_of(person.id) == "none":
                raise Refused(f"The crew has no account with {person.name} to settle.")
            square_with(stage, person)
            continue
        feeling: Feeling = "wronged" if field == "wronged" else "helped"
        keys = [key for key, part in card.cast.items() if part.name == person.name]
        ways = [way for way in card.ways if (way.wrongs if field == "wronged" else way.helps) in keys]
        last = world.deeds[-1] if world.deeds else None
        if last and (last.whom, last.feeling, last.moment) == (person.id, feeling, stage.state.legs_begun):
            # The way has already done it.
            last.text = text or last.text
        elif ways and not text and blank(outcome.way):
            add_deed(stage, person, feeling, ways[0].deed, card.place, card.id, ways[0].id)
        else:
            # No card was written for this deed, so it is not filed under the Leg's id.
            add_deed(stage, person, feeling, text or _PLAIN_DEEDS[field], card.place, f"own/{card.id}")


def _take(stage: Stage, piece: Card | Scene, option: Way | Choice, worked: bool) -> None:
    record_outcome(stage, piece, option, worked)
    if worked and option.gain and option.gain.item:
        grant(stage, Gain(item=option.gain.item))
