"""A pool of d6: building it, pushing and assisting, rolling it and reading it."""

from collections.abc import Sequence

from msgspec import Struct

from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import Outcome, Stat
from wanderer.engine.questions import Asks
from wanderer.engine.words import counted

Part = tuple[str, int]

_TELLS = ("long odds", "even odds", "fair odds", "good odds", "strong odds", "the best odds")


class Pool(Struct):
    hero: Hero
    parts: list[Part]
    pushed: bool = False
    helpers: Sequence[Hero] = ()

    @property
    def dice(self) -> int:
        return dice_in(self.parts)

    @property
    def tell(self) -> str:
        return tell(self.dice)


def dice_in(parts: Sequence[Part]) -> int:
    return sum([dice for _, dice in parts])


def tell(dice: int) -> str:
    return _TELLS[max(0, min(dice, len(_TELLS) - 1))]


def gather(
    hero: Hero,
    parts: Sequence[Part],
    stat: Stat | None = None,
    push: bool = False,
    helpers: Sequence[Hero] = (),
) -> Pool:
    """Add to `parts` all that the character brings to any roll. The encumbered neither push nor assist."""
    found = [part for part in parts if part[1]]
    if stat:
        found.insert(0, (stat.upper(), hero.stats[stat]))
        if stat in hero.impaired:
            found.append(("impaired", -1))
    if hero.encumbered:
        found.append(("encumbered", -1))
    if hero.forward:
        found.append(("forward", 1))
    if push := push and hero.can_strain:
        found.append(("pushing", 1))
    helpers = [helper for helper in helpers if helper.can_strain]
    return Pool(hero, found + [(f"{helper.name} assisting", 1) for helper in helpers], push, helpers)


def read(dice: int, faces: Sequence[int]) -> Outcome:
    kept = max(faces) if dice > 0 else min(faces)
    if kept == 6:
        return "crit" if dice > 0 and faces.count(6) > 1 else "success"
    return "twist" if kept >= 4 else "failure"


def chances(dice: int) -> dict[Outcome, float]:
    if dice < 1:
        return {"failure": 27 / 36, "twist": 8 / 36, "success": 1 / 36, "crit": 0.0}
    failure, no_six, one_six = 0.5**dice, (5 / 6) ** dice, dice / 6 * (5 / 6) ** (dice - 1)
    return {"failure": failure, "twist": no_six - failure, "success": one_six, "crit": 1 - no_six - one_six}


def throw(stage: Stage, pool: Pool, purpose: str, what: str) -> Asks[list[int]]:
    """Get the faces, and change nothing."""
    reason = f"{pool.hero.name}, {what}" + ("" if pool.dice > 0 else " (the lower die counts)")
    dice = [(pool.dice if pool.dice > 0 else 2, 6)]
    [faces] = yield from stage.roll(f"{stage.state.moment()} {purpose}", dice, reason)
    return faces


def settle(stage: Stage, pool: Pool, faces: list[int], what: str, learns: bool = True) -> Outcome:
    """Pay for the roll, tell it, and return how it came out."""
    hero, dice = pool.hero, pool.dice
    outcome = read(dice, faces)
    hero.forward = False
    for payer, stress in strains(pool):
        payer.strain(stress)
    learned = learns and outcome == "failure"
    hero.learn(learned)
    shown = " ".join(map(str, faces)) + ("" if dice > 0 else ", keep the lower")
    made = ", ".join(f"{name} {number:+}" for name, number in pool.parts) or "nothing"
    kept = f"the highest was {max(faces)}" if dice > 0 else f"the lower of two was {min(faces)}"
    stage.say(
        "pool",
        f"{hero.name}\t{what}\t{shown}\t{outcome}{', +1 XP' if learned else ''}",
        "bad" if outcome == "failure" else "plain" if outcome == "twist" else "good",
        f"{hero.name}, {what}: {made} makes {counted(dice, 'die', 'dice')}, and {kept}: a {outcome}.",
        who=hero.name,
        dice=dice,
        faces=faces,
        outcome=outcome,
        doing=what,
        xp=int(learned),
    )
    return outcome


def efforts(leader: Hero, party: Sequence[Hero], parts: Sequence[Part]) -> dict[str, Pool]:
    """The ways to make a roll that one character leads for all: plain, assisted, or pushed as well."""
    others = [hero for hero in party if hero is not leader and hero.can_strain]
    helpers = sorted(others, key=lambda hero: (hero.assist_cost, -hero.room))[:1]
    found = {"plain": gather(leader, parts)}
    if helpers:
        found["assist"] = gather(leader, parts, helpers=helpers)
    if leader.can_strain:
        found["push"] = gather(leader, parts, push=True, helpers=helpers)
    return found


def strains(pool: Pool) -> list[tuple[Hero, int]]:
    """Who takes how much Stress for this roll."""
    pushing = [(pool.hero, pool.hero.push_cost)] if pool.pushed else []
    return pushing + [(helper, helper.assist_cost) for helper in pool.helpers]


def effort_detail(pool: Pool) -> str:
    costs = [
        f"{hero.name} +{stress} Stress" + (" (encumbers)" if stress > hero.room else "")
        for hero, stress in strains(pool)
    ]
    return ", ".join([pool.tell, *costs])


def effort_facts(pool: Pool) -> dict[str, int]:
    rooms = [hero.room - stress for hero, stress in strains(pool) if stress]
    return {"dice": pool.dice, "room": min(rooms, default=pool.hero.limit)}
