import random
from itertools import pairwise
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from wanderer.content import english
from wanderer.content.grammar import Expander, Stuck
from wanderer.content.markup import escaped
from wanderer.content.table import Table
from wanderer.engine.words import harmless

MARKUP = st.lists(
    st.sampled_from([*"#[]\\,:.() ab", "POP", ".s", ".replace(", "[a:", "#a#"]), max_size=14
).map("".join)


class Rules:
    def __init__(self, **rules):
        self.tables = {name: Table(name, rows, varied=True) for name, rows in rules.items()}

    def find(self, name, prefix=""):
        return self.tables.get(name)

    def names(self):
        return self.tables


def expand(text, values=None, seed=0, **rules):
    return Expander(Rules(**rules), Random(seed), values).result(text)


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("gain [2] Hope, #h#", "gain [2] Hope, own"),
        ("[see #h#]", "[see own]"),
        ("#[h:lent]say# #h#", "lent! own"),
        ("[h:one][h:two]#h# [h:POP]#h# [h:POP][h:POP]#h#", "two one own"),
        ("[t:at 10:30]#t#", "at 10:30"),
        ("[t:]<#t.capitalize##t.s##t.a##t.ed#>", "<>"),
        ("[#setup#]#hero#", "Ada"),
        ("#[#setup#]hero# #hero#", "Ada Ada"),
        (r"[t:\#1\, \[x\]]#t#", "#1, [x]"),
        (r"\#h\# \\ C:\dir", "#h# \\ C:\\dir"),
        ("Room #3 and #4, #h#", "Room #3 and #4, own"),
        ("[t:#h.replace(o,d)#]#t#", "dwn"),
        ("#h.uppercase.inQuotes#", '"OWN"'),
        ("#lost.or(a stand-in)# #h.or(no)#", "a stand-in own"),
        ("#3d1+2#", "5"),
        ("#(2d1+6)*5# #(see)#", "40 #(see)#"),
        ("[he/she:she][1st:a]#he/she# #1st# [10:30] [at 10:30]", "she a [10:30] [at 10:30]"),
        ("#h.times(2)# #h.times(1d1+2).uppercase#", "own, own OWN, OWN, OWN"),
    ],
)
def test_reading(text, said):
    assert expand(text, h=["own"], say=["#h#!"], setup=["[hero:Ada]"]) == said


def test_a_push_of_several_rules_chooses_among_them():
    assert {expand("[t:a,b]#t#", seed=seed) for seed in range(20)} == {"a", "b"}


@pytest.mark.parametrize("name", ["#x#", "[a:b]", '<b>Jo & "Al"</b> | #x#', "a,b:c\\", "Żaneta"])
def test_values_stay_text_even_through_a_push(name):
    assert expand("#who# [kept:#who#]#kept#", {"who": name}, x=["no"]) == f"{name} {name}"


def test_values_take_modifiers_and_a_slot_keeps_its_spelling():
    assert expand("#a.a.capitalize# #who.uppercase#", {"a": "owl #1", "who": "#who#"}) == "An owl #1 #who#"


def test_no_word_comes_twice_running():
    words = expand("#w# " * 60, w=["a", "b", "c"]).split()
    assert all(one != two for one, two in pairwise(words)) and len(set(words)) == 3


def test_only_the_given_generator_is_used(library):
    before = random.getstate()
    first = library.expand("#stranger# of #settlement#", Random(5))
    library.expand("#stranger#", Random(6))
    assert library.expand("#stranger# of #settlement#", Random(5)) == first
    assert random.getstate() == before


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("#outer#", "no table or rule called animl. Did you mean animal?"),
        ("#animal.capitalise#", "Did you mean .capitalize?"),
        ("#animal.replace(a)#", "two words"),
        ("#loop#", "depth limit of 50"),
        ("#pushing#", "depth limit"),
        ("#double0#", "work limit"),
        ("#long##long##long#", "output limit"),
        ("#long.replace(x,xxxxxxxx)#", "limit of 20,000"),
        ("#animal.times(999999999)#", "work limit"),
        ("#animal.times(few)#", "not a number of times"),
        ("#2000d6#", "limit of 1,000 dice"),
        ("[a:" * 30 + "]" * 30, "limit of 20"),
    ],
)
def test_refusals(text, message):
    doubling = {f"double{n}": [f"#double{n + 1}#" * 2] for n in range(22)} | {"double22": [""]}
    rules = {"outer": ["#animl#"], "animal": ["ox"], "loop": ["#loop#"], "pushing": ["[x:#pushing#]"]}
    with pytest.raises(Stuck) as error:
        expand(text, long=["x" * 9000], **rules, **doubling)
    assert message in str(error.value)


@settings(derandomize=True, max_examples=400, deadline=None, database=None)
@given(MARKUP)
def test_any_markup_gives_safe_text_or_a_message(text):
    try:
        said = expand(text, a=["x"], b=["y, z"])
    except Stuck as error:
        said = str(error)
    assert said == harmless(said)
    assert expand(escaped(text)) == text


@pytest.mark.parametrize(
    ("change", "pairs"),
    [
        (english.article, "hour:an hour,unicorn:a unicorn,urn:an urn,one-eyed cat:a one-eyed cat,8:an 8"),
        (english.article, "uninvited guest:an uninvited guest,ewe:a ewe,RV:an RV,house:a house,11:an 11"),
        (english.plural, "wolf:wolves,roof:roofs,Ox:Oxen,goose:geese,city:cities,day:days,human:humans"),
        (english.plural, "bag of nails:bags of nails,ferryman:ferrymen,potato:potatoes,moth:moths,box:boxes"),
        (english.past, "play:played,stop:stopped,bake:baked,carry:carried,run off:ran off,open:opened"),
        (english.title_case, "king's road:King's Road,the end of it:The End of It"),
    ],
)
def test_english(change, pairs):
    wanted = dict(pair.split(":") for pair in pairs.split(","))
    assert {word: change(word) for word in wanted} == wanted
