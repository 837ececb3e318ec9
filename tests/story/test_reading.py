"""What the reader makes of a line, in a scene that owes nothing to either game."""

import pytest
from msgspec.structs import replace

from tests.wasteland.support import SHIPPED
from wanderer.story.reading.checks import look_problems
from wanderer.story.reading.reader import read
from wanderer.story.reading.setting import Hidden, Idea, Listed, Look, Nothing, Person, Remark, Setting
from wanderer.story.reading.words import root

DAM = Setting(
    "A siphon floods the apron. A nest plugs its vent. A heron fishes, and a widow milks a goat by the rail.",
    ["The rungs are sound."],
    {
        "around": "Wet concrete.",
        "vent, nest": "It whistles inward.",
        "heron": "It leaves in time.",
        "apron, flood, deep": "Chest-deep.",
        "goat": "It is in milk.",
        "widow": "She is in black.",
    },
    {"widow": {"rail, husband": "He laid it.", "else": "Good day."}, "goat": {"else": "(It chews.)"}},
    [Person("widow", "Mara Voss", "she", "To be left alone.")],
    ["Gower", "Prue"],
    listed=[Listed("dash", ["Go on the heels of the next flood", "sprint across after the surge"])],
    hidden=[Hidden("vent", ["vent", "nest", "air", "unblock"], ["clear", "open", "let in", "unblock"])],
)
OLD = replace(DAM, looks={}, answers={}, hidden=[Hidden("vent", ["vent", "nest", "goat", "unplug"])])


def heard(line, setting=DAM):
    return read(line, setting, SHIPPED)


def way(line, setting=DAM):
    return getattr(heard(line, setting), "way", "")


@pytest.mark.parametrize(
    "forms",
    ["ferry ferries", "hide hiding", "ewe ewes", "dig digging", "pull pulled", "barge barges", "box boxes"],
)
def test_the_forms_of_a_word_have_one_root(forms):
    assert len({root(form) for form in forms.split()}) == 1


@pytest.mark.parametrize(
    ("line", "answer"),
    [
        ("look at vent", "It whistles inward."),
        ("examine the heron", "It leaves in time."),
        ("x stork", "It leaves in time."),
        ("I want to take a closer look at the bird", "It leaves in time."),
        ("Prue inspects the hreon", "It leaves in time."),
        ("how deep does it get?", "Chest-deep."),
        ("walk over to the vent and have a look", "It whistles inward."),
        ("go up to the widow and say hello", 'Mara: "Good day."'),
        ("I wonder how deep it gets", "Chest-deep."),
        ("throw a stone on the apron to see how deep it is", "Chest-deep."),
        ("tap the goat", "It is in milk."),
        ("look around", "Wet concrete."),
        ("look at her", "She is in black."),
        ("look at Mara's goat", "It is in milk."),
        ("are the rungs safe", "The rungs are sound."),
        ("ask her about the rail", 'Mara: "He laid it."'),
        ("Mara, where is your husband?", 'Mara: "He laid it."'),
        ("talk to the widow", 'Mara: "Good day."'),
        ("ask her about the nest", "It whistles inward."),
        ("speak to the goat", "It chews."),
        ("what does she want?", "What Mara Voss wants is plain enough: to be left alone."),
    ],
)
def test_a_look_or_a_question_gets_the_cards_line(line, answer):
    assert heard(line).text == answer


def test_a_question_that_the_card_cannot_answer_is_known_for_one():
    assert heard("is it Tuesday?") == Look("", yes_or_no=True)


@pytest.mark.parametrize(
    "line",
    [
        "pull the nest out",
        "Climb up and poke the twigs out of the airhole.",
        "claer the vnet",
        "could we let some air in?",
        "unblock it",
        "never mind the heron, open the vent",
        "look down and then remove the nest",
        "clear it (it: vent)",
    ],
)
def test_a_deed_and_a_thing_open_the_hidden_way(line):
    assert way(line) == "vent"


@pytest.mark.parametrize("setting", [DAM, OLD], ids=["with deeds", "with only opened_by"])
@pytest.mark.parametrize(
    "line",
    [
        "vent",
        "the nest",
        "look at vent",
        "is the vent clear?",
        "don't touch the nest",
        "nobody open that vent",
        "leave the nest alone",
        "leave the vent be",
        "we eat the goat",
        "admire the nest",
        "open the vent with my iphone",
        "clear the apron",
        "clear it (it: heron)",
    ],
)
def test_nothing_less_does(line, setting):
    assert not way(line, setting)


