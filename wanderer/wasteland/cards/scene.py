"""The formats of scenes and threads, as docs/story.md describes them."""

from collections.abc import Mapping
from typing import Literal

from msgspec.structs import replace

from wanderer.engine.library import Library, Record, cached_by_table
from wanderer.story.conditions import Facts, Line, Then, When
from wanderer.story.reading.records import Answers, Looks
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.lint import prose_flaws
from wanderer.wasteland.cards.regions import unknown_regions
from wanderer.wasteland.cards.story_checks import thread_problems
from wanderer.wasteland.cards.talk import Talk
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import Theme

Role = Literal["road", "errand", "arrival", "saga", "pursuit", "return", "camp"]
# On setting out, between two Legs, at the destination, between two Journeys, and before the epilogue.
# A Pursuit has three more: on leaving a Waypoint, in a town that it names, and at the end of a detour.
Moment = Literal["start", "road", "arrival", "between", "end", "waypoint", "town", "detour"]
# The part that is played by whoever's Pursuit it is.
SEEKER = "a"
# Two Pursuits on one theme each have a copy of its thread, and the second is THREAD@2.
COPY = "@"


class Choice(Record, frozen=True):
    id: str
    do: str
    text: str
    when: When = {}
    lines: tuple[Line, ...] = ()
    then: Then = {}
    cost: Cost | None = None
    gain: Gain | None = None
    # With a check, `text`, `lines`, `then` and `gain` are for a success, and these three for a failure.
    check: Check | None = None
    failure: str = ""
    otherwise: Then = {}
    harm: Cost | None = None
    toll: str = ""
    wrongs: str = ""
    helps: str = ""
    deed: str = ""
    settles: bool = False
    like: tuple[str, ...] = ()
    # The part under `crew` that does it, and the steps by which it moves bonds if it works, as {a-b: 1}.
    by: str = ""
    bonds: dict[str, int] = {}
    # It earns the seeker a Mark, and the next part of their Pursuit follows.
    detour: bool = False


class Scene(Record, frozen=True):
    """A few sentences and one choice. It is not a Leg: it eats no rations and does not count."""

    id: str
    text: str
    title: str = ""
    # These two are those of the thread that it is written in, unless it gives another role.
    thread: str = ""
    role: Role | None = None
    at: Moment = "road"
    when: When = {}
    priority: int = 0
    after: Literal["wronged", "helped"] | None = None
    follows: str = ""
    cast: dict[str, Part] = {}
    draw: dict[str, str] = {}
    place: str = ""
    lines: tuple[Line, ...] = ()
    then: Then = {}
    choices: tuple[Choice, ...] = ()
    looks: Looks = {}
    asks: Answers = {}
    # Parts for the crew, each with its tests, and once it is dealt, the id of whoever plays each.
    crew: dict[str, When] = {}
    played_by: dict[str, int] = {}
    talk: tuple[Talk, ...] = ()
    # In a Pursuit: the first of `clues` that holds is offered for rewording, and kept as the word `finds`.
    finds: str = ""
    clues: tuple[Line, ...] = ()


class Shape(Record, frozen=True):
    """What lets an errand serve for one in the player's own words."""

    label: str
    # The question that names its subject, and the answer if the goal suggests none.
    asks: str
    subject: str
    # The goal's words that suggest this shape, with "..." for a gap. The subject follows the verb, unless
    # there is an `after` for it to follow and the verb does not end in a gap.
    verbs: tuple[str, ...] = ()
    after: tuple[str, ...] = ()
    # If two shapes share a verb, the one with this list is meant when the subject is a name or is in it.
    people: tuple[str, ...] = ()


