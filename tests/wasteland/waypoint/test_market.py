from contextlib import suppress
from random import Random

import pytest

from tests.random_play import check_reload, random_line
from tests.wasteland.support import LIBRARY, Table, person
from tests.wasteland.waypoint.town import gate, held, inside, offered, standing_with, told
from wanderer.engine.errors import Refused
from wanderer.story.proofreading import flaws
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.terms import BARRED, GROUPS, KNOWN, NEUTRAL, TRUSTED, WARY
from wanderer.wasteland.creation.crew_file import crew_file, enlist
from wanderer.wasteland.gm.waypoint.offers import purse, worth_of
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.trading import price

ITEMS = all_items(LIBRARY)
ARMS = ["club", "spear", "riot-plate", "rifle", "repeating-rifle"]


def at_stall(item, *crew, **setup):
    return inside(*crew, stock=[item], **setup).answer("trade", item)


def test_prices_at_each_standing():
    assert [price(3, trust) for trust in (TRUSTED, KNOWN, NEUTRAL, WARY)] == [2, 3, 4, 5]
    assert price(1, TRUSTED) == 1


@pytest.mark.parametrize(
    ("trust", "prices"),
    [(TRUSTED, [1, 1, 2, 3, 4]), (KNOWN, [1, 2, 3, 4]), (NEUTRAL, [2, 3, 4]), (WARY, [3]), (BARRED, [])],
)
def test_standing_limits_what_is_on_offer(trust, prices):
    ada = person()
    ada.standings["holdfasts"] = trust
    table = inside(ada, stock=ARMS).answer("trade")
    assert [option.facts.price for option in table.question.options if option.facts] == prices


def test_each_group_present_has_three_things_from_cheap_to_dear():
    stock = [ITEMS[id] for id in inside().state.visit.stock]
    assert [item.group for item in stock] == ["settlements"] * 3 + ["holdfasts"] * 3
    assert stock[0].worth < stock[1].worth <= stock[2].worth


def test_a_deal_takes_the_suggested_offer_and_empties_the_shelf():
    table = at_stall("spear", salvage=1, gear=["rope", "rope"])
    assert offered(table)["accept"].label == "Offer 1 salvage and 6 Stores"
    table.answer("")
    assert (held(table), table.state.stores) == (["rope", "rope", "spear"], 14)
    assert table.said("trade")[0].data == {"got": "the Spear", "gave": "1 salvage and 6 Stores", "price": 3}
    assert "spear" not in offered(table)


def test_the_suggestion_spares_food_that_the_road_needs():
    table = at_stall("club", stores=3, gear=["rope", "rope", "notebook", "tent"]).answer("")
    assert (table.state.stores, len(held(table))) == (3, 3)
    assert "tent" in held(table)


@pytest.mark.parametrize(
    "line",
    ["long knife, 1 salvage, 3 stores", "3 Stores and the KNIFE + salvage 1", "long-knife 1 worth 3stores"],
)
def test_an_offer_can_be_retyped(line):
    table = at_stall("spear", salvage=4, gear=["long-knife"]).answer(line)
    assert (held(table), table.state.salvage, table.state.stores) == (["spear"], 3, 17)


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("rope", "comes to 1 Worth"),
        ("rope rope rope", "no other Rope"),
        ("10 stores", "3 at a time"),
        ("21 stores", "can hold 18 Stores"),
        ("3 salvage", "can hold no salvage"),
        ("salvage", "Give a number"),
        ("wagon", "only lent"),
        ("roap", "Did you mean Rope"),
        ("?", "comes to 0 Worth"),
    ],
)
def test_a_bad_offer_is_refused_with_its_reason(line, reason):
    with pytest.raises(Refused, match=reason):
        at_stall("spear", gear=["rope"]).answer(line)


def test_nothing_bought_in_a_visit_can_be_offered_in_it():
    table = inside(standing_with(TRUSTED), stock=ARMS, salvage=4, stores=0).answer("food")
    table.answer("trade", "rifle", "accept", "club")
    for line, reason in [("rifle", "bought the Rifle here"), ("3 stores", "bought here")]:
        with pytest.raises(Refused, match=reason):
            table.answer(line)


def test_asking_for_what_is_not_sold_says_why():
    table = inside(stock=ARMS).answer("trade")
    for line, reason in [("rifle", "will not sell"), ("bow", "have no Bow"), ("radio", "No Keepers")]:
        with pytest.raises(Refused, match=reason):
            table.answer(line)


def test_trading_up_from_a_cart_spills_nothing():
    trusted = standing_with(TRUSTED)
    table = at_stall("wagon", trusted, transport=(), gear=["handcart"], stores=18, groups=("convoys",))
    table.answer("handcart")
    assert (held(table), table.state.stores) == (["wagon"], 18)


@pytest.mark.parametrize(("faces", "asked"), [([2, 9, 3], 1), ([2, 8, 3], 2)])
def test_haggling_has_favor_from_standing_and_is_tried_once(faces, asked):
    table = at_stall("spear", standing_with(KNOWN), salvage=5).answer("haggle", faces=faces)
    assert list(offered(table)) == ["accept", "back"]
    with pytest.raises(Refused, match="No talking"):
        table.answer("haggle")
    assert table.answer("accept").state.salvage == 5 - asked


def test_haggling_may_take_the_score_less_fatigue_but_not_at_disfavor():
    for fatigue, left in [(0, 3), (1, 2)]:
        ada = person(scores=(10, 10, 10, 12), fatigue=fatigue)
        assert at_stall("spear", ada, salvage=5).answer("score", "accept").state.salvage == left
    ada.standings["holdfasts"] = WARY
    assert "score" not in offered(at_stall("club", ada))


