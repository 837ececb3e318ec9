"""One random-play suite for every game."""

from random import Random

from wanderer.engine.errors import Refused
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.engine.ruleset import Setup
from wanderer.story.proofreading import flaws

MOST_PROMPTS = 6000


def shown(question):
    if question is None:
        return None
    options = [(option.id, option.label, option.detail) for option in question.options]
    return question.key, question.prompt, question.default, options, [list(row) for row in question.rows]


def random_line(question, rng):
    if question.key == "dice":
        return " ".join(str(rng.randint(1, sides)) for count, sides in question.facts for _ in range(count))
    if question.words and rng.random() < 0.3:
        return " ".join(rng.choice(question.words) for _ in range(rng.randint(1, 3)))
    if not question.options or rng.random() < 0.4:
        return ""
    return rng.choice(question.options).id


def play_randomly(ruleset, library, seed, setup=None, manual=False, reload_every=1):
    """Play a campaign to its end, checking invariants, prose and save/load equality. Returns every event."""
    rng = Random(seed)
    game = Game(ruleset, library, MemoryLog())
    events = list(game.begin(str(seed), setup or Setup(), manual))
    for prompt in range(MOST_PROMPTS):
        question = game.question
        assert ruleset.broken(game.stage) == [], (seed, shown(question))
        if prompt % reload_every == 0:
            check_reload(game, library, seed)
        if question is None:
            assert [flaw for event in events for flaw in flaws(event.text)] == [], seed
            return events
        assert len({option.id for option in question.options}) == len(question.options), shown(question)
        said = [
            question.prompt,
            *(text for option in question.options for text in (option.label, option.detail)),
        ]
        assert [flaw for line in said for flaw in flaws(line)] == [], seed
        line = random_line(question, rng)
        before = game.snapshot()
        try:
            events += game.answer(line)
        except Refused:
            assert line and line not in [option.id for option in question.options], (line, shown(question))
            assert game.snapshot() == before
    raise AssertionError(f"Seed {seed} never ended: {shown(game.question)}")


def check_reload(game, library, seed, players_words=False):
    """What a player has typed may look like a flaw, so with `players_words` the recap is not proofread."""
    saved = game.snapshot()
    loaded = Game(game.ruleset, library)
    loaded.restore(saved)
    assert loaded.snapshot() == saved, (seed, shown(game.question))
    assert shown(loaded.question) == shown(game.question), seed
    assert game.ruleset.view(loaded.stage) == game.ruleset.view(game.stage)
    recap = game.ruleset.recap(loaded.stage)
    assert players_words or flaws(recap) == []
