import re
from pathlib import Path
from random import Random

import pytest
from msgspec import to_builtins
from msgspec.structs import replace

from wanderer.content.files import checked, document_text, read_document
from wanderer.engine.errors import BadFile, Refused
from wanderer.wasteland.components.character import Band
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.terms import (
    ATTRIBUTES,
    BARRED,
    FRAYED,
    GROUPS,
    SKILLS,
    STEADY,
    TRACKS,
    TRUSTED,
    WHOLE,
)
from wanderer.wasteland.creation.crew_file import CrewFile, crew_file, enlist
from wanderer.wasteland.creation.joining import rehearsal
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.creation.random_crew import random_crew
from wanderer.wasteland.rules.equipment import acquire, activate, everything, shed_overflow
from wanderer.wasteland.rules.hooks import ROLE_ABILITIES

LEGAL = {
    "name": "Ada",
    "bearing": "Hulk",
    "trade": "Farmhand",
    "scores": "{vigor: 13, deft: 9, acuity: 11, resolve: 7}",
    "skills": "[labor, endurance, survival]",
    "role": "forager",
    "abilities": "[Snares]",
    "gear": "[Water Filter, Frame Pack, Club, Bandages]",
}


def sheet(**changes):
    fields = {key: value for key, value in (LEGAL | changes).items() if value is not None}
    return "crew:\n  - " + "\n    ".join(f"{key}: {value}" for key, value in fields.items())


@pytest.fixture
def read(tmp_path, library):
    def read(text):
        path = tmp_path / "crew.yaml"
        path.write_text(text, encoding="utf-8")
        stage = rehearsal(library)
        enlist(stage, checked(read_document(path)[1], CrewFile, library, "crew.yaml"))
        return stage

    return read


def written(stage):
    return document_text("wasteland/crew", crew_file(stage))


def holdings(stage):
    state = stage.state
    return to_builtins([state.crew, state.storage, state.stores, state.salvage])


def test_a_sheet_becomes_the_character_that_the_rulebook_describes(read):
    state = read(sheet()).state
    [ada] = state.crew
    assert ada.scores == {"vigor": 14, "deft": 9, "acuity": 10, "resolve": 7}
    assert ada.tracks == {
        "body": Band(STEADY, STEADY, WHOLE),
        "mind": Band(STEADY, FRAYED, STEADY),
        "spirit": Band(),
    }
    assert (ada.hp, ada.energy, ada.abilities) == (6, 3, ["snares"])
    assert (ada.standings["settlements"], ada.standings["marauders"]) == (TRUSTED, BARRED)
    assert [owned.state for owned in ada.gear] == ["stowed", "equipped", "equipped", "stowed"]
    assert (ada.id, state.next_id, state.stores) == (0, 1, 0)


def test_the_fourth_item_for_the_pack_rides_in_storage(read):
    state = read(sheet(gear="[Water Filter, Road Book, Rope, Bandages]")).state
    assert (len(state.crew[0].gear), [owned.id for owned in state.storage]) == (3, ["bandages"])


def test_letter_case_ids_and_commas_make_no_difference(read):
    loose = sheet(
        bearing="HULK",
        trade="farmhand",
        scores="{Resolve: 7, Vigor: +13, DEFT: 9, Acuity: 11}",
        skills="Labor, ENDURANCE, survival",
        role="Forager",
        abilities="snares",
        gear="water-filter, frame_pack, CLUB, bandages",
    )
    assert holdings(read(loose)) == holdings(read(sheet()))


