"""Lines that somebody might type in either game, made of whatever is on the screen."""

import re

_SENTENCES = (
    *(
        "look at the {word}",
        "look around",
        "ask {word} about the {word}",
        "is the {word} safe?",
        "ask likely {word}?",
    ),
    *("{name} {verb}s the {word}", "{verb} the {word}", "{verb} the {word} with the {word}", "{verb} it"),
    *("don't {verb} the {word}", "talk to {name}", "{name}, what do you think?", "{word} {word} {word}"),
    *("carry {word} to my {word}", "find the {word}", "yes", "no", "{word}"),
)
_VERBS = (
    "climb",
    "burn",
    "steal",
    "shoot",
    "use",
    "pay",
    "mend",
    "ride",
    "eat",
    "open",
    "tell",
    "set",
    "turn",
)


def sentence(session, rng):
    game = session.game
    words = re.findall(r"[A-Za-z]{4,}", f"{game.ruleset.scene(game.stage)} {game.question.prompt}") or [
        "road"
    ]
    names = [member["name"] for member in game.ruleset.view(game.stage)["crew"]] or ["nobody"]
    choices = {"word": words, "name": names, "verb": _VERBS}
    return re.sub(r"{(\w+)}", lambda slot: rng.choice(choices[slot[1]]), rng.choice(_SENTENCES))


def completed(session, rng):
    """What comes of pressing Tab at random."""
    line = ""
    for _ in range(rng.randint(1, 4)):
        line += rng.choice([*session.completions(line), "1", "0", "99"]) + " "
    return "undo" if line.startswith("quit") else line.strip()
