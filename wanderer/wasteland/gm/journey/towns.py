"""What a town has to show a crew that comes to it again."""

from wanderer.wasteland.gm.circumstances import ending_now
from wanderer.wasteland.gm.journey.errands import errand_lines
from wanderer.wasteland.gm.journey.routes import destination_town
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.country import Town


def leave_town(stage: Stage) -> None:
    country = stage.state.country
    assert country is not None
    town = country.towns[country.here]
    town.visits = town.visits or 1
    town.news = town.news or fresh_line(stage, "town_since", place=town.name)


def tell_news(stage: Stage, town: Town | None) -> None:
    if town and town.news:
        stage.say("story", f"You have been to {town.name} before. {town.news}", "story")
        town.news = ""


def leave_news(stage: Stage) -> None:
    """At the destination, from how the errand came out."""
    journey = stage.state.this_journey
    if town := destination_town(stage):
        town.news = errand_lines(stage, "since") or fresh_line(
            stage, f"town_since_{ending_now(journey)}", place=town.name, contact=journey.terms.contact
        )
