"""A fight set up by hand."""

from tests.wasteland.support import Table, card, person
from wanderer.wasteland.cards.card import Threat
from wanderer.wasteland.rules.equipment import acquire

# Faces for an attack with no Favor: both are Standard, and only one can hit.
HIT, MISS = (12, 4), (1, 2)


def trouble(adversary, size="few"):
    return card(kind="trouble", threat=Threat(adversary, "They come.", "They are beaten.", "They win.", size))


class Arena(Table):
    """A fight with an adversary or on a card, at its first order. `gear` maps character ids to items."""

    def __init__(self, adversary, *crew, size="few", caught=0, gear=None, **options):
        leg = trouble(adversary, size) if isinstance(adversary, str) else adversary
        super().__init__(*crew, leg=leg, stop_at=("after_encounter", "crew_lost"), **options)
        self.after = []
        self.game.ruleset.steps["after_encounter"] = lambda stage, outcome: self.after.append(outcome)
        for id, items in (gear or {}).items():
            for item in items.split():
                acquire(self.stage, item, self.state.member(id))
        self.run("start_encounter", caught)
        self.fight = self.state.fight
        self.allies, self.foes = self.fight.allies, self.fight.foes
        self.ally, self.foe, self.me = self.allies[0], self.foes[0], self.state.crew[0]

    def turn(self, key="0", by_hand=True, faces=()):
        """Start one fighter's Turn in Round 1, with nobody else to follow."""
        self.fight.round = self.fight.round or 1
        self.fight.waiting = [key]
        for ally in self.allies:
            ally.by_hand = by_hand
        self.game.agenda.clear()
        return self.run("next_turn", faces=faces)

    def their_turn(self, faces=(), by_hand=False, foe=None):
        return self.turn((foe or self.foe).key, by_hand, faces)

    def finish(self):
        while self.question:
            self.answer("")
        return self


def duel(adversary="roadman", weapon="", at=1, me=None, **options):
    """One character against one adversary, `at` Units apart."""
    arena = Arena(adversary, me or person(), gear={0: weapon}, **options)
    arena.foe.at = at
    return arena
