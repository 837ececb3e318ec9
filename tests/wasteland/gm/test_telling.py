"""What a Leg's screens say, and in what order."""

from msgspec.structs import replace

from tests.wasteland.gm.legs import FORD, MEETING, PASSAGE, RAFT, SITE, facing, pair
from tests.wasteland.support import LOSE, SHIPPED, WIN, Table, card, person
from wanderer.engine.ruleset import Command
from wanderer.wasteland.cards.card import Price, Tilt, Way
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.gm.journey.hardships import hardships_text
from wanderer.wasteland.rules.equipment import acquire
from wanderer.wasteland.rules.stores import break_item, break_transport
from wanderer.wasteland.view import passed_line


def test_a_price_paid_unasked_is_told_with_the_mishap():
    table = pair(card(ways=(Way("bridge", "Use the bridge", "Over.", style="slow"),)))
    text = table.throw(LOSE, LOSE).answer("bridge", "go").text
    assert text.index("It slips.") < text.index("It floats off.") < text.index("Over.")


def test_who_would_drop_is_said_once_and_in_one_pair_of_brackets():
    toil = Cost(fatigue_all=9)
    table = pair(card(ways=(replace(RAFT, cost=toil),), price=Price("Dig", toil, "Dug.", "No.")))
    assert table.question.options[0].detail.count("would drop") == 1
    assert "Dig (9 Fatigue each: " in table.answer("raft").question.prompt


def test_the_jobs_are_explained_once():
    table = pair(FORD).answer("raft", "back", "wade")
    assert len(table.said("lesson")) == 1


def test_steps_are_explained_and_one_down_gives_its_reason():
    table = facing(FORD, person(0, energy=0), asking=()).throw(WIN, WIN).answer("raft", "go").until(None)
    assert table.said("step")[-1].gist[1].endswith("(the strain of leading)")
    assert "1 Energy holds off a step" in table.run("end_leg", "average").said("lesson")[-1].text


def test_a_burden_is_not_put_as_the_only_way():
    assert pair(PASSAGE).question.prompt.endswith("Who takes that on? Or take another way.")


def test_enter_does_not_shut_the_door_for_a_find():
    table = Table(person(0), leg=replace(SITE, rooms=(replace(SITE.rooms[0], cost=Cost(days=1)),)))
    assert table.run("search_room").question.default == "shed"
    table = Table(person(0), leg=table.state.this_leg.card)
    table.state.this_journey.delay = table.state.this_journey.spare_days
    assert table.run("search_room").question.default == "leave"


def test_a_flat_score_is_named_before_it_is_taken():
    assert "flat 10" in Table(person(0), leg=SITE).run("search_room").question.hint
    assert "flat 10" in facing(MEETING, person(0)).question.hint


def test_the_last_leg_brings_no_word_of_the_road():
    table = pair(card(positive=Tilt("News.", gain=Gain(rumor=True)))).walked(*["passed"] * 7)
    table.throw(WIN, (12, 6)).answer("raft", "go")
    assert table.said("gradient")
    assert "News." not in table.text


def test_a_patch_on_breaking_down_lasts_through_the_next_leg():
    table = Table(person(0, abilities=["jury-rig"]), stop_at=("present_leg", "end_leg", "pay_rations"))
    table.game.run(Command("break", "", "", lambda stage, rest: break_transport(stage), True), "")
    assert table.answer("").state.stores == 19
    assert table.run("deal_leg").question is None
    assert table.run("deal_leg").question.key == "patch"


def test_several_cans_are_broken():
    stage = Table(person(0)).stage
    break_item(stage, acquire(stage, "water-cans"))
    assert stage.events[-1].text.startswith("The Water Cans are broken.")


def test_a_hardship_names_what_the_menus_name():
    table = Table(library=SHIPPED)
    terms = table.state.this_journey.terms
    assert "a Lead with Vigor or Deft" in hardships_text(table.stage, replace(terms, hardships=["body"]))
    assert "every Lead" in hardships_text(table.stage, replace(terms, hardships=["mind", "body", "spirit"]))


def test_the_status_line_counts_past_the_count():
    assert passed_line(Table().walked(*["passed"] * 6).state.this_journey) == "Passed 6 (5 needed)"
