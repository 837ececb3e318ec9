from itertools import product

from tests.wasteland.support import SHIPPED
from wanderer.story.conditions import passes
from wanderer.wasteland.cards.journey_file import all_party_pursuits
from wanderer.wasteland.cards.scene import all_threads
from wanderer.wasteland.gm.journey.own_errand import OWN, shapes

PURSUITS = [id for id, pursuit in all_party_pursuits(SHIPPED).items() if id != OWN and not pursuit.saga]
ERRANDS = [*PURSUITS, *shapes(SHIPPED)]
ARRIVALS = [("well", "open"), ("late", "shut"), ("short", "open"), ("short", "shut")]


def holding(pieces, facts):
    return [p for p in pieces if all(passes(test, [facts.get(name)]) for name, test in p.when.items())]


def every_state(thread):
    return (dict(zip(thread.facts, values, strict=True)) for values in product(*thread.facts.values()))


def test_every_errand_has_one_scene_in_each_half_and_at_arrival():
    assert len(ERRANDS) >= 25
    for id in ERRANDS:
        thread = all_threads(SHIPPED)[id]
        assert thread.role == "errand"
        for facts in every_state(thread):
            for half, at in (("first", "road"), ("second", "road"), ("second", "arrival")):
                due = [scene for scene in holding(thread.scenes, facts | {"half": half}) if scene.at == at]
                assert len(due) == 1 and len(due[0].choices) >= 2, (id, facts, half, at)


def test_every_errand_has_an_aftermath_however_it_goes():
    for id in ERRANDS:
        thread = all_threads(SHIPPED)[id]
        for facts, (ending, door) in product(every_state(thread), ARRIVALS):
            now = facts | {"ending": ending, "door": door}
            assert all(holding(lines, now) for lines in (thread.ending, thread.abandoned, thread.since)), (
                id,
                now,
            )
