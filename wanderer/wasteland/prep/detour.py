"""The part of a character's Pursuit that a prepared road's detour leads to.

It is in no Journey file, since play has the whole thread. Printing and the record both work it out here.
"""

from msgspec.structs import replace

from wanderer.story.conditions import Line
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.scene import SEEKER, Scene, scenes_at
from wanderer.wasteland.gm.circumstances import threads_of
from wanderer.wasteland.gm.directing import director_for
from wanderer.wasteland.gm.journey.pursuits import clue_for, next_lead, pursuit_owner, thread_of
from wanderer.wasteland.gm.situation import verbatim
from wanderer.wasteland.gm.threads import given_words, scope_for, thread_lines, with_lines
from wanderer.wasteland.state.campaign import Stage


def part_ahead(stage: Stage, file: JourneyFile) -> Scene | None:
    """In words, with its tests answered and its one clue. `stage` has just set out on `file`."""
    detours = [way for card in (*file.legs, *file.deck) for way in card.ways if way.detour]
    if not stage.state.crew or not detours:
        return None
    owner = pursuit_owner(stage)
    if (thread := thread_of(stage, owner)) is None or not next_lead(stage, owner):
        return None
    parts = scenes_at(threads_of(stage), "detour").get(thread.id, [])
    found = director_for(stage, "detour").choose([replace(s, played_by={SEEKER: owner.id}) for s in parts])
    if found is None:
        return None
    scene = given_words(stage, found)
    scope = scope_for(stage, scene)
    told = with_lines(scope, scene.text, scene.lines)
    if not any("#clue#" in way.success for way in detours):
        told = f"The detour leads on to {clue_for(stage, owner)}. {told}"
    return replace(
        scene,
        text=told,
        when={},
        lines=(),
        clues=tuple(map(Line, thread_lines(stage, thread, found.piece.clues)[:1])),
        choices=tuple(
            replace(choice, text=with_lines(scope, choice.text, choice.lines), when={}, lines=())
            for choice in scene.choices
            if scope.holds(choice.when)
        ),
    )


def lead_ahead(stage: Stage) -> str:
    """What the Pursuit's Leg gives word of, which is where its part begins. Empty if there is none."""
    owner = pursuit_owner(stage)
    return clue_for(stage, owner) if next_lead(stage, owner) else ""


def keep_clue(stage: Stage, part: Scene) -> None:
    """Later parts quote it."""
    for clue in part.clues:
        stage.state.world.entities[part.thread].words[part.finds] = verbatim(clue.text)
