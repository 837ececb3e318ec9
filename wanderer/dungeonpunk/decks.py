"""Which card comes next on the road."""

from msgspec.structs import replace

from wanderer.dungeonpunk.cards import Danger, Discovery, Hardship
from wanderer.dungeonpunk.circumstances import scope_of
from wanderer.dungeonpunk.dealing import C, choose, table
from wanderer.dungeonpunk.sketch import dressed
from wanderer.dungeonpunk.state import Stage
from wanderer.dungeonpunk.wording import worded

_DECKS: dict[type, str] = {Danger: "dangers", Discovery: "discoveries", Hardship: "hardships"}


def next_card(stage: Stage, kind: type[C]) -> C:
    """The card that would be dealt now."""
    return dressed(_top_card(stage, kind))


def _top_card(stage: Stage, kind: type[C]) -> C:
    """From the Journey file while it lasts, then from the tables."""
    state = stage.state
    fitting = (None, *state.aids)
    written: tuple[C, ...] = getattr(state.journey, _DECKS[kind], ())
    if card := next((card for card in written if card.needs in fitting), None):
        return card
    scope = scope_of(state.world, state.aids, len(state.living))
    card = choose(table(stage.library, kind), scope, stage.deck(_DECKS[kind], state.moment()))
    return worded(card, stage.library, stage.voice(card.id, state.number)) if stage.prose else card


def deal(stage: Stage, kind: type[C]) -> C:
    state, card = stage.state, _top_card(stage, kind)
    state.world.note(card.id)
    written = list(getattr(state.journey, _DECKS[kind], ()))
    if state.journey and card in written:
        written.remove(card)
        state.journey = replace(state.journey, **{_DECKS[kind]: tuple(written)})
    return dressed(card)
