"""A record, replayed into the same campaign state that play keeps."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from msgspec import Struct
from msgspec.structs import replace

from wanderer.engine.errors import Refused
from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Question
from wanderer.engine.stage import Step
from wanderer.engine.words import counted
from wanderer.story.outcomes import Outcome, Week, blank, outcomes_by_card
from wanderer.wasteland.cards.card import Card
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import Scene
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import TRACKS, Track
from wanderer.wasteland.creation.sheet import POOLS
from wanderer.wasteland.gm.circumstances import ending_now
from wanderer.wasteland.gm.director import main_track
from wanderer.wasteland.gm.journey.arrival import between_journeys
from wanderer.wasteland.gm.journey.pursuits import pursuit_owner
from wanderer.wasteland.prep import arriving, walking
from wanderer.wasteland.prep.detour import keep_clue, part_ahead
from wanderer.wasteland.prep.party import Party, party_of, with_pursuit
from wanderer.wasteland.prep.record import Arrived, Chosen, Told
from wanderer.wasteland.prep.scenes import scene_called, scenes_of
from wanderer.wasteland.prep.shaping import expanded, numbered
from wanderer.wasteland.prep.starting import start_on
from wanderer.wasteland.state.campaign import Chapter, Stage, Stop

if TYPE_CHECKING:
    from wanderer.wasteland.creation.crew_file import CrewFile

Entry = Week[JourneyFile, Told]
_WORTH_SAYING = ("mark", "wounds", "death", "gain", "improvement", "band", "penalty")


class Trip(Struct):
    """What came of one road, for showing."""

    file: JourneyFile
    told: Told
    passed: int
    # Legs that the record gives no result for, and whether they leave the arrival in doubt.
    untold: int
    in_doubt: bool
    spare_days: int
    # What the rules said as the crew arrived.
    said: list[str]


class Past(Struct):
    party: Party
    trips: list[Trip] = []


def replay(library: Library, crew: "CrewFile | None", weeks: Sequence[Entry]) -> Past:
    """What cannot be read is left among each week's mistakes."""
    past = Past(party_of(library, crew))
    stage = past.party.stage
    stage.prose, stage.state.journeys = True, 0
    later = _held_back(stage, weeks)
    for number, week in enumerate(weeks):
        stage.state.crew += later.get(number, [])
        buried = len(stage.state.graves)
        walk = Walk(past.party, week)
        walk.legs()
        for _ in walk.arrival():
            raise AssertionError("A record answers every question.")
        past.trips.append(walk.trip)
        past.party.lost = [grave.name for grave in stage.state.graves[buried:]]
    return past


def _held_back(stage: Stage, weeks: Sequence[Entry]) -> dict[int, list[Character]]:
    """Take out of the crew those who joined it later. Returns them by the week that they did."""
    later: dict[int, list[Character]] = {}
    for number, week in enumerate(weeks):
        for name, entry in week.told.crew.items() if stage.state.crew else ():
            with Week(None, None).reading():
                if arriving.as_arrived(entry).joined:
                    later.setdefault(number, []).append(member := arriving.member_called(stage, name))
                    stage.state.crew.remove(member)
    return later