class Thread(Record, frozen=True):
    """Facts and people that last from one card or scene to another."""

    id: str
    title: str = ""
    teaser: str = ""
    role: Role = "road"
    shape: Shape | None = None
    facts: Facts = {}
    # Facts whose first value is drawn by lot.
    drawn: tuple[str, ...] = ()
    cast: dict[str, Part] = {}
    draw: dict[str, str] = {}
    # Parts under its scenes' `crew` that stay with whoever first plays them.
    crew: tuple[str, ...] = ()
    scenes: tuple[Scene, ...] = ()
    # What the crew knows so far; and how it came out, which is told on arrival for an errand and otherwise in
    # the epilogue.
    knows: tuple[Line, ...] = ()
    ending: tuple[Line, ...] = ()
    # For an errand: told if the crew turns back, and when it next comes to the destination.
    abandoned: tuple[Line, ...] = ()
    since: tuple[Line, ...] = ()
    # For a saga: what a GM is told, and a player is not.
    secret: tuple[Line, ...] = ()
    # For a Pursuit: the words that it is written for, or the theme that it serves; and where it leads next.
    pursuit: str = ""
    theme: Theme | None = None
    # It serves its theme only where the Pursuit has one of these words, and then before any other thread.
    suits: tuple[str, ...] = ()
    leads: tuple[Line, ...] = ()

    @property
    def holds_offers(self) -> bool:
        """Whether its scenes offer a detour for anybody's Pursuit."""
        return self.role == "pursuit" and not (self.pursuit or self.theme)

    @property
    def own_lines(self) -> tuple[Line, ...]:
        clues = (clue for scene in self.scenes for clue in scene.clues)
        return (*self.knows, *self.ending, *self.abandoned, *self.since, *self.secret, *self.leads, *clues)

    @property
    def waits(self) -> bool:
        """Whether play must begin it. Any other thread is always open."""
        return self.role in ("errand", "saga", "pursuit")

    @property
    def people(self) -> dict[str, Part]:
        """Its cast, which for an errand includes whoever is waiting."""
        return {"contact": Part(), **self.cast} if self.role == "errand" else self.cast

    def telling(self, lines: tuple[Line, ...]) -> Scene:
        """Some of its own lines, as a scene that can be checked and given words."""
        crew: dict[str, When] = {SEEKER: {}} if self.role == "pursuit" else {}
        return Scene(f"{self.id}/its own lines", "", thread=self.id, lines=lines, crew=crew)

    def problems(self, library: Library) -> list[str]:
        return thread_problems(self, all_threads(library), library) + unknown_regions(self, library)

    def advice(self, library: Library) -> list[str]:
        scenes = [*self.own_scenes(), self.telling(self.own_lines)]
        return [
            f"{self.id}: {flaw}" for s in scenes for flaw in prose_flaws(s, all_threads(library), library)
        ]

    def own_scenes(self) -> tuple[Scene, ...]:
        """Each under the id by which a campaign knows it."""
        thread, scenes = _OWN_SCENES.get(self.id, (None, ()))
        if thread is not self:
            scenes = tuple(map(self._adopted, self.scenes))
            _OWN_SCENES[self.id] = self, scenes
        return scenes

    def _adopted(self, scene: Scene) -> Scene:
        return replace(
            scene,
            id=f"{self.id}/{scene.id}",
            thread=self.id,
            role=scene.role or self._role_of(scene),
            crew={SEEKER: {}, **scene.crew} if self.role == "pursuit" else scene.crew,
        )

    def _role_of(self, scene: Scene) -> Role:
        if scene.after:
            return "return"
        if self.role == "errand" and scene.at == "arrival":
            return "arrival"
        return "camp" if self.role == "road" else self.role


# For each id, the latest thread that was asked for its scenes, and the answer.
_OWN_SCENES: dict[str, tuple[Thread, tuple[Scene, ...]]] = {}


def all_threads(library: Library) -> Mapping[str, Thread]:
    return library.entries("wasteland/threads", Thread)


@cached_by_table
def scenes_at(threads: Mapping[str, Thread], moment: str) -> dict[str, list[Scene]]:
    """By thread, for those that have any."""
    found = {id: [s for s in thread.own_scenes() if s.at == moment] for id, thread in threads.items()}
    return {id: scenes for id, scenes in found.items() if scenes}
