"""The Die move."""

from wanderer.dungeonpunk.cards import Bargain
from wanderer.dungeonpunk.effects import fresh_phrase, loss_words, roll_loss, suffer
from wanderer.dungeonpunk.harm import collapse
from wanderer.dungeonpunk.heroes import Hero
from wanderer.dungeonpunk.packs import share_rations, stow
from wanderer.dungeonpunk.pools import gather, settle, throw
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.terms import FATE
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import fill


def die(stage: Stage, place: int) -> Asks[None]:
    hero = stage.state.heroes[place]
    if hero.hp >= 0 or hero.dead:
        return
    pool = gather(hero, [("FATE", FATE), *hero.dice_from("fate_dice")])
    faces = yield from throw(stage, pool, f"fate {place}", "FATE")
    outcome = settle(stage, pool, faces, "FATE", learns=False)
    if outcome == "failure":
        _bury(stage, hero)
    elif outcome == "twist":
        stage.then("bargain", place)
    else:
        collapse(stage, hero)


def bargain(stage: Stage, place: int) -> Asks[None]:
    state = stage.state
    hero = state.heroes[place]
    if hero.hp >= 0:
        return
    bargains = list(stage.library.entries("dungeonpunk/bargains", Bargain).values())
    terms = stage.deck("bargain", state.moment(), place).choice(bargains)
    slots = {"who": hero.name}
    stage.say("bargain", fill(terms.offer, slots), "story")
    options = [Option("live", "Live", f"costs {loss_words(terms.loss)}"), Option("die", "Refuse, and die")]
    if (yield Question("bargain", f"{hero.name} can live, at a cost. Pay it?", options, "live")) == "die":
        _bury(stage, hero)
        return
    blows = yield from roll_loss(stage, terms.loss, hero, f"bargain {place}")
    stage.say("story", fill(terms.text, slots), "story")
    collapse(stage, hero)
    suffer(stage, terms.loss, hero, blows)


def _bury(stage: Stage, hero: Hero) -> None:
    state = stage.state
    hero.dead, hero.hp, hero.stress = True, 0, 0
    why = "Below 0 HP a character rolls FATE, and dies on a failure or on refusing a twist's cost."
    stage.say("death", f"{hero.name} is dead.", "bad", why, who=hero.name)
    if not state.living:
        return
    if words := fresh_phrase(stage, "#dp_burial#", who=hero.name):
        stage.say("story", words, "story")
    share_rations(state, hero.rations)
    hero.rations = 0
    for gear in [gear for gear in hero.gear if gear.item.worth]:
        hero.gear.remove(gear)
        stow(stage, gear)