class Walk:
    """One week, from setting out to the rest after it."""

    def __init__(self, party: Party, week: Entry) -> None:
        self.party, self.stage, self.week = party, party.stage, week
        self.file = with_pursuit(expanded(party.stage.library, week.road), party, week.road.title)
        self.outcomes = outcomes_by_card(week, week.told.legs, numbered(self.file), self.file.consequences)
        start_on(party, self.file)
        self.part = part_ahead(self.stage, self.file)
        scenes = [*scenes_of(self.file), *filter(None, [self.part])]
        self.chosen: dict[str, tuple[str, Chosen]] = {}
        for key, typed in week.told.scenes.items():
            with week.reading("scenes", key):
                self.chosen[scene_called(key, scenes).id] = (
                    key,
                    Chosen(typed) if isinstance(typed, str) else typed,
                )
        self.cards, self.untold = self._route()
        self.crew: dict[int, Arrived] = {}
        self.keys: dict[int, str] = {}
        self.detour = False
        self.journey = self.stage.state.this_journey
        self.journey.stops = [Stop([card.id]) for card in self.cards]
        self.journey.stops += [Stop() for _ in range(self.untold if self.file.deck else 0)]
        self.owner = pursuit_owner(self.stage) if party.crew else None
        if self.owner and any(card.themes for card in self.cards):
            party.pursued.append(self.owner.name)

    def legs(self) -> None:
        self.scenes("start")
        for card in self.cards:
            key, outcome = self.outcomes.get(card.id, ("", Outcome()))
            self.leg(card, outcome, key)
            self.scenes("road")
        # The GM may have told one that its tests would not have brought up.
        self.scenes("road", regardless=True)
        if self.part:
            self._follow_lead(self.part)

    def _follow_lead(self, part: Scene) -> None:
        key, chosen = self.chosen.get(part.id, ("", Chosen()))
        # A choice made there means that they went, whether or not the way was written down.
        self.detour |= not blank(chosen.choice) and chosen.choice.casefold() != "skipped"
        if self.detour:
            with self.week.reading("scenes", key, "choice"):
                walking.walk_scene(self.stage, part, chosen)
                keep_clue(self.stage, part)

    def leg(self, card: Card, outcome: Outcome, key: str = "") -> None:
        with self.week.reading("legs", key, "way"):
            card = walking.walk_leg(self.stage, card, outcome)
            self.detour |= bool((way := walking.way_called(card, outcome.way)) and way.detour)
        for field in ("settled", "helped", "wronged"):
            with self.week.reading("legs", key, field):
                walking.note_people(self.stage, card, outcome, field)
        if not blank(outcome.deed) and not (outcome.wronged or outcome.helped):
            self.week.mistakes.append(
                (("legs", key, "deed"), "A deed is done to somebody. Add wronged or helped, with their name.")
            )

    def scenes(self, moment: str, regardless: bool = False) -> None:
        """One that the record does not mention is taken as told, with no choice made."""
        world, recorded = (
            self.stage.state.world,
            [s for s in scenes_of(self.file) if s.id in self.chosen],
        )
        due = [] if regardless else list(walking.scenes_due(self.stage, self.file, moment))
        if moment == "road" and not regardless:
            due = ([scene for scene in due if scene in recorded] or due)[:1]
        else:
            due = [scene for scene in recorded if scene.at == moment and not world.has_seen(scene.id)]
        for scene in due:
            key, chosen = self.chosen.get(scene.id, ("", Chosen()))
            with self.week.reading("scenes", key, "choice"):
                walking.walk_scene(self.stage, scene, chosen)
        for scene in walking.scenes_due(self.stage, self.file, moment) if moment != "road" else ():
            walking.walk_scene(self.stage, scene, Chosen())

    def arrival(
        self, answer: arriving.Answer | None = None, ask: Callable[[str], Asks[None]] | None = None
    ) -> Asks[None]:
        """With `answer` and `ask`, the rules' questions and the last scenes are put to somebody."""
        stage, state, journey, told = self.stage, self.stage.state, self.journey, self.week.told
        answer = answer or self._recorded
        journey.delay = journey.delay if told.days_lost is None else told.days_lost
        eaten = len(journey.stops) * len(state.crew)
        state.stores = max(0, state.stores - eaten) if told.stores is None else told.stores
        if not told.turned_back:
            self.scenes("arrival")
        stage.events = []
        self._read_crew()
        for member in list(state.crew):
            if not blank(self.crew.get(member.id, Arrived()).mark) or (self.detour and member is self.owner):
                yield from arriving.run(stage, Step("earn_mark", (member.id,)), answer)
        self._bring_crew()
        state.salvage = state.salvage if told.salvage is None else told.salvage
        short = journey.count - journey.passed
        in_doubt = not told.turned_back and short > 0 and self.untold > 0 and short - self.untold < 2
        journey.failed_beats = {told.hardest: 1} if told.hardest else self._failed_leads()
        if told.turned_back or in_doubt or not state.crew:
            # Where the record does not say, the story takes it that they got there in good order.
            ending = ending_now(replace(journey, count=0) if in_doubt else journey)
            terms, back = journey.terms, told.turned_back
            place, ending = (terms.origin, "short") if back else (terms.destination, ending)
            state.chapters.append(
                Chapter(
                    journey.number,
                    self.file.title,
                    place,
                    terms.contact,
                    ending,
                    journey.passed,
                    journey.count,
                    back,
                )
            )
        else:
            yield from arriving.run(stage, Step("arrive"), answer)
        for moment in ("between", "end"):
            yield from ask(moment) if ask else ()
            self.scenes(moment)
        yield from arriving.run(stage, Step("leave_road", (0,)), answer)
        said = [e.text for e in stage.events if e.type in _WORTH_SAYING]
        said += self._rest(in_doubt)
        self.party.roads.append(self.file)
        for card in self.file.cards:
            state.world.seen.setdefault(card.id, 0)
        self.trip = Trip(self.file, told, journey.passed, self.untold, in_doubt, journey.spare_days, said)

    def _rest(self, in_doubt: bool) -> list[str]:
        """Returns what the rules say of it. A crew whose arrival is in doubt is not taken to have failed."""
        stage, chapter = self.stage, self.stage.state.chapters[-1]
        stage.events, stage.queued = [], []
        stage.state.chapters[-1] = replace(chapter, count=0) if in_doubt else chapter
        between_journeys(stage, int(self.journey.spare_days >= 0 and not chapter.turned_back))
        stage.state.chapters[-1] = chapter
        self.party.supplied = next(int(step.args[0]) for step in stage.queued if step.name == "offer_jobs")
        return [event.text for event in stage.events if event.type == "step"]

    def _route(self) -> tuple[list[Card], int]:
        """The cards walked, in order, and how many Legs have no result."""
        file, results = self.file, {id: outcome.result for id, (_, outcome) in self.outcomes.items()}
        extra = [
            c
            for c in (*file.deck, *file.spare, *file.consequences)
            if results.get(c.id, "skipped") != "skipped"
        ]
        road = [card for card in file.legs if results.get(card.id) != "skipped"]
        if self.week.told.turned_back:
            last = max((place for place, card in enumerate(road) if card.id in results), default=-1)
            road = road[: last + 1]
        # A consequence takes the place of a Leg: one marked as skipped, or else one not mentioned.
        for _ in range(sum(card.after is not None for card in extra) - (len(file.legs) - len(road))):
            road = [c for c in road if c is not next((c for c in road[::-1] if c.id not in results), None)]
        cards = [*road[:-1], *extra, *road[-1:]] if road[1:] else [*road, *extra]
        undealt = max(0, file.length - len(cards)) if file.deck and not self.week.told.turned_back else 0
        return cards, undealt + sum(not results.get(card.id) for card in cards)

    def _read_crew(self) -> None:
        for name, entry in self.week.told.crew.items() if self.party.crew or self.stage.state.graves else ():
            with self.week.reading("crew", name):
                member = arriving.member_called(self.stage, name)
                if member.id in self.crew:
                    raise Refused(f"{member.name} is here twice. Keep one.")
                self.crew[member.id], self.keys[member.id] = arriving.as_arrived(entry), name

    def _bring_crew(self) -> None:
        for member in [member for member in self.stage.state.crew if member.id in self.crew]:
            for field in (*POOLS, *TRACKS, "pursuit", "died"):
                with self.week.reading("crew", self.keys[member.id], field):
                    arriving.bring_to(self.stage, member, self.crew[member.id], field)
            if member.wounds and member in self.stage.state.crew:
                self.stage.say("wounds", f"{member.name} came in with {counted(member.wounds, 'Wound')}.")

    def _failed_leads(self) -> dict[Track, int]:
        """A record has no beats, so the Legs that were failed stand for them."""
        failed = {walked.card for walked in self.journey.walked if walked.verdict == "failed"}
        tracks = [main_track(card) for card in self.cards if card.id in failed]
        return {track: tracks.count(track) for track in TRACKS}

    def _recorded(self, question: Question, who: Character | None) -> Asks[str]:
        yield from ()
        if question.key == "one_short" and self.week.told.reward == "band":
            return "band"
        with self.week.reading(
            "crew", self.keys.get(who.id, "") if who else "", arriving.field_asked(question)
        ):
            return arriving.recorded_answer(question, who, self.crew)
        return question.default
