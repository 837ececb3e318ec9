"""Trust: how each group regards each character."""

from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character
from wanderer.wasteland.hooks import Hooks, hooks_of
from wanderer.wasteland.terms import BARRED, KNOWN, TRUSTED, TRUSTS, WARY, Group

# The Skills whose checks are dealings, so that standing bears on them.
DEALING_SKILLS = frozenset(("barter", "command", "deception", "rapport"))


def word_of_the_crew(play: Play, group: Group) -> int:
    """-1, 0 or 1: what a group has heard lately from its people whom the crew wronged or helped."""
    heard = 0
    for memory in play.state.memories:
        if memory.group == group and not memory.settled and memory.journey >= play.state.begun - 1:
            heard += 1 if memory.feeling == "helped" else -2
    return -1 if heard < 0 else heard // 2 > 0


def standing(play: Play, character: Character, group: Group, trading: bool = False) -> int:
    """Standing as it counts today: the sheet's, with abilities, gear and what people have heard."""
    steps = character.standings[group] + word_of_the_crew(play, group)
    for hooks in hooks_of(play, character, Hooks.standing):
        steps += hooks.standing(character, group, trading)
    if play.state.journey:
        steps += play.state.journey.goodwill.count(group)
    return BARRED if steps < BARRED else TRUSTED if steps > TRUSTED else steps


def best_standing(play: Play, group: Group, trading: bool = False) -> tuple[Character, int]:
    """The crew deals through whoever stands best."""
    return max(((c, standing(play, c, group, trading)) for c in play.state.crew), key=lambda pair: pair[1])


def weigh_dealing(
    play: Play, character: Character, group: Group, favor: list[str], disfavor: list[str]
) -> None:
    trust = standing(play, character, group)
    if trust >= KNOWN or trust <= WARY:
        (favor if trust >= KNOWN else disfavor).append(f"{TRUSTS[trust].title()} with {group.title()}")


def move_standing(play: Play, character: Character, group: Group, by: int, why: str) -> bool:
    """Move one character's standing for good, at most once a Journey across the crew."""
    to = character.standings[group] + by
    if "standing" in play.state.used["journey"] or not BARRED <= to <= TRUSTED:
        return False
    play.state.used["journey"].append("standing")
    character.standings[group] = to
    moves = "rises" if by > 0 else "drops"
    text = f"{character.name} {moves} to {TRUSTS[to].title()} with {group.title()}: {why}."
    play.say(
        "standing", text, "good" if by > 0 else "bad", text, who=character.name, group=group, to=TRUSTS[to]
    )
    return True
