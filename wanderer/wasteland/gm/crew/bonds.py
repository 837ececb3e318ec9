"""How two of the crew stand with each other. A bond is a fact on each one's entity in the World."""

from collections.abc import Iterator, Mapping

from wanderer.story.world import Entity
from wanderer.wasteland.cards.crew_parts import MULE
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.traits import BONDS, Bond
from wanderer.wasteland.gm.situation import task_for
from wanderer.wasteland.rules.stores import draft_animal
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Stage

# A character's id, or MULE.
Other = int | str
WARM: tuple[Bond, ...] = ("close", "sworn")
COLD: tuple[Bond, ...] = ("feuding", "sore")
_NOW = {
    "feuding": "are feuding",
    "sore": "are sore at each other",
    "civil": "are on civil terms",
    "close": "are close",
    "sworn": "are sworn friends",
}


def own_facts(stage: Stage, who: int) -> Mapping[str, str]:
    entity = stage.state.world.entities.get(f"crew/{who}")
    return entity.facts if entity else {}


def set_fact(stage: Stage, who: int, name: str, value: str) -> None:
    stage.state.world.add(Entity(f"crew/{who}", "character")).facts[name] = value


def bond(stage: Stage, who: int, other: Other) -> Bond:
    return BONDS[BONDS.index(own_facts(stage, who).get(f"bond {other}", "civil"))]


def set_bond(stage: Stage, who: int, other: Other, value: Bond) -> None:
    set_fact(stage, who, f"bond {other}", value)
    if isinstance(other, int):
        set_fact(stage, other, f"bond {who}", value)


def bonds_of(stage: Stage, character: Character) -> dict[str, Bond]:
    """With each of the living, by name; and with the mule, once that has moved."""
    found = {c.name: bond(stage, character.id, c.id) for c in stage.state.crew if c is not character}
    if draft_animal(stage) and f"bond {MULE}" in own_facts(stage, character.id):
        found["the mule"] = bond(stage, character.id, MULE)
    return found


def bond_edges(stage: Stage, helper: Character) -> tuple[list[str], list[str]]:
    """House rule: Favor for helping a friend who Leads, and Disfavor for helping somebody at odds."""
    task = task_for(stage, "lead")
    lead = stage.state.member(task.who) if task else None
    if lead is None or not gm_rules(stage.library).crew.bonds:
        return [], []
    between = bond(stage, helper.id, lead.id)
    return [f"friendship with {lead.name}"] * (between in WARM), [f"bad blood with {lead.name}"] * (
        between in COLD
    )


def move_bonds(stage: Stage, played_by: Mapping[str, int], moves: Mapping[str, int]) -> None:
    for who, other, names, before, after in _moves(stage, played_by, moves):
        set_bond(stage, who, other, after)
        warmer = BONDS.index(after) > BONDS.index(before)
        text = f"{' and '.join(names)} {_NOW[after]}."
        stage.say("bond", text, "good" if warmer else "bad", between=names, bond=after)


def moves_text(stage: Stage, played_by: Mapping[str, int], moves: Mapping[str, int]) -> str:
    """For a menu."""
    return "; ".join(
        f"{' and '.join(names)}: {'up' if BONDS.index(after) > BONDS.index(before) else 'down'} to {after}"
        for _, _, names, before, after in _moves(stage, played_by, moves)
    )


def _moves(
    stage: Stage, played_by: Mapping[str, int], moves: Mapping[str, int]
) -> Iterator[tuple[int, Other, list[str], Bond, Bond]]:
    names: dict[Other, str] = {MULE: "the mule", **{c.id: c.name for c in stage.state.crew}}
    for pair, steps in moves.items():
        first, second = pair.split("-")
        who, other = played_by[first], played_by.get(second, MULE)
        before = bond(stage, who, other)
        after = BONDS[min(max(BONDS.index(before) + steps, 0), len(BONDS) - 1)]
        if after != before and who in names and other in names:
            yield who, other, [names[who], names[other]], before, after