@pytest.mark.parametrize(
    ("changes", "rule"),
    [
        (
            {"scores": "{vigor: 14, deft: 8, acuity: 11, resolve: 7}"},
            "7 to 13 before the Bearing, and Vigor is 14",
        ),
        ({"scores": "{vigor: 13, deft: 10, acuity: 11, resolve: 6}"}, "Resolve is 6"),
        ({"scores": "{vigor: 13, deft: 10, acuity: 11, resolve: 7}"}, "add up to 41"),
        ({"scores": "{vigor: 10, deft: 10, acuity: 10, resolve: 10}"}, "weakness is compulsory"),
        ({"scores": "{vigor: 13}"}, "Add Deft, Acuity and Resolve"),
        ({"bearing": "Hulc"}, "Did you mean Hulk?"),
        (
            {"bearing": "{name: Ox, gains: [vigor, deft], costs: [resolve, mind floor]}"},
            "three gains and two costs",
        ),
        ({"bearing": "{name: Ox, gains: [vigor, deft, body floor], costs: [deft, resolve]}"}, "repeats deft"),
        ({"trade": "Pilot"}, 'no Trade called "Pilot"'),
        ({"skills": "[labor, endurance, lore]"}, "not Lore"),
        ({"skills": "[labor, endurance]"}, "takes 3 Skills, not 2"),
        ({"skills": "[labor, endurance, survival, rapport]"}, "takes 3 Skills, not 4"),
        ({"skills": "[labor, labor, survival]"}, "Labor is listed twice"),
        ({"skills": "[labor, endurance, survivl]"}, "Did you mean survival?"),
        ({"abilities": "[Picker]"}, "Picker is a Drifter's"),
        ({"abilities": "[Snares, Forage]"}, "one ability, not 2"),
        ({"abilities": "[Snore]"}, "Did you mean Snares?"),
        ({"friends": "keepers"}, "Only a Speaker"),
        ({"gear": "[Tent]"}, "Worth 3 at most, so no Tent (Worth 4)"),
        ({"gear": "[Pry Bar]"}, "Barred with Marauders"),
        ({"gear": "[Goat, Cook Kit]"}, "does not divide that way"),
        ({"gear": "[Rope, Club, Lantern, Bedroll, Bandages]"}, "four items, not 5"),
        ({"gear": "[{item: Crown, worth: 5}]"}, "comes from the lists"),
        ({"gear": "[Rop]"}, "Did you mean Rope?"),
        ({"gear": f"[{'Rope, ' * 501}]"}, "limit of 500"),
        ({"name": "A" * 41}, "1 to 40 characters"),
        ({"now": "{hp: 7}"}, "maximum for HP is 6"),
        ({"now": "{extra: {energy: -3}, energy: 0}"}, "at least 1"),
        ({"now": "{tracks: {body: {state: broken}}}"}, "stays in its band"),
        ({"now": "{tracks: {mind: {floor: sound}}}"}, "floor never passes"),
        ({"now": "{}", "gear": f"[{'{item: Rope, state: stowed}, ' * 4}]"}, "in 3 Slots"),
        (
            {"now": "{}", "gear": "[{item: Club, state: equipped}, {item: Bow, state: equipped}]"},
            "in the hands",
        ),
        ({"now": "{}", "gear": "[{item: Wagon, state: stowed}]"}, "Nobody can carry"),
    ],
)
def test_an_illegal_build_is_told_its_rule_and_no_other(read, changes, rule):
    with pytest.raises(BadFile) as refusal:
        read(sheet(**changes))
    [line] = str(refusal.value).splitlines()
    assert rule in line


def test_every_mistake_is_named_at_once(read):
    text = sheet(skills="[lore]", abilities="[Picker]", gear="[Rifle]") + "\n  - ada\nstorage: [Piano]"
    with pytest.raises(BadFile) as refusal:
        read(text)
    for words in ("not Lore", "not 1", "Drifter's", "no Rifle", "Two characters have this name", "Piano"):
        assert words in str(refusal.value)


@pytest.mark.parametrize("names", ["[]", "[A, B, C, D, E, F, G]"])
def test_a_crew_is_one_to_six(read, names):
    with pytest.raises(BadFile, match="1 to 6 characters"):
        read(f"crew: {names}")


def test_roles_that_are_left_out_are_spread_and_those_given_are_kept(read):
    def roles(crew):
        return [character.role for character in read(f"crew: [{crew}]").state.crew]

    assert roles("Wick") == roles("Juno")
    five = roles("Wick, Juno, Ada, Ben, Cy")
    assert len(set(five)) == 5
    assert roles(f"Wick, Juno, Ada, Ben, Cy, {{name: Di, role: {five[0]}}}") == [*five, five[0]]
    assert roles("Wick, {name: Juno, abilities: [Forage]}") == ["forager", "forager"]


def test_a_name_alone_always_gives_the_same_character(read):
    [alone] = read("crew: [Ada]").state.crew
    ben, among = read("crew:\n- Ben\n- {name: Ada, pursuit: To see the sea}").state.crew
    # Traits alone give way, so that no two in a crew sound alike.
    assert set(alone.traits) - set(among.traits) <= set(ben.traits)
    among.traits = alone.traits
    assert among.pursuit == "To see the sea"
    assert to_builtins(replace(among, id=0, pursuit=alone.pursuit)) == to_builtins(alone)


