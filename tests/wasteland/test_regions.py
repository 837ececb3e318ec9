import pytest
from msgspec.structs import replace

from wanderer.content.library import FileLibrary
from wanderer.wasteland.cards.card import all_cards
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.cards.regions import regions_in_force

LIBRARY = FileLibrary()
CARD = next(card for card in all_cards(LIBRARY).values() if not (card.after or card.thread or card.regions))


def test_a_user_adds_a_region(tmp_path):
    entries = "[{id: floe, phrase: the frozen coast}, {id: fen, phrase: the fens}]"
    (tmp_path / "mine.yaml").write_text(f"format: 1\nkind: wasteland/regions\nentries: {entries}\n")
    found = regions_in_force(FileLibrary(tmp_path))
    assert [found[id] for id in ("hills", "floe", "fen")] == [
        "in the hills",
        "on the frozen coast",
        "in the fens",
    ]


@pytest.mark.parametrize("change", [{"regions": ("hils",)}, {"when": {"region": "not hils"}}])
def test_a_misspelled_region_is_caught(change):
    (problem,) = replace(CARD, **change).problems(LIBRARY)
    assert 'no region "hils". Did you mean hills?' in problem


def test_a_journey_file_may_bring_its_own_country():
    file = JourneyFile("North", region="floe", legs=(CARD,))
    assert "floe" in file.problems(LIBRARY)[0]
    assert replace(file, country="on the frozen coast").problems(LIBRARY) == []
