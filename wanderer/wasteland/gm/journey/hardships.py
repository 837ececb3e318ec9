"""What a later road tests: a hardship that tells on whoever Leads with one track, and is named in the job."""

from random import Random

from wanderer.engine.words import listed
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.components.terms import TRACK_OF, TRACKS, Track
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.settings import gm_rules
from wanderer.wasteland.state.campaign import Commission, Stage

_NAMES: dict[Track, str] = {"body": "bad water", "mind": "lost sleep", "spirit": "dread"}


def draw_hardships(leans: Track, number: int, rng: Random) -> list[Track]:
    """The track that the errand leans on comes first. The crew's own condition has no say."""
    if not number:
        return []
    others = [track for track in TRACKS if track != leans]
    return [leans, *rng.sample(others, len(others))][:number]


def hardship_edges(stage: Stage, check: Check) -> list[str]:
    """The Disfavor for leading with this check."""
    track = TRACK_OF[check.attribute]
    if track not in stage.state.this_journey.terms.hardships:
        return []
    return [_NAMES[track]] * gm_rules(stage.library).leg.hardship_disfavor


def hardships_text(stage: Stage, terms: Commission) -> str:
    disfavor = gm_rules(stage.library).leg.hardship_disfavor
    return f"{_names(terms)} ({disfavor} Disfavor on {_leads(terms)})"


def _names(terms: Commission) -> str:
    return listed([_NAMES[track] for track in terms.hardships])


def _leads(terms: Commission) -> str:
    """By Attribute, since that is what a Leg's menu names."""
    hit = [attribute.title() for attribute, track in TRACK_OF.items() if track in terms.hardships]
    return "every Lead" if len(hit) == len(TRACK_OF) else f"a Lead with {listed(hit, 'or')}"


def tell_hardships(stage: Stage, terms: Commission) -> None:
    if terms.hardships:
        lines = [fresh_line(stage, f"hardship_{track}") for track in terms.hardships]
        stage.say("story", " ".join(lines), "story")
        text = (
            f"Hardship: {_names(terms)}. All along this road, {_leads(terms)} has "
            f"{gm_rules(stage.library).leg.hardship_disfavor} Disfavor. Look for ways that need no roll."
        )
        stage.say("hardship", text, "bad", tracks=terms.hardships)
