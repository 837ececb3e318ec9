import pytest

from tests.export.decks import deck_texts, some_deck
from tests.wasteland.support import Pinned


def printed(**settings):
    return " ".join(deck_texts(some_deck(Pinned(**settings), legs=12)))


@pytest.mark.parametrize(
    ("setting", "on", "off", "phrases"),
    [
        ("hurry_disfavor", 3, 0, ["Hurried: 3 Disfavor", "A hurried way is 3 Disfavor"]),
        ("care_favor", 1, 0, ["Slow: Favor", "A slow way is Favor"]),
        ("guilt", True, False, ["a Spirit step for all", "Spirit step down for everyone"]),
        ("grudge_disfavor", 2, 0, ["The Lead has 2 Disfavor"]),
    ],
)
def test_cards_and_the_rules_page_follow_the_settings(setting, on, off, phrases):
    with_it, without = printed(leg={setting: on}), printed(leg={setting: off})
    assert [(phrase in with_it, phrase in without) for phrase in phrases] == [(True, False)] * len(phrases)


def test_a_town_prints_who_sleeps_free():
    assert "free if Trusted here" in printed(waypoint={"free_bed": "trusted"})
