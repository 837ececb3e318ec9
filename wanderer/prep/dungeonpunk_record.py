"""How a Dungeonpunk record is kept."""

from wanderer.dungeonpunk.record import Told, interview, replay
from wanderer.prep import Keeper

KEEPER = Keeper(
    told=Told,
    replay=replay,
    interview=interview,
    summary=lambda past: past.told,
    crew_now=lambda past, journey: past.crew,
    titles=lambda journey: {str(n): card.title for n, card in enumerate(journey.cards, 1)},
)