def test_last_word_betters_one_trade_and_is_not_spent_on_a_deal_turned_down():
    table = inside(person(abilities=["last-word"]), stock=ARMS, salvage=9).answer("trade")
    table.answer("spear", "press", "back", "spear", "press", "accept", "club")
    assert table.state.salvage == 7
    assert "press" not in offered(table)


def test_known_hands_betters_prices_with_tenders():
    mender = person(abilities=["known-hands"])
    table = inside(mender, groups=("tenders",), stock=["prosthetic"]).answer("trade")
    assert offered(table)["prosthetic"].facts.price == 4


def test_a_password_is_one_trade_as_trusted_even_for_the_barred():
    ada = person()
    ada.standings["marauders"] = BARRED
    table = inside(ada, salvage=2, gear=["password"]).answer("trade", "spend-password", "patched-mail")
    with pytest.raises(Refused):
        table.answer("password")
    table.answer("accept")
    assert (held(table), table.state.salvage) == (["patched-mail"], 0)


def test_a_fixer_gets_anything_and_remembers_the_debt():
    table = inside(gear=["fixers-favor"]).answer("trade", "spend-fixers-favor", "compass")
    (deed,) = table.state.world.deeds
    group = table.state.world.entities[deed.whom].facts["group"]
    assert (held(table), group, deed.feeling, deed.owed) == (["compass"], "marauders", "promised", True)
    assert "Compass" in deed.text


@pytest.mark.parametrize("name", ['<b>Jo & "Al"</b> | #x#', "Żaneta's fiddle"])
def test_a_thing_on_no_list_is_priced_and_survives_a_save_and_a_crew_file(name):
    table = inside(salvage=9).answer("trade", "other", f"a {name}", "holdfasts", "scarce", "accept")
    assert table.state.salvage == 5
    table.game.restore(table.game.snapshot())
    assert name in table.command("gear")
    assert name in told(table)
    written, other = crew_file(table.stage), Table(transport=())
    other.state.crew = []
    enlist(other.stage, written)
    (item,) = [item_of(other.stage, owned) for owned in everything(other.stage)]
    assert (item.name, item.group, item.worth) == (name, "holdfasts", 3)


def test_the_gm_proposes_who_has_an_unlisted_thing_and_standing_still_limits_it():
    table = inside(salvage=9).answer("trade", "other", "rifle sling")
    assert table.question.default == "holdfasts"
    assert table.answer("").question.default == "rare"
    assert "will not sell you the rifle sling" in told(table.answer(""))
    assert "no Keepers in Testwell" in told(table.answer("other", "atlas", "keepers"))
    assert "The bell stays rung." in told(table.answer("other", "a bell rope"))
    with pytest.raises(Refused, match="Holdfasts list"):
        table.answer("other", "the rifle")
    table.answer("flag", "", "", "accept", "other", "drum", "")
    assert held(table) == ["unlisted-flag"]


def test_a_trade_can_be_undone_and_haggled_with_real_dice():
    table = at_stall("spear", salvage=5)
    table.stage.manual = True
    table.answer("haggle")
    check_reload(table.game, LIBRARY, 0)
    table.answer("9 3", "accept")
    assert table.state.salvage == 3
    table.game.undo()
    assert (table.state.salvage, held(table), table.question.key) == (5, [], "offer")


def wealth(table):
    """In thirds of a Worth, so that a Store is 1."""
    goods = sum(item_of(table.stage, owned).worth for owned in everything(table.stage))
    return 3 * (goods + table.state.salvage + table.state.visit.credit) + table.state.stores


def test_no_loop_of_trades_gains():
    """Each deal shrinks what can be offered by its price, and gains at most the Trusted discount."""
    deals = 0
    for seed in range(40):
        rng = Random(seed)
        crew = [standing_with(rng.choice([NEUTRAL, KNOWN, TRUSTED, TRUSTED]), 0, abilities=["last-word"])]
        gear = rng.sample([id for id in ITEMS if not ITEMS[id].favor_owed], 5) + ["password"] * (seed % 2)
        groups = tuple(rng.sample(GROUPS, 3))
        table = gate(*crew, salvage=rng.randrange(12), stores=rng.randrange(25), gear=gear, groups=groups)
        table.run("reach_waypoint")
        for turn in range(90):
            if table.state.visit is None:
                break
            question, means, had = table.question, worth_of(purse(table.stage)), wealth(table)
            line = random_line(question, rng)
            if question.key == "waypoint":
                line = rng.choice([id for id in offered(table) if id in ("food", "trade")] or ["leave"])
            elif question.key == "unlisted":
                line = f"fiddle {turn}"
            elif question.key == "offer" and "accept" in offered(table) and rng.random() < 0.4:
                line = "accept"
            table.events = []
            with suppress(Refused):
                table.answer(line)
            assert [flaw for event in table.events for flaw in flaws(event.text)] == []
            for deal in table.said("trade"):
                deals += 1
                left = worth_of(purse(table.stage))
                if question.key == "fixer":
                    # The favor may have been bought here, and so was never in the purse.
                    assert left <= means, seed
                else:
                    assert left <= means - deal.data["price"] < means, seed
                assert wealth(table) <= had + 3, seed
            if table.state.visit and not table.said("trade") and not table.said("check"):
                assert wealth(table) == had, seed
    assert deals > 120
