"""Random play by somebody who also types commands, names, nonsense and undo at any prompt."""

from random import Random

from tests.random_play import MOST_PROMPTS, check_reload, random_line, shown
from tests.typed_at_random import completed, sentence
from wanderer.engine.game import Game
from wanderer.engine.log import MemoryLog
from wanderer.play.session import Session
from wanderer.wasteland.components.terms import ATTRIBUTES, GROUPS, STATES, TRACKS, TRUSTS
from wanderer.wasteland.rules.equipment import everything
from wanderer.wasteland.ruleset import RULESET

AWKWARD_NAMES = (
    *(
        '<b>Jo & "Al"</b> | #x#',
        "Żaneta",
        "Mary Ann Lee",
        "Mary",
        "#who#",
        "[a:b]",
        "O'Neil (sr.)",
        "Al",
        "1",
        "\\",
    ),
    *("undo", "Sheet", "set", "again", "swap", "favor", "Stores", "passed", "Body", "lead", "and", "crew-2"),
    *(
        "go",
        "None",
        "all",
        "suggested",
        "ignore",
        "look",
        "score",
        "opens",
        "leave",
        "fight",
        "hand",
        "worst",
    ),
)
_COMMANDS = (
    *("sheet", "sheet {name}", "road", "again", "why", "gear", "gear {name}", "help", "note {name} was here"),
    *("map", "story", "orders", "orders ask", "orders auto", "set talk off", "set talk on"),
    *("set stores {number}", "set salvage {number}", "set count {number}", "set door {number}", "set {junk}"),
    *("set {name} {pool} {number}", "set {name} max {pool} {number}", "set {name} {attribute} {number}"),
    *("set {name} hp 0", "set {name} wounds 3", "set {name} energy 0", "set {name} {group} {trust}"),
    *("set {name} {track} {state}", "set {name} {track} floor {state}", "set {name} {track} ceiling {state}"),
    *("overrule {verdict}", "overrule {name} {step}", "overrule {junk}", "set {name} {junk}"),
    *("rename {name} {awkward}", "rename {name} {awkward}", "rename {junk}", "pursuit {name} {awkward}"),
    *("use", "use {usable}", "use {usable}", "use {junk}", "rations {ration}", "rations {junk}", "turn back"),
    *("show odds", "show no-dt", "show {junk}", "turn {junk}", "dice manual", "dice auto", "undo", "undo"),
    *("gear drop {item}", "gear store {item}", "gear {name} take {item}", "gear {name} equip {item}"),
)
_ANSWERS = (
    *("{name}", "{name}, {other}", "{name} and {other}", "{name} {track}", "{name} {number}", "{awkward}"),
    *("swap {name} {other}", "{name} leads", "{name} guards", "{name} scrounges", "{name} {attribute} labor"),
    *("{name}: climbs up for {awkward}", "favor {name} gradient", "score {name}", "score", "score 1"),
    *(
        "dig a way round {awkward}",
        "bed {name}",
        "treat {name} {track}",
        "food {number}",
        "{junk}",
        "{opener}",
    ),
)
_JUNK = (
    "",
    "-1",
    "0",
    "99999999999",
    "²",
    "x y z",
    "#x#",
    '"',
    ",",
    ":",
    "= =",
    "to",
    "(",
    "\x1b[2J",
    "x" * 300,
)


def play_meddling(library, seed, setup, manual=False, meddle=0.4, reload_every=1, ruleset=RULESET):
    """Play a campaign to its end through the same reader as the terminal. Returns the questions' keys."""
    rng = Random(seed)
    game = Game(ruleset, library, MemoryLog())
    session = Session(game, library, game.begin(str(seed), setup, manual))
    asked = set()
    for prompt in range(MOST_PROMPTS):
        question, before = game.question, game.snapshot()
        if question is None:
            for line in _COMMANDS if ruleset is RULESET else ():
                if line != "undo":
                    session.send(_filled(line, session, rng))
            return asked
        asked.add(question.key)
        ids = [option.id for option in question.options]
        assert len(set(ids)) == len(ids), (seed, shown(question))
        meddling = rng.random() < meddle
        line = _meddling_line(session, rng) if meddling else random_line(question, rng)
        try:
            reply = session.send(line)
            if reply.error:
                assert meddling or (line and line not in ids), reply.error
                assert game.snapshot() == before, "a refused line changed the game"
            assert ruleset.broken(game.stage) == []
            session.completions(line)
            if prompt % reload_every == 0:
                check_reload(game, library, seed, players_words=True)
        except Exception as error:
            error.add_note(f"Seed {seed}: {line[:80]!r} at {shown(question)}")
            raise
    raise AssertionError(f"Seed {seed} never ended: {shown(game.question)}")


def _meddling_line(session, rng):
    if session.game.ruleset is not RULESET or rng.random() < 0.4:
        return rng.choice((sentence, sentence, completed, lambda *_: rng.choice(_JUNK)))(session, rng)
    line = rng.choice(_ANSWERS if session.game.question.parse and rng.random() < 0.5 else _COMMANDS)
    return _filled(line, session, rng)


def _filled(line, session, rng):
    state = session.game.stage.state
    names = [character.name for character in state.crew]
    choices = {
        "name": names,
        "other": names,
        "awkward": AWKWARD_NAMES,
        "junk": _JUNK,
        "number": (0, 1, 1, 2, 3, 5, 8, 13, 20),
        "pool": ("hp", "energy", "fatigue", "wounds"),
        "attribute": ATTRIBUTES,
        "track": TRACKS,
        "state": STATES,
        "group": GROUPS,
        "trust": TRUSTS,
        "verdict": ("passed", "failed", "nothing"),
        "step": ("up", "down", "hold"),
        "ration": (0, 1, 1, 2, "ask"),
        "usable": session.completions("use "),
        "item": [owned.id for owned in everything(session.game.stage)],
        "opener": [word for way in (state.leg.card.ways if state.leg else ()) for word in way.opened_by],
    }
    return line.format(**{key: rng.choice(values or ("nobody",)) for key, values in choices.items()})
