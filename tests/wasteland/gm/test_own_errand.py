import pytest

from tests.wasteland.support import SHIPPED
from wanderer.engine.chance import stream
from wanderer.engine.game import Game
from wanderer.engine.ruleset import Setup
from wanderer.simulate.wasteland.policies import POLICIES
from wanderer.story.retelling import as_the_gm_says
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.creation.pregens import ready_crew
from wanderer.wasteland.gm.journey.commissions import draw_commissions
from wanderer.wasteland.gm.journey.country import country_of
from wanderer.wasteland.gm.journey.own_errand import (
    likely_shape,
    shapes,
    subject_of,
    who_waits,
)
from wanderer.wasteland.gm.journey.routes import halfway
from wanderer.wasteland.ruleset import RULESET
from wanderer.wasteland.settings import gm_rules

GOALS = [
    ("Bring medicine to my sister", "carry", "the medicine"),
    ("deliver a letter to the mayor of Low Ford", "carry", "the letter"),
    ("I want to take my father's ashes to the sea", "carry", "your father's ashes"),
    ("get the serum to the children before it spoils", "carry", "the serum"),
    ("Return the ring I stole", "carry", "the ring you stole"),
    ("sell forty wheels of cheese", "carry", "the forty wheels of cheese"),
    ("find my brother Tom", "find", "your brother Tom"),
    ("We're looking for clean water", "find", "the clean water"),
    ("a cure for the fever", "find", "the cure"),
    ("My daughter.", "find", "your daughter"),
    ("rescue Ana from the slavers", "find", "Ana"),
    ("get my daughter back", "find", "your daughter"),
    ("track down the man who burned our farm", "find", "the man who burned your farm"),
    ("see the ocean one last time", "find", "the ocean"),
    ("find out what happened to my mother", "find", "your mother"),
    ("my mother is dying and I need to see her", "find", "your mother"),
    ("start a new life", "find", "what was lost"),
    ("...", "find", "what was lost"),
    ("take my grandmother home", "escort", "your grandmother"),
    ("get Dr. Okafor safely to the coast", "escort", "Dr. Okafor"),
    ("escort a pregnant woman across the flats", "escort", "the pregnant woman"),
    ("bring my brother Tom home", "escort", "your brother Tom"),
    ("warn them about the dam", "warn", "the dam"),
    ("Warn the town that raiders are coming!", "warn", "the raiders"),
    ("bring word of the plague", "warn", "the plague"),
    ("save the town from the flood", "warn", "the flood"),
    ("warn my sister", "warn", "the danger"),
    ("pay off my debt", "settle", "your debt"),
    ("take revenge on the Red Hand", "settle", "the Red Hand"),
    ("make peace with my brother", "settle", "the old business"),
    ("apologize to Mara for the fire", "settle", "the fire"),
    ("take back our farm", "settle", "your farm"),
]


@pytest.mark.parametrize(("goal", "shape", "subject"), GOALS)
def test_the_shape_and_subject_are_guessed(goal, shape, subject):
    id = likely_shape(SHIPPED, goal)
    assert (id, as_the_gm_says(subject_of(goal, shapes(SHIPPED)[id]))) == (f"own-{shape}", subject)


def test_whoever_it_is_for_is_taken_to_be_waiting():
    assert who_waits(SHIPPED, "Bring medicine to my sister") == "my sister"
    assert who_waits(SHIPPED, "take my grandmother to my farm") == ""
    assert who_waits(SHIPPED, "find out what happened to my mother") == ""


@pytest.mark.parametrize("shape", ["carry", "escort", "find", "warn", "settle"])
def test_a_whole_errand_keeps_the_players_words_as_text(shape):
    goal, waiting, what = "do #origin# {x} <b>", "Ida #lead# {0}", "the #who# {x} #destination#"
    typed = {"goal": goal, "waiting": waiting, "errand_shape": f"own-{shape}", "errand_subject": what}
    game, rng = Game(RULESET, SHIPPED), stream(shape, "policy")
    events = game.begin(shape, Setup(ready_crew(SHIPPED, 4), saga="none"))
    while not game.stage.state.chapters:
        events += game.answer(typed.get(game.question.key) or POLICIES["sensible"](game.question, rng))

    brief = next(event.text for event in events if event.type == "journey")
    assert goal in brief and waiting in brief
    scenes = [e for e in events if e.type == "interlude" and e.data["id"].startswith(f"own-{shape}/")]
    assert [scene.data["role"] for scene in scenes] == ["errand", "errand", "arrival"]
    assert what in scenes[-1].text
    assert what in events[[event.type for event in events].index("arrival") + 1].text
    assert goal in events[[event.type for event in events].index("arrival") + 2].text
    rest = "\n".join(event.text for event in events)
    for words in (goal, waiting, what):
        rest = rest.replace(words, "")
    assert "#" not in rest


def sent_off(goal, saga="none"):
    """`goal` is given the country, and the town that the GM had in mind."""
    game = Game(RULESET, SHIPPED)
    game.begin("towns", Setup(ready_crew(SHIPPED, 4), saga=saga))
    [terms] = draw_commissions(game.stage, dict(list(gm_rules(SHIPPED).between.jobs.items())[:1]))
    events, asked = game.answer(goal(country_of(game.stage), terms.route[-1])), []
    while not game.stage.state.journey:
        asked.append(game.question)
        events += game.answer("")
    state = game.stage.state
    return state.journey.terms, state.country, next(e.text for e in events if e.type == "journey"), asked


@pytest.mark.parametrize("words", ["take a millstone to the widow at {}", "warn {} about the dam"])
@pytest.mark.parametrize("case", [str, str.lower])
def test_an_errand_goes_to_the_town_that_it_names(words, case):
    wanted = []

    def goal(country, end):
        wanted.append(next(t.name for n, t in enumerate(country.towns) if n not in (end, country.here)))
        return words.format(case(wanted[0]))

    terms, country, brief, _ = sent_off(goal)
    assert terms.destination == country.towns[terms.route[-1]].name == wanted[0]
    assert wanted[0] in brief.replace(terms.pursuit.goal, "")
    assert terms.region == country.towns[halfway(terms.route)].region


def test_a_town_that_is_not_on_the_map_is_put_there():
    terms, country, _, _ = sent_off(lambda *_: "find my brother in Port Ellen")
    assert terms.destination == country.towns[terms.route[-1]].name == "Port Ellen"


def test_where_something_is_from_is_not_where_it_is_going():
    def goal(country, end):
        return f"deliver a letter from {country.towns[country.far if country.far != end else end - 1].name}"

    assert sent_off(goal)[0].route == sent_off(lambda *_: "deliver a letter")[0].route


def test_the_player_is_told_that_a_saga_keeps_its_last_town():
    saga = next(id for id, thread in all_threads(SHIPPED).items() if thread.role == "saga")
    terms, country, _, asked = sent_off(lambda c, _: f"walk to {c.towns[c.far].name}", saga)
    assert terms.route[-1] != country.far
    assert f"cannot go to {country.towns[country.far].name}" in asked[0].prompt
