import re

import pytest
from msgspec.structs import replace

from tests.benchmarks.voices import GENDERED, crew_for, listen, write_blind
from tests.stories import campaign
from tests.wasteland.support import LOSE, SHIPPED, WIN, Table, bands, card, person
from wanderer.engine.errors import Refused
from wanderer.engine.questions import Aside
from wanderer.story.proofreading import texts
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.talk import Talk
from wanderer.wasteland.cards.voice import all_voices
from wanderer.wasteland.components.traits import all_traits
from wanderer.wasteland.gm.talk.moments import at_days_end, before_way

TALK = (
    Talk("gentle", "Not the nets.", urges="raft"),
    Talk("blunt", "Nets mend.", urges="wade"),
    Talk("gentle", "Oh, #lead#.", after="wade"),
    Talk("gentle", "All for nothing.", failed="wade"),
)


def river(talk=()):
    wade, raft = card().ways
    wade = replace(wade, wrongs="netter", toll="Ansa loses the nets", deed="you tore the nets")
    return card(ways=(wade, raft), cast={"netter": Part(name="Ansa Voss", pronoun="she")}, talk=talk)


def pair(talk=(), **ada):
    return Table(person(0, traits=["gentle"], **ada), person(1, traits=["blunt"]), leg=river(talk))


def until_somebody_speaks(table, moment=before_way, legs=40):
    """Whether they speak on one Leg is a lot, so the same card is tried on several."""
    table.stage.events = []
    while not table.stage.events and table.state.legs_begun < legs:
        table.state.legs_begun += 1
        table.state.world.note("test-river")
        moment(table.stage)
    return [event.text for event in table.stage.events]


def reply(table, line):
    with pytest.raises(Aside) as aside:
        table.answer(line)
    return [event.text for event in aside.value.events]


def voice_has(trait, occasion, said):
    lines = all_voices(SHIPPED)[trait].lines(occasion)
    patterns = (".+".join(map(re.escape, re.split(r"#\w+#", line.text))) for line in lines)
    return any(re.fullmatch(f'.+: "{pattern}"', said) for pattern in patterns)


def test_two_take_opposite_sides_before_somebody_pays():
    ada, ben = sorted(until_somebody_speaks(pair()))
    assert ada.startswith("Ada: ") and voice_has("gentle", "argue", ada)
    assert ben.startswith("Ben: ") and voice_has("blunt", "argue", ben)


def test_a_cards_own_lines_come_first_and_in_its_order_and_only_once():
    table = pair(TALK)
    assert until_somebody_speaks(table) == ['Ada: "Not the nets."', 'Ben: "Nets mend."']
    assert all(
        voice_has("gentle", "argue", s) or voice_has("blunt", "argue", s)
        for s in until_somebody_speaks(table)
    )


def test_on_a_sagas_leg_only_its_own_lines_are_said():
    table = Table(
        person(0, traits=["gentle"]), person(1, traits=["blunt"]), leg=replace(river(TALK), thread="a-saga")
    )
    table.state.saga = "a-saga"
    assert until_somebody_speaks(table) == ['Ada: "Not the nets."', 'Ben: "Nets mend."']
    assert until_somebody_speaks(table) == []


@pytest.mark.parametrize(("throw", "said"), [(WIN, 'Ada: "Oh, Ben."'), (LOSE, 'Ada: "All for nothing."')])
def test_what_is_said_afterward_follows_the_result(throw, said):
    table = pair(TALK, scores=(7, 7, 7, 7))
    table.run("choose_way").throw(WIN, throw).answer("wade").until(None)
    assert [event.text for event in table.said("speech")] == [said]


def test_the_lead_does_not_speak_of_the_lead():
    table = pair(TALK, scores=(13, 13, 13, 13))
    table.run("choose_way").throw(WIN, WIN).answer("wade").until(None)
    assert "Oh, Ada" not in table.text


def test_somebody_who_argued_has_a_last_word():
    table = pair()
    until_somebody_speaks(table)
    table.run("choose_way").throw(WIN, WIN).answer("wade").until(None)
    [said] = [event.text for event in table.said("speech")]
    assert voice_has("gentle", "wronged", said) or voice_has("blunt", "wronged", said)


