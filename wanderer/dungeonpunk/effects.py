"""A card's losses and gains: putting them in words, scaling them, and applying them."""

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Choice, Gain, Loss
from wanderer.dungeonpunk.harm import damage_dice, damage_words, hurt, roll_damage
from wanderer.dungeonpunk.heroes import Gear, Hero, Item, all_items
from wanderer.dungeonpunk.judgment import could_kill
from wanderer.dungeonpunk.packs import share_rations, stow, take_rations
from wanderer.dungeonpunk.state import Campaign, Stage
from wanderer.dungeonpunk.terms import AID_NAMES, GRADES, MOST_COIN, MOST_STRESS
from wanderer.engine.library import Library
from wanderer.engine.questions import Asks, Option
from wanderer.engine.words import capital, counted, fill
from wanderer.story.selector import fresh_wording


def loss_words(loss: Loss, deadly: bool = False) -> str:
    each = " each" if loss.everyone else ""
    parts = [
        loss.damage
        and damage_words(loss.damage) + each + " past armor" * loss.ignores_armor + " (could kill)" * deadly,
        loss.stress and f"{loss.stress} Stress{each}",
        loss.impair and f"impaired {loss.impair.upper()}",
        loss.max_hp and f"{loss.max_hp} max HP",
        loss.rations and counted(loss.rations, "ration"),
        loss.coin and f"{loss.coin} coin",
        loss.hours and counted(loss.hours, "hour"),
        loss.progress and f"{loss.progress} Progress",
        loss.lose and ("a piece of gear" if loss.lose == "gear" else f"the {loss.lose}"),
    ]
    return ", ".join(str(part) for part in parts if part) or "nothing"


def cost_words(state: Campaign, loss: Loss, hero: Hero) -> str:
    """A loss as it is put to the player before a choice."""
    return loss_words(loss, could_kill(state, loss, hero))


def gain_words(gain: Gain, library: Library) -> str:
    each = " each" if gain.everyone else ""
    item, treasure = all_items(library).get(gain.item), gain.treasure
    parts = [
        gain.hp and f"{gain.hp} HP{each}",
        gain.relief and f"{gain.relief} less Stress{each}",
        gain.xp and f"{gain.xp} XP{each}",
        gain.forward and f"+1d forward{each}",
        gain.cure and "a cure",
        gain.rations and counted(gain.rations, "ration"),
        gain.coin and f"{gain.coin} coin",
        gain.progress and f"{gain.progress} Progress",
        gain.win and AID_NAMES[gain.win],
        item and item.name,
        treasure and f"treasure ({treasure.worth} coin, Weight {treasure.weight})",
    ]
    return ", ".join(str(part) for part in parts if part) or "nothing"


def prize_words(stage: Stage, gain: Gain) -> str:
    """A gain as it is put to the player before a choice."""
    return gain_words(_of_use(stage.state, gain), stage.library)


def _of_use(state: Campaign, gain: Gain) -> Gain:
    """A second map is only good for one roll."""
    return replace(gain, win=None, forward=True) if gain.win in state.aids else gain


def lessened(loss: Loss) -> Loss:
    """Damage drops a grade and numbers are halved. What cannot be halved becomes 1 Stress."""
    dice = damage_dice(loss.damage) if loss.damage else 0
    whole = loss.impair or loss.lose or loss.progress or loss.max_hp
    return Loss(
        damage=GRADES[dice - 1] if dice else None,
        ignores_armor=loss.ignores_armor,
        stress=loss.stress // 2 + bool(whole),
        everyone=loss.everyone,
        rations=loss.rations // 2,
        coin=loss.coin // 2,
        hours=loss.hours // 2,
    )


def worsened(loss: Loss) -> Loss:
    """Damage rises a grade, and a misfortune that had none gains 1 Stress."""
    if not loss.damage:
        return replace(loss, stress=loss.stress + 1)
    return replace(loss, damage=GRADES[min(damage_dice(loss.damage) + 1, len(GRADES) - 1)])


