"""Trust: how each group regards each character."""

from collections.abc import Iterable
from operator import itemgetter

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import BARRED, KNOWN, TRUSTED, TRUSTS, WARY, Group
from wanderer.wasteland.rules.hooks import Hooks, hooks_of
from wanderer.wasteland.rules.resolution import Attempt
from wanderer.wasteland.state.campaign import Stage

# The Skills whose checks are dealings, so that standing bears on them.
DEALING_SKILLS = frozenset(("barter", "command", "deception", "rapport"))


def standings(
    stage: Stage, people: Iterable[Character], group: Group, trading: bool = False
) -> dict[Character, int]:
    """Standing as it counts today: the sheet's, with abilities and gear."""
    journey, found = stage.state.journey, {}
    shared = journey.goodwill.count(group) if journey else 0
    for character in people:
        steps = character.standings[group] + shared
        for hooks in hooks_of(stage, character, Hooks.standing):
            steps += hooks.standing(character, group, trading)
        found[character] = BARRED if steps < BARRED else TRUSTED if steps > TRUSTED else steps
    return found


def standing(stage: Stage, character: Character, group: Group, trading: bool = False) -> int:
    return standings(stage, (character,), group, trading)[character]


def best_standing(
    stage: Stage, group: Group, trading: bool = False, among: Iterable[Character] | None = None
) -> tuple[Character, int]:
    """The crew deals through whoever stands best."""
    trusts = standings(stage, stage.state.crew if among is None else among, group, trading)
    return max(trusts.items(), key=itemgetter(1))


def let_in(stage: Stage, group: Group) -> dict[Character, int]:
    """Those let inside, with their standing. The Barred come in only on the word of somebody Trusted."""
    trusts = standings(stage, stage.state.crew, group)
    if BARRED not in trusts.values() or TRUSTED in trusts.values():
        return trusts
    return {character: trust for character, trust in trusts.items() if trust > BARRED}


def weigh_dealing(stage: Stage, attempts: dict[Character, Attempt], group: Group) -> None:
    """Add each character's standing with the group to their attempt."""
    for character, trust in standings(stage, attempts, group).items():
        if trust >= KNOWN or trust <= WARY:
            tried = attempts[character]
            side = tried.favor if trust >= KNOWN else tried.disfavor
            side.append(f"{TRUSTS[trust].title()} with {group.title()}")


def move_standing(stage: Stage, character: Character, group: Group, by: int, why: str) -> bool:
    """Move one character's standing for good, at most once a Journey across the crew."""
    to = character.standings[group] + by
    if "standing" in stage.state.used["journey"] or not BARRED <= to <= TRUSTED:
        return False
    stage.state.used["journey"].append("standing")
    character.standings[group] = to
    moves = "rises" if by > 0 else "drops"
    text = f"{character.name} {moves} to {TRUSTS[to].title()} with {group.title()}: {why}."
    stage.say(
        "standing", text, "good" if by > 0 else "bad", text, who=character.name, group=group, to=TRUSTS[to]
    )
    return True
