"""The GM does not repeat itself while it has something else to say."""

from tests.wasteland.support import Table
from wanderer.wasteland.gm.voice import fresh_line
from wanderer.wasteland.state.campaign import Stop


def test_every_wording_is_heard_before_the_oldest_returns_whoever_it_is_about():
    stage = Table().stage
    lines = [fresh_line(stage, "guard_success", who=name).replace(name, "") for name in ("Ada", "Ben") * 3]
    assert len(set(lines[:4])) == 4
    assert lines[4:] == lines[:2]


def test_nothing_is_drawn_or_kept_with_prose_off():
    stage = Table().stage
    stage.prose = False
    assert (fresh_line(stage, "forage_1"), stage.state.world.worded) == ("", {})


def test_word_of_a_leg_is_not_given_twice_nor_just_before_its_fork():
    table = Table().run("hear_of_road", 1, 0).run("hear_of_road", 1)
    assert [event.text[:9] for event in table.said("rumor")] == ["Word of L", "More word"]
    table = Table()
    table.state.this_journey.stops[1] = Stop(["test-river", "test-river"])
    assert not table.run("hear_of_road", 1, 0).said("rumor")