def halved(gain: Gain) -> Gain:
    def half(number: int) -> int:
        return -(-number // 2)

    treasure = gain.treasure and replace(gain.treasure, worth=half(gain.treasure.worth))
    numbers = {field: half(getattr(gain, field)) for field in ("hp", "relief", "xp", "rations", "coin")}
    return replace(gain, treasure=treasure, **numbers)


def _struck(state: Campaign, everyone: bool, hero: Hero) -> list[Hero]:
    return state.standing if everyone else [] if hero.dead else [hero]


def roll_loss(stage: Stage, loss: Loss | None, hero: Hero, purpose: str) -> Asks[list[int]]:
    """Roll the damage for each character that a loss falls on, and change nothing."""
    blows = []
    if loss and loss.damage:
        for victim in _struck(stage.state, loss.everyone, hero):
            place, reason = stage.state.place(victim), f"Damage to {victim.name}"
            blows.append((yield from roll_damage(stage, loss.damage, f"{purpose} {place}", reason)))
    return blows


def suffer(stage: Stage, loss: Loss, hero: Hero, blows: list[int]) -> None:
    state = stage.state
    victims = _struck(state, loss.everyone, hero)
    for victim, blow in zip(victims, blows, strict=False):
        hurt(stage, victim, blow, loss.ignores_armor)
    notes, lacking = _take_goods(stage, loss, hero)
    # What cannot be lost is 1 Stress instead.
    instead = ["there was too little to lose"] if lacking and not hero.dead else []
    if loss.impair and loss.impair in hero.impaired:
        instead.append(f"{loss.impair.upper()} was impaired already")
    if loss.stress and loss.everyone:
        for victim in victims:
            victim.strain(loss.stress)
        notes.append(f"everyone takes {loss.stress} Stress")
    own = loss.stress if victims and not loss.everyone else 0
    if stress := own + len(instead):
        capped = hero.stress + stress > MOST_STRESS
        hero.strain(stress)
        why = (
            f"{f', {len(instead)} of it' if own else ','} because {' and '.join(instead)}" if instead else ""
        )
        taken = f"{hero.name} takes {stress} Stress{why}"
        notes.append(f"{hero.name}'s Stress is at its limit of {MOST_STRESS}" if capped else taken)
    if loss.impair and loss.impair not in hero.impaired:
        hero.impaired.append(loss.impair)
        notes.append(f"{hero.name}'s {loss.impair.upper()} is impaired")
    if loss.max_hp:
        hero.max_hp = max(1, hero.max_hp - loss.max_hp)
        hero.hp = min(hero.hp, hero.max_hp)
        notes.append(f"{hero.name}'s max HP is now {hero.max_hp}")
    _note(stage, "loss", notes)


def _take_goods(stage: Stage, loss: Loss, hero: Hero) -> tuple[list[str], bool]:
    """Returns what was taken, in words, and whether the party fell short."""
    state, trip = stage.state, stage.state.trip
    rations, coin = take_rations(state, loss.rations), min(loss.coin, state.coin)
    progress = min(loss.progress, trip.progress)
    state.coin -= coin
    trip.progress -= progress
    trip.light -= loss.hours
    lacking = (rations, coin, progress) != (loss.rations, loss.coin, loss.progress)
    taken = Loss(rations=rations, coin=coin, hours=loss.hours, progress=progress)
    notes = [] if taken == Loss() else [f"you lose {loss_words(taken)}"]
    if loss.lose == "gear" and (loose := [gear for gear in hero.gear if not gear.item.armor]):
        gear = stage.deck("gear", state.moment(), state.place(hero)).choice(loose)
        hero.gear.remove(gear)
        notes.append(f"{hero.name} loses the {gear.item.name}")
    elif loss.lose and loss.lose != "gear" and loss.lose in state.aids:
        state.aids.remove(loss.lose)
        notes.append(f"you lose the {loss.lose}")
    elif loss.lose:
        lacking = True
    return notes, lacking


def receive(stage: Stage, gain: Gain, hero: Hero) -> None:
    state = stage.state
    gain = _of_use(state, gain)
    for other in state.living if gain.everyone else _struck(state, False, hero):
        other.heal(gain.hp)
        other.strain(-gain.relief)
        other.learn(gain.xp)
        other.forward |= gain.forward
        if gain.cure:
            other.impaired = []
    share_rations(state, gain.rations)
    state.coin = min(MOST_COIN, state.coin + gain.coin)
    if gain.win:
        state.aids.append(gain.win)
    told = replace(gain, item="", treasure=None, progress=0)
    if told != Gain(everyone=gain.everyone):
        personal = not gain.everyone and (gain.hp or gain.relief or gain.xp or gain.forward or gain.cure)
        who = f"{hero.name} gains" if personal else "you gain"
        _note(stage, "gain", [f"{who} {gain_words(told, stage.library)}"])
    if item := all_items(stage.library).get(gain.item):
        stow(stage, Gear(item), None if hero.dead else hero)
    if treasure := gain.treasure:
        stow(stage, Gear(Item("treasure", treasure.name, treasure.weight, worth=treasure.worth)))
    if gain.progress:
        stage.then("advance", gain.progress)


def _note(stage: Stage, type: str, notes: list[str]) -> None:
    if notes:
        names = tuple(hero.name for hero in stage.state.heroes)
        lines = [note if note.startswith(names) else capital(note) for note in notes]
        stage.say(type, ". ".join(lines) + ".", "quiet")


def spoken(state: Campaign, text: str, hero: Hero | None = None) -> str:
    return fill(text, {"who": (hero or state.spokesman()).name, "sought": state.trip.sought})


def narrate(stage: Stage, text: str, hero: Hero | None = None) -> None:
    if text:
        stage.say("story", spoken(stage.state, text, hero), "story")


def fresh_phrase(stage: Stage, rule: str, **values: str) -> str:
    """This records the wording, which is a change: ask a step's questions first."""
    return fresh_wording(stage, stage.state.world, rule, values)


def choice_option(stage: Stage, choice: Choice, facts: object = None, hero: Hero | None = None) -> Option:
    terms = [f"gains {prize_words(stage, choice.gain)}"] if choice.gain else []
    if choice.loss:
        terms.append(f"costs {cost_words(stage.state, choice.loss, hero or stage.state.spokesman())}")
    return Option(choice.id, spoken(stage.state, choice.do, hero), "; ".join(terms), facts)


def affordable(state: Campaign, loss: Loss | None) -> bool:
    if not loss:
        return True
    has_aid = loss.lose in (None, "gear", *state.aids)
    return has_aid and loss.rations <= state.rations and loss.coin <= state.coin


def take_choice(stage: Stage, choice: Choice, hero: Hero) -> Asks[None]:
    """Roll the choice's damage, then apply it. A step calls this before changing anything itself."""
    blows = yield from roll_loss(stage, choice.loss, hero, "choice")
    narrate(stage, choice.text, hero)
    if choice.gain:
        receive(stage, choice.gain, hero)
    if choice.loss:
        suffer(stage, choice.loss, hero, blows)
