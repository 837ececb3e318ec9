"""Where everybody stands as a fight begins, and what the adversaries are called."""

from wanderer.wasteland.cards.card import Threat
from wanderer.wasteland.cards.casting import name_slots
from wanderer.wasteland.components.adversaries import Adversary
from wanderer.wasteland.rules.combat.arms import is_ranged, weapon_of
from wanderer.wasteland.rules.combat.field import on_last_wound
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Ally, Foe


def line_up(stage: Stage) -> list[Ally]:
    """Two abreast: in front, those who can take a blow and must be close to give one."""
    # Whoever has dropped from Fatigue lies with the load, unless there is nobody else to defend it.
    crew = [me for me in stage.state.crew if not me.dropped] or stage.state.crew
    ranked = sorted(
        crew, key=lambda me: (not me.hp or on_last_wound(me), is_ranged(weapon_of(stage, me)), -me.hp)
    )
    return [
        Ally(key=str(me.id), who=me.id, at=-(ranked.index(me) // 2), initiative=me.initiative) for me in crew
    ]


def muster(stage: Stage, group: list[Adversary], gap: int, threat: Threat | None) -> list[Foe]:
    """Three abreast. The leader may be one of the card's cast."""
    foes: list[Foe] = []
    part = stage.state.this_leg.card.cast.get(threat.leader) if threat else None
    for place, card in enumerate(group):
        if threat and part and not place:
            # Keyed by the part, since dice follow keys and a name is only drawn when there is prose.
            foes.append(_foe(card, threat.leader, gap, foes))
            foes[0].name, foes[0].person = part.name.split(" ")[0] or card.name, bool(part.name)
            foes[0].pronoun = name_slots("it", part.name, part.pronoun or "she")["it_them"]
        else:
            alone = group.count(card) == 1
            foes.append(newcomer(stage, card, gap + place // 3, foes, threat.names if threat else (), alone))
    return foes


def newcomer(
    stage: Stage, card: Adversary, at: int, others: list[Foe], names: tuple[str, ...], alone: bool = False
) -> Foe:
    """An adversary under the first free name: one of `names`, or its kind's with a mark or a number."""
    # Each Leg starts further along the marks, so that groups differ.
    start = 3 * stage.state.legs_begun % (len(card.marks) or 1)
    marked = [f"{mark} {card.name}" for mark in (*card.marks[start:], *card.marks[:start])]
    numbered = [f"{card.name} {number + 1}" for number in range(len(others) + 1)]
    taken = {foe.name for foe in others}
    name = next(name for name in (*names, *[card.name] * alone, *marked, *numbered) if name not in taken)
    return _foe(card, name, at, others)


def _foe(card: Adversary, name: str, at: int, others: list[Foe]) -> Foe:
    key = "-".join(name.casefold().split())
    if not key[:1].isalpha() or any(foe.key == key for foe in others):
        key = f"foe-{len(others) + 1}"
    return Foe(key=key, at=at, initiative=card.initiative, card=card, name=name, hp=card.hp)