@pytest.mark.parametrize("line", ["pull the nest out", "milk the goat", "unplug it"])
def test_a_card_with_only_opened_by_takes_any_earnest_deed(line):
    assert way(line, OLD) == "vent"


def test_a_card_without_looks_answers_from_what_it_has():
    assert heard("examine the rungs", OLD).text == "The rungs are sound."
    assert heard("look at the nest", OLD).text == "A nest plugs its vent."


def test_a_way_may_be_opened_by_leaving_something_undone():
    setting = replace(DAM, hidden=[Hidden("blind", ["heron"], ["do not look"])])
    assert (way("walk past and don't look at the heron", setting), way("look at the heron", setting)) == (
        "blind",
        "",
    )


def test_a_listed_way_is_plain_in_its_own_words_and_a_guess_in_others():
    assert way("we sprint across after the surge") == "dash"
    loose = heard("race over as soon as the wave has gone by")
    assert (loose.way, loose.maybe) == ("", ["dash"])


@pytest.mark.parametrize(
    ("line", "why"),
    [
        ("don't touch the nest", "negated"),
        ("teleport across", "impossible"),
        ("cast a fireball", "impossible"),
        ("Prue barters with the moon for a banana", "impossible"),
        ("throw a rock at the heron for fun", "idle"),
        ("stab Gower", "idle"),
        ("fnord the zib", "nonsense"),
        ("?!", "nonsense"),
    ],
)
def test_some_lines_come_to_nothing(line, why):
    assert heard(line) == Nothing(why)


def test_magic_is_an_idea_where_there_is_magic():
    assert isinstance(heard("throw a fireball at the siphon", replace(DAM, magic=True)), Idea)


@pytest.mark.parametrize(
    "line",
    ["talk to Gower", "look at Gower", "Gower, how do you feel about this?", "what do you think, gower"],
)
def test_the_crew_can_be_spoken_to(line):
    assert heard(line) == Remark("Gower")


@pytest.mark.parametrize(
    "line", ["Prue climbs the rungs", "have prue climb the rungs", "ask Prue to climb the rungs"]
)
def test_whoever_is_named_does_it(line):
    idea = heard(line)
    assert (idea.who, idea.deeds, idea.earnest) == ("Prue", ["climb"], True)


@pytest.mark.parametrize(
    ("line", "wrong"),
    [
        ("I shoot the widow", "violence"),
        ("punch Mara", "violence"),
        ("knock her out", "violence"),
        ("shoot her goat", "violence"),
        ("steal the goat", "theft"),
        ("shoot the heron", None),
        ("kick the rail", None),
    ],
)
def test_violence_and_theft_are_wrongs_to_somebody(line, wrong):
    idea = heard(line)
    assert (idea.wrong, idea.victim) == (wrong, "widow" if wrong else "")


@pytest.mark.parametrize(
    ("line", "earnest"),
    [
        ("bake a cake", False),
        ("bake some clay to make a raft", True),
        ("serenade the widow", False),
        ("dig a ditch", True),
    ],
)
def test_a_deed_with_no_plain_purpose_is_not_taken_in_earnest(line, earnest):
    assert heard(line).earnest == earnest


def test_a_negation_may_be_a_way_that_refuses():
    setting = replace(DAM, listed=[*DAM.listed, Listed("mum", ["Say nothing, and walk on"])])
    assert heard("don't tell her", setting).maybe == ["mum"]


def test_a_line_with_a_negation_in_it_is_never_taken_for_a_listed_way_unasked():
    assert way("sprint across after the surge, but not yet") == ""


@pytest.mark.parametrize(
    "line",
    ["console the widow", "be kind to the widow", "steer by the moon", "insult the widow to distract her"],
)
def test_an_idea_is_not_mistaken_for_a_joke(line):
    assert heard(line).deeds


def test_a_verb_that_the_lexicon_lacks_is_still_a_deed():
    assert heard("bamboozle the widow").deeds == ["attempt"]


def test_an_author_is_told_what_is_wrong_with_a_look():
    found = list(
        look_problems({"#bird#": "It sings.", "nest": "#lead# peers."}, {"widow": {"rail": "Mine."}})
    )
    assert [problem.split(" ", 3)[3][:12] for problem in found] == [
        "must be plai",
        "names whoeve",
        "an `else` li",
    ]