def test_any_part_of_a_legal_sheet_is_legal_and_is_kept(library):
    rng = Random(1)
    parts = {"bearing": "", "trade": "", "scores": {}} | dict.fromkeys(
        ("skills", "role", "abilities", "gear")
    )
    for seed in range(60):
        for whole in random_crew(library, str(seed), 3).sheets:
            left_out = {part: blank for part, blank in parts.items() if rng.random() < 0.5}
            crew, stage = CrewFile((replace(whole, **left_out),)), rehearsal(library)
            assert crew.problems(library) == [], crew
            enlist(stage, crew)
            [back] = crew_file(stage).sheets
            assert back.now is None, crew
            assert "skills" in left_out or set(whole.skills) <= set(back.skills)


def test_a_new_crew_is_written_as_plain_builds(read, library):
    own = "{name: Hulk, gains: [deft, mind floor, spirit floor], costs: [vigor, resolve]}"
    stage = read(sheet(name="""'<b>Jo & "Al"</b> | #x#'""", bearing=own) + "\n  - Żaneta\n  - '007'")
    enlist(stage, ready_crew(library, 3))
    assert "now:" not in written(stage)
    assert stage.state.crew[0].scores["deft"] == 10
    assert holdings(read(written(stage))) == holdings(stage)


@pytest.mark.parametrize("seed", range(25))
def test_a_worn_and_corrected_crew_reads_back_equal(read, library, seed):
    rng, stage = Random(seed), rehearsal(library)
    enlist(stage, random_crew(library, str(seed), seed % 6 + 1))
    stage.state.stores, stage.state.salvage = rng.randrange(50), rng.randrange(9)
    for id in rng.sample(sorted(all_items(library)), 12):
        acquire(stage, id)
    for owned in everything(stage):
        owned.broken = rng.random() < 0.2
        owned.patched = owned.broken and rng.random() < 0.3
        if rng.random() < 0.2:
            activate(owned)
    for c in stage.state.crew:
        shed_overflow(stage, c)
        c.scores[rng.choice(ATTRIBUTES)] += rng.choice((0, 0, -5, 9))
        c.skills = rng.sample(SKILLS, rng.randrange(7))
        c.abilities = rng.sample(ROLE_ABILITIES[c.role], rng.randint(1, 6))
        c.standings[rng.choice(GROUPS)] = rng.randrange(5)
        floor, state, ceiling = sorted(rng.choices(range(5), k=3))
        c.tracks[rng.choice(TRACKS)] = Band(state, floor, ceiling)
        c.marks, c.extra_hp, c.extra_energy, c.extra_wounds, c.extra_fatigue = rng.choices(range(3), k=5)
        c.hp, c.energy = rng.randint(0, c.max_hp), rng.randint(0, c.max_energy)
        c.wounds, c.fatigue = rng.randint(0, c.max_wounds), rng.randint(0, c.max_fatigue)
        c.favor_on = rng.choice(("resolution", "gradient"))
    owned = holdings(stage)
    acquire(stage, "wagon", lent=True)
    assert holdings(read(written(stage))) == owned


def test_a_bearing_or_trade_gone_from_the_tables_does_not_strand_a_crew(read):
    stage = read(sheet())
    stage.state.crew[0].bearing, stage.state.crew[0].trade = "Heron", "Pilot"
    assert holdings(read(written(stage))) == holdings(stage)


def test_an_item_gone_from_the_tables_is_written_as_a_thing_on_no_list(read):
    stage = read(sheet())
    acquire(stage, "accordion")
    assert "accordion" in [owned.name for owned in everything(read(written(stage)))]


def test_an_empty_crew_is_not_written(library):
    with pytest.raises(Refused, match="nobody"):
        crew_file(rehearsal(library))


def test_the_examples_in_the_manual_are_legal(read):
    page = (Path(__file__).parents[3] / "docs" / "crews.md").read_text(encoding="utf-8")
    new, veteran = (read(text).state for text in re.findall(r"```yaml\n(.*?)```", page, re.DOTALL))
    assert [character.name for character in new.crew] == ["Ada", "Ben", "Żaneta"]
    assert (veteran.crew[0].hp, veteran.crew[0].max_hp, veteran.stores) == (9, 11, 14)
