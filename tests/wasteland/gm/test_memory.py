"""People and places that remember the crew."""

import pytest
from msgspec.structs import replace

from tests.wasteland.gm.legs import CAST, FARM, RAFT, pair
from tests.wasteland.support import LOSE, WIN, Pinned, Table, card, person
from wanderer.wasteland.cards.card import Revisit
from wanderer.wasteland.components.terms import NEUTRAL, WARY
from wanderer.wasteland.gm.journey.stops import hear_of
from wanderer.wasteland.rules.standing import standing

GRUDGE = card(
    id="grudge",
    after="wronged",
    situation="#person_full# of #where# bars the road. #person_they.capitalize# remembers that #deed#.",
    ways=(replace(RAFT, settles=True),),
)
THANKS = card(id="thanks", after="helped", situation="#person# has baked a pie.")


def remembered(way, lead=WIN, cards=(GRUDGE, THANKS)):
    library = Pinned([card(), *cards], road={"consequence": 1})
    table = pair(FARM, library=library).throw(WIN, lead).answer(way, "go").until(None)
    return table.run("end_leg", "average")


def heard_of_the_road(table):
    stops = table.state.this_journey.stops
    for stop in stops[1:]:
        hear_of(table.stage, stop)
    return [index for index, stop in enumerate(stops) if stop.deed is not None]


def met_again(table):
    """Skip to the Leg on which somebody comes back."""
    [index] = heard_of_the_road(table)
    assert index > 1
    table.walked(*["passed"] * index).state.leg = None
    table.state.legs_begun += 9
    return table.run("deal_leg")


@pytest.mark.parametrize(
    ("way", "lead", "feelings"),
    [
        ("sluice", WIN, ["wronged"]),
        ("sluice", LOSE, ["wronged"]),
        ("dig", WIN, ["helped"]),
        ("dig", LOSE, []),
    ],
)
def test_a_wrong_counts_however_it_goes_and_help_only_if_it_works(way, lead, feelings):
    assert [deed.feeling for deed in remembered(way, lead).state.world.deeds] == feelings


def test_wronging_somebody_weighs_on_spirit():
    table = pair(FARM).throw(WIN, WIN).answer("sluice", "go")
    assert (0, "spirit") in [(fall.who, fall.track) for fall in table.state.falls]


def test_the_wronged_come_back_by_name_and_can_be_squared():
    table = met_again(remembered("sluice"))
    assert (
        table.said("leg")[-1].text
        == "Ida Voss of Test Bend bars the road. She remembers that you drained her."
    )
    assert standing(table.stage, table.state.crew[1], "settlements") == NEUTRAL, "a grudge is one person's"
    assert "Owed: Ida Voss" in table.game.ruleset.recap(table.stage)
    table.throw(WIN, WIN).answer("raft", "go")
    assert table.checks[-1]["resolution_favor"] == -1
    assert standing(table.stage, table.state.crew[1], "settlements") == NEUTRAL
    assert "Owed" not in table.game.ruleset.recap(table.stage)


def test_the_helped_come_back_with_favor_and_the_gm_says_what_they_remember():
    table = met_again(remembered("dig"))
    assert table.said("leg")[-1].text == "Ida has baked a pie."
    assert table.said("memory")[-1].text == "Ida Voss of Test Bend remembers that you dug."
    assert table.throw(WIN, WIN).answer("raft", "go").checks[-1]["resolution_favor"] == 1


def test_a_card_written_to_follow_this_one_comes_first():
    sequels = [replace(GRUDGE, id=f"after-{id}", follows=id) for id in ("test-river", "elsewhere")]
    assert (
        met_again(remembered("sluice", cards=[GRUDGE, *sequels])).state.this_leg.card.id == "after-test-river"
    )


def test_a_consequence_agrees_with_the_country():
    table = remembered("sluice", cards=[replace(GRUDGE, seasons=("winter",))])
    assert heard_of_the_road(table) == []


def test_being_seen_to_botch_a_wrong_costs_the_lead_standing():
    crew = remembered("sluice", LOSE).state.crew
    assert [character.standings["settlements"] for character in crew] == [WARY, NEUTRAL]


@pytest.mark.parametrize(("done", "situation"), [(["solved"], "Ida has water."), ([], "Ida is packing.")])
def test_a_settlement_is_revisited_and_has_changed(done, situation):
    town = card(
        id="town",
        kind="waypoint",
        place="",
        groups=("settlements",),
        cast={"farmer": replace(CAST["farmer"], name="")},
        revisit=Revisit("#farmer# has water.", "#farmer# is packing."),
        asks={"farmer": {"else": "The well is dry."}},
    )
    library = Pinned([card(), town], road={"revisit": 1})
    table = Table(person(), leg=replace(town, place="Testwell", cast=CAST), library=library)
    table.state.this_leg.verdict, table.state.this_leg.done = "passed", done
    table.run("end_leg", "average").state.leg = None
    table.state.offers = [table.state.this_journey.terms]
    journey = table.run("open_journey", 0, 0).state.this_journey
    [again] = hear_of(table.stage, next(stop for stop in journey.stops if stop.haven))
    assert (again.place, again.situation) == ("Testwell", situation)
    assert again.id != town.id
    assert not again.asks
