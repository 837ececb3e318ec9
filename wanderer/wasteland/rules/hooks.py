"""Every way in which an ability or an item can bend a rule. The rules fold over these, and name neither."""

from collections.abc import Callable, Mapping, Sequence
from typing import Literal

from msgspec import Struct

from wanderer.engine.library import Library
from wanderer.engine.questions import Asks
from wanderer.wasteland.components.character import Character, Owned
from wanderer.wasteland.components.items import Item, all_items
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.origins import AbilityCard
from wanderer.wasteland.components.terms import STEADY, Group, Role, Track
from wanderer.wasteland.state.campaign import Period, Stage

Defense = Literal["physical", "mental"]
Hook = Callable[..., object]


class Hooks:
    """`me` is the character who has the ability or carries the item."""

    id = ""
    # How often it works, for those that `spend` or `act`.
    once: Period | None = None
    # Whether its action belongs on a Leg's own menu, and not at camp.
    at_the_scene = False

    def title(self, stage: Stage) -> str:
        return stage.library.entries("wasteland/abilities", AbilityCard)[self.id].title

    def spent(self, stage: Stage, me: Character, on: object = "") -> bool:
        return self.once is not None and self._entry(me, on) in stage.state.used[self.once]

    def spend(self, stage: Stage, me: Character, on: object = "") -> None:
        if self.once:
            stage.state.used[self.once].append(self._entry(me, on))

    def _entry(self, me: Character, on: object) -> str:
        return f"{self.id} {me.id} {on}"

    # Values.

    def weigh(self, stage: Stage, me: Character, check: Check, favor: list[str], disfavor: list[str]) -> None:
        """Add reasons for Favor or Disfavor on a check."""

    def defense(self, me: Character, which: Defense) -> int:
        return 0

    def standing(self, me: Character, group: Group, trading: bool) -> int:
        return 0

    def extra_stores(self) -> int:
        """Added to the crew's maximum."""
        return 0

    def changes_pace(self) -> bool:
        """Whether using it is a chance to change pace, away from any Waypoint."""
        return False

    def ignores_fast_pace(self) -> bool:
        return False

    def ignores_hunger(self, nobody_ate: bool) -> bool:
        return False

    # Options.

    def takes_score(self, stage: Stage, check: Check) -> bool:
        """Whether a beat may take the Score, where it would have to be rolled."""
        return False

    def refuses_free(self, stage: Stage, me: Character, track: Track) -> bool:
        """Whether it would refuse this step down without Energy."""
        return False

    def covers(self, track: Track) -> bool:
        """Whether `me` may spend Energy on another character's step down."""
        return False

    def betters_one_trade(self) -> bool:
        return False

    def patches(self) -> bool:
        """Whether `me` can make a broken thing work for a Leg, for 1 Store."""
        return False

    # Actions on the road, run by the step `use_ability`.

    def ready(self, stage: Stage, me: Character) -> bool:
        """Whether `act` would do something now."""
        return False

    def timely(self, stage: Stage, me: Character) -> bool:
        """Whether, being ready, it is worth the GM's raising at camp."""
        return True

    def act(self, stage: Stage, me: Character) -> Asks[None] | None:
        return None

    # In a fight. An action there is offered on `me`'s Turn, and run by the step `use_in_fight`.

    def threatens_all(self) -> bool:
        """Whether a Threat by `me` reaches every Common adversary."""
        return False

    def guides_flight(self) -> bool:
        """Whether a crew that flees with `me` on their feet keeps to the road."""
        return False

    def fight_cost(self, stage: Stage, me: Character) -> int | None:
        """The AP that `act_in_fight` costs, or None if it would do nothing now."""
        return None

    def works_downed(self) -> bool:
        return False

    def wise_in_fight(self, stage: Stage, me: Character) -> bool:
        """Whether the GM, playing `me`'s Turn, would use it now."""
        return True

    def act_in_fight(self, stage: Stage, me: Character) -> Asks[None] | None:
        return None


class Gear(Hooks):
    """The hooks of an item that a character has on them. Each is asked of every item carried."""

    once = "journey"

    def __init__(self, item: Item, owned: Owned) -> None:
        self.id, self.item, self.owned = item.id, item, owned

    def title(self, stage: Stage) -> str:
        return self.item.name

    def _entry(self, me: Character, on: object) -> str:
        # The item is spent whoever holds it, so passing it round gains nothing.
        return f"{self.id} item"

    def weigh(self, stage: Stage, me: Character, check: Check, favor: list[str], disfavor: list[str]) -> None:
        item = self.item
        if check.skill in item.favors and item.name not in favor and self._serves(stage):
            favor.append(item.name)
        if (
            item.hinders
            and self.owned.state == "equipped"
            and f"{check.attribute} {check.skill}" in item.hinders
        ):
            disfavor.append(item.name)

    def defense(self, me: Character, which: Defense) -> int:
        return (
            self.item.armor
            if which == "physical" and self.owned.state == "equipped" and self.owned.works
            else 0
        )

    def standing(self, me: Character, group: Group, trading: bool) -> int:
        steps = self.item.standing if self.owned.works else {}
        return steps.get(group, 0) + (steps.get("chosen", 0) if self.owned.group == group else 0)

    def refuses_free(self, stage: Stage, me: Character, track: Track) -> bool:
        # Kept for a step that would go below Steady, since it works only once.
        return self.item.shields == track and me.tracks[track].state <= STEADY and self._serves(stage)

    def _serves(self, stage: Stage) -> bool:
        leg = stage.state.leg
        return self.owned.works and (not self.item.on or (leg is not None and leg.card.kind in self.item.on))


# Filled by the `abilities` package, whose classes need the rules that need these hooks.
ABILITIES: dict[str, Hooks] = {}
ROLE_ABILITIES: dict[Role, tuple[str, ...]] = {}


class _Kit(Struct):
    """One character's hooks, sorted by what they bend, for as long as the lists they came from stand."""

    abilities: list[str]
    gear: list[Owned]
    by_hook: dict[Hook, list[Hooks]] = {}


def hooks_of(stage: Stage, character: Character, hook: Hook) -> Sequence[Hooks]:
    """Those of a character's abilities and items that define `hook`, such as `Hooks.weigh`."""
    kit: _Kit | None = stage.memo.get(character)
    if kit is None or kit.gear != character.gear or kit.abilities != character.abilities:
        kit = stage.memo[character] = _Kit(list(character.abilities), list(character.gear))
    found = kit.by_hook.get(hook)
    if found is None:
        found = kit.by_hook[hook] = _gather(stage, character, hook)
    return found


def _gather(stage: Stage, character: Character, hook: Hook) -> list[Hooks]:
    items = all_items(stage.library)
    abilities = [ABILITIES[id] for id in character.abilities]
    gear = [Gear(items[owned.id], owned) for owned in character.gear if owned.id in items]
    return [hooks for hooks in (*abilities, *gear) if getattr(type(hooks), hook.__name__) is not hook]


def defense(stage: Stage, character: Character, which: Defense) -> int:
    base = character.physical_defense if which == "physical" else character.mental_defense
    return base + sum(hooks.defense(character, which) for hooks in hooks_of(stage, character, Hooks.defense))


def ability_cards(library: Library) -> Mapping[str, AbilityCard]:
    return library.entries("wasteland/abilities", AbilityCard)
