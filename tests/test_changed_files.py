"""A file with any one field dropped or changed is accepted or refused, and never a traceback.

To add a kind of file, add a row to `KINDS`. `CHANGES=100000 pytest tests/test_changed_files.py` tries
every change (about ten minutes), where the suite tries a seeded few.
"""

import json
import os
import shutil
from collections import defaultdict
from pathlib import Path
from random import Random

import pytest
import yaml

from wanderer import WandererError, games
from wanderer.content.files import document_text
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.export.formats import exported
from wanderer.prep import Road, Wishes, prep_of, shaped
from wanderer.prep.opening import opened

FROZEN = Path(__file__).parent / "frozen" / "format1"
ASHFALL = Path(__file__).parents[1] / "tables" / "packs" / "ashfall"
DROPPED = object()
VALUES = (DROPPED, "", "x", "#nothing#", "yes", 0, -1, 7, 9999, 1.5, [], ["x"], {}, {"x": "y"})


def frozen(name):
    return lambda library: (FROZEN / name).read_text(encoding="utf-8")


def ready(name):
    return lambda library: games.find_journey(name).read_text(encoding="utf-8")


def random_crew(rules):
    return lambda library: document_text(f"{rules}/crew", games.ruleset(rules).random_crew(library, "1", 2))


def play(library, ruleset, setup, answers):
    game = Game(ruleset, library)
    game.begin("1", setup)
    for _ in range(answers):
        ruleset.view(game.stage)
        if game.question:
            game.answer("")


def use_crew(path, library):
    ruleset, crew = games.load(path, "crew", None, library)
    play(library, ruleset, Setup(crew), 12)
    exported(library, shaped(library, Road(ruleset.name, None, crew), Wishes("1", legs=2)), "md", False, "a4")


def use_journey(path, library):
    ruleset, journey = games.load(path, "journey", None, library)
    play(library, ruleset, Setup(None, journey, 1), 150)
    road = Road(ruleset.name, journey)
    exported(library, Road(ruleset.name, prep_of(road).as_written(library, road)), "md", False, "a4")


def use_pack(path, library):
    folder = path.parent / "pack"
    shutil.copytree(ASHFALL, folder, dirs_exist_ok=True)
    shutil.copy(path, folder / "pack.yaml")
    library = games.user_library([str(folder)])
    play(library, games.ruleset("wasteland"), Setup(), 12)
    exported(library, shaped(library, Road("wasteland", None), Wishes("1", legs=2)), "md", False, "a4")


def record(rules, road, told):
    journeys = [
        {
            "road": str(FROZEN / road),
            "notes": "Rain.",
            "stores": 3,
            "days_lost": 1,
            "turned_back": False,
            **told,
        }
    ]
    crew = str(FROZEN / f"{rules}-crew.yaml")
    return lambda library: json.dumps(
        {"format": 1, "kind": f"{rules}/record", "crew": crew, "journeys": journeys}
    )


def wasteland_record(library):
    road, crew = (
        games.load(FROZEN / f"wasteland-{what}.yaml", what, None, library)[1] for what in ("journey", "crew")
    )
    legs = {
        n: {"result": "passed", "way": leg.ways[0].id if leg.ways else ""}
        for n, leg in enumerate(road.legs, 1)
    }
    legs[1] |= {
        "wronged": ["Osk Brenner"],
        "helped": "Ida Voss",
        "deed": "you sank it",
        "settled": "",
        "notes": "Wet.",
    }
    arrived = {
        "hp": 1,
        "wounds": 1,
        "body": "-1",
        "mind": "frayed",
        "died": False,
        "joined": True,
        "pursuit": "To rest",
    }
    arrived |= {"mark": "reserve", "learns": "", "raises": ""}
    told = {
        "legs": legs,
        "scenes": {},
        "hardest": "body",
        "salvage": 1,
        "crew": {crew.sheets[0].name: arrived},
    }
    return record("wasteland", "wasteland-journey.yaml", told)(library)


def use_record(path, library):
    start = opened(library, None, None, None, path)
    list(start.kept.keeper.summary(start.kept.past))
    exported(library, start.with_crew(shaped(library, start.road, Wishes("1", legs=3))), "md", False, "a4")


# The text of a sound file, as YAML or JSON; what a user would do with it; and how many changes to try.
KINDS = {
    "new wasteland crew": (random_crew("wasteland"), use_crew, 30),
    "seasoned wasteland crew": (frozen("wasteland-crew.yaml"), use_crew, 30),
    "new dungeonpunk crew": (random_crew("dungeonpunk"), use_crew, 30),
    "seasoned dungeonpunk crew": (frozen("dungeonpunk-crew.yaml"), use_crew, 30),
    "wasteland road": (ready("first-steps"), use_journey, 20),
    "format 1 wasteland road": (frozen("wasteland-journey.yaml"), use_journey, 8),
    "wasteland deck": (ready("the-fifth-basket"), use_journey, 8),
    "dungeonpunk journey": (frozen("dungeonpunk-journey.yaml"), use_journey, 20),
    "pack.yaml": (lambda library: (ASHFALL / "pack.yaml").read_text(encoding="utf-8"), use_pack, 10),
    "wasteland record": (wasteland_record, use_record, 12),
    "dungeonpunk record": (
        record("dungeonpunk", "dungeonpunk-journey.yaml", {"legs": {1: {"result": "failed"}}}),
        use_record,
        12,
    ),
}


def places(node, above=()):
    """The keys that lead to each field and each item of a list, however deep."""
    if isinstance(node, dict | list):
        for key in node if isinstance(node, dict) else range(len(node)):
            yield (*above, key)
            yield from places(node[key], (*above, key))


def changed(node, place, value):
    key, copy = place[0], node.copy()
    if place[1:]:
        copy[key] = changed(node[key], place[1:], value)
    elif value is DROPPED:
        del copy[key]
    else:
        copy[key] = value
    return copy


def changes(document, rng, count):
    """Each value in each field, on any one of the cards or characters that have that field."""
    alike = defaultdict(list)
    for place in places(document):
        alike[tuple(key for key in place if isinstance(key, str)), isinstance(place[-1], int)].append(place)
    every = [(rng.choice(found), value) for found in alike.values() for value in VALUES]
    return rng.sample(every, min(int(os.environ.get("CHANGES", count)), len(every)))


def write(path, document):
    # JSON is YAML too, and quicker to write.
    path.write_text(json.dumps(document, ensure_ascii=False), encoding="utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_a_file_with_one_field_dropped_or_changed_is_accepted_or_refused(kind, library, tmp_path):
    text_of, use, count = KINDS[kind]
    document = yaml.load(text_of(library), getattr(yaml, "CBaseLoader", yaml.BaseLoader))
    path, refused, tracebacks = tmp_path / "changed.yaml", 0, []
    write(path, document)
    use(path, library)
    for place, value in changes(document, Random(kind), count):
        write(path, changed(document, place, value))
        try:
            use(path, library)
        except WandererError:
            refused += 1
        except Exception as error:
            tracebacks.append(f"{place} {'dropped' if value is DROPPED else repr(value)}: {error!r}")
    assert not tracebacks, "\n".join(tracebacks)
    assert refused
