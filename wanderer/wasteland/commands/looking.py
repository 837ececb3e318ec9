"""`sheet` and `road`."""

from wanderer.engine.errors import Refused
from wanderer.engine.ruleset import Command
from wanderer.engine.words import counted
from wanderer.wasteland.abilities import ability_cards
from wanderer.wasteland.campaign import Play
from wanderer.wasteland.character import Character, Owned
from wanderer.wasteland.equipment import item_of, slots, slots_used
from wanderer.wasteland.gm.deck import stops_ahead, teasers
from wanderer.wasteland.gm.memory import remembered
from wanderer.wasteland.hooks import defense
from wanderer.wasteland.names import named
from wanderer.wasteland.standing import standing
from wanderer.wasteland.states import state_name
from wanderer.wasteland.stores import max_stores
from wanderer.wasteland.terms import GROUPS, TRACKS, TRUSTS
from wanderer.wasteland.view import door_line, passed_line, scene

_POOLS = (("HP", "hp"), ("Energy", "energy"), ("Fatigue", "fatigue"), ("Wounds", "wounds"))


def crew_names(play: Play) -> list[str]:
    return [character.name for character in play.state.crew]


def sheet(play: Play, rest: str) -> None:
    state = play.state
    if not state.crew:
        raise Refused("There is no crew to show.")
    if rest or len(state.crew) == 1:
        character = named(state.crew, rest) if rest else state.crew[0]
        play.say("sheet", _whole_sheet(play, character), title=character.name)
    else:
        rows = [
            "\t".join(["Name", "Role", *(track.title() for track in TRACKS), *(label for label, _ in _POOLS)])
        ]
        for c in state.crew:
            states = [state_name(c.tracks[track].state) for track in TRACKS]
            rows.append("\t".join([c.name, c.role.title(), *states, *(_pool(c, pool) for _, pool in _POOLS)]))
        play.say("sheet", "\n".join(rows))
    if not rest:
        rations = "asked each Leg" if state.rations is None else f"{state.rations} a head"
        lines = [
            f"Stores {state.stores} of {max_stores(play)}; rations {rations}. Salvage {state.salvage}.",
            f"In storage: {_things(play, state.storage)}.",
            "Type sheet NAME for one character in full, or gear.",
        ]
        play.say("sheet", "\n".join(lines), "quiet")


def road(play: Play, rest: str) -> None:
    state, journey = play.state, play.state.journey
    if journey is None:
        done = [f"{c.number}\t{c.title}\t{c.passed} of {c.count}" for c in state.chapters]
        play.say("road", "\n".join(["The crew is not on the road.", *done]))
        return
    terms, ahead = journey.terms, stops_ahead(play)
    rows = [f"{walked.title}\t{walked.verdict.title()}" for walked in journey.walked]
    if state.leg and state.leg.verdict is None:
        rows.append(f"{state.leg.card.title if state.leg.presented else 'Just ahead'}\tYou are here")
    for stop in ahead:
        rows.append(
            f"{teasers(play, stop) if stop.known else 'a settlement' if stop.haven else 'unknown'}\tAhead"
        )
    lines = [f"{number}\t{row}" for number, row in enumerate(rows, 1)]
    needs = counted(len(ahead) * len(state.crew), "Store")
    lines.append(
        f"{passed_line(journey)}. {door_line(journey)}. "
        f"The rest of the road eats {needs}; you have {state.stores}."
    )
    lines += [f"The Door: {terms.pursuit.door}"] if terms.pursuit.door else []
    lines += [remembered(memory) for memory in state.memories[-4:] if not memory.settled]
    play.say("road", "\n".join(lines), title=f"{terms.origin} to {terms.destination}")


def again(play: Play, rest: str) -> None:
    play.say("recap", scene(play) or "There is nothing in front of you just now.", "story")


def _pool(character: Character, pool: str) -> str:
    return f"{getattr(character, pool)}/{getattr(character, f'max_{pool}')}"


def _things(play: Play, gear: list[Owned]) -> str:
    return (
        ", ".join(item_of(play, owned).name + (" (broken)" if owned.broken else "") for owned in gear)
        or "nothing"
    )


def _whole_sheet(play: Play, c: Character) -> str:
    cards = ability_cards(play.library)
    lines = [
        f"{c.bearing}, once {c.trade}, now {c.role.title()}. {c.sketch}".strip(),
        f"Pursuit: {c.pursuit} (Marks {c.marks})",
        ", ".join(f"{attribute.title()} {score} ({score - 10:+})" for attribute, score in c.scores.items()),
        ", ".join(f"{label} {_pool(c, pool)}" for label, pool in _POOLS),
        f"Defenses {defense(play, c, 'physical')} physical and {defense(play, c, 'mental')} mental, "
        f"Movement {c.movement}, Initiative {c.initiative}",
    ]
    for track, band in c.tracks.items():
        limits = f"{state_name(band.floor)} to {state_name(band.ceiling)}"
        lines.append(f"{track.title()}\t{state_name(band.state)}, d{band.die}\t{limits}")
    return "\n".join(
        [
            *lines,
            f"Skills: {', '.join(skill.title() for skill in c.skills)}",
            "Standing: " + ", ".join(f"{g.title()} {TRUSTS[standing(play, c, g)].title()}" for g in GROUPS),
            f"Gear (Slots {slots_used(c)}/{slots(play, c)}): {_things(play, c.gear)}",
            *(f"{cards[id].title}: {cards[id].text}" for id in c.abilities),
        ]
    )


COMMANDS = (
    Command(
        "sheet", "sheet [NAME]", "The crew at a glance, or one character in full.", sheet, words=crew_names
    ),
    Command("road", "road", "The Legs behind and ahead, the Door, and who remembers you.", road),
    Command("again", "again", "Hear the situation again.", again),
)