@pytest.mark.parametrize("ada", [{"hp": 0}, {"tracks": bands(mind="broken broken sound")}])
def test_the_downed_and_the_broken_do_not_argue(ada):
    table = pair(TALK)
    table.state.crew[0] = replace(table.state.crew[0], **ada)
    assert until_somebody_speaks(table) == ['Ben: "Nets mend."']


@pytest.mark.parametrize("state", ["frayed", "broken"])
def test_the_worn_sound_it(state):
    [said] = until_somebody_speaks(pair(tracks=bands(body=f"broken {state} sound")), at_days_end)
    assert voice_has("gentle", state, said)


def test_a_lone_character_takes_both_sides_with_the_mule():
    table = Table(person(0, traits=["gentle", "blunt"]), leg=river(TALK))
    assert until_somebody_speaks(table) == [
        'Ada, to the mule: "Not the nets."',
        'Ada, for the mule: "Nets mend."',
    ]


def test_talk_can_be_turned_off_and_on():
    table = pair(TALK)
    table.command("set talk off")
    assert until_somebody_speaks(table) == []
    with pytest.raises(Refused, match="on or off"):
        table.command("set talk loud")
    table.command("set talk on")
    assert until_somebody_speaks(table, legs=80)


def test_being_spoken_to_gets_an_answer_about_the_card_and_changes_nothing():
    table = pair(TALK[:1]).run("choose_way")
    before = table.game.snapshot()
    assert reply(table, "Ada, what do you think?") == ['Ada: "Not the nets."']
    assert voice_has("blunt", "advises", *reply(table, "Ben, what should we do?"))
    assert voice_has("blunt", "answers", *reply(table, "Ben, how are you?"))
    assert reply(table, "Ben, tell me about yourself")[0].startswith("Ben: ")
    assert table.game.snapshot() == before


def test_talk_that_names_no_way_or_trait_is_reported():
    talk = (Talk("gentel", "Oh."), Talk("sly", "Hm.", after="wad"), Talk("sly", "No.", "wade", "raft"))
    problems = " ".join(card(talk=talk).problems(SHIPPED))
    assert all(part in problems for part in ("Did you mean gentle?", "Did you mean wade?", "only one of"))


def test_every_trait_has_lines_for_every_occasion_and_none_guesses_at_a_pronoun():
    voices = all_voices(SHIPPED)
    assert len(voices) >= 12 and voices.keys() == all_traits(SHIPPED).keys()
    for voice in voices.values():
        assert voice.problems(SHIPPED) == []
        assert all(voice.lines(occasion) for occasion in voice.__struct_fields__[1:]), voice.id
        about_the_crew = " ".join(text for text in texts(voice) if re.search("#(lead|mate)#", text))
        assert GENDERED.isdisjoint(re.findall(r"\w+", about_the_crew.casefold())), voice.id


@pytest.mark.parametrize("seed", [0, 1, 3, 11])
def test_over_two_journeys_everybody_speaks_and_nobody_out_of_turn(seed):
    heard = listen(SHIPPED, seed, crew_for(SHIPPED, seed), journeys=2)
    assert heard.faults == []
    assert 0.5 < heard.counts["speech"] / heard.counts["leg"] < 1.5


def test_the_blind_dialogue_names_nobody_and_the_key_names_everybody(tmp_path):
    write_blind(SHIPPED, 0, tmp_path)
    dialogue, key = ((tmp_path / f"{name}.txt").read_text("utf-8") for name in ("dialogue", "key"))
    assert dialogue.count("\n") == key.count("\n")
    assert all(name in key and name not in dialogue for name in ("Juno", "Gower", "Prue", "Cosmo"))


def test_nobody_speaks_of_a_waypoints_problem_before_it_is_told():
    _, events = campaign(4)
    at_the_gate, spoken = False, []
    for event in events:
        if event.type in ("leg", "waypoint", "verdict"):
            at_the_gate = event.data.get("kind") == "waypoint"
        spoken += [event.text] * (at_the_gate and event.type == "speech")
    assert spoken == []
