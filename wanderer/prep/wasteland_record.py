"""How a Wasteland record is kept."""

from wanderer.prep import Keeper
from wanderer.wasteland.prep.interview import interview
from wanderer.wasteland.prep.record import Told
from wanderer.wasteland.prep.replay import replay
from wanderer.wasteland.prep.shaping import numbered
from wanderer.wasteland.prep.summary import crew_now, summary

KEEPER = Keeper(
    told=Told,
    replay=replay,
    interview=lambda past, week: interview(past.party, week),
    summary=summary,
    crew_now=lambda past, file: crew_now(past.party, file),
    titles=lambda file: (
        {str(n): card.title for n, card in enumerate(numbered(file), 1)}
        | {f"C{n}": card.title for n, card in enumerate(file.consequences, 1)}
    ),
)
