"""Playing one campaign, through the same questions that a player is asked."""

import msgspec
from msgspec.structs import replace

from wanderer import games
from wanderer.engine.chance import stream
from wanderer.engine.errors import BadFile
from wanderer.engine.events import Event
from wanderer.engine.game import Game
from wanderer.simulate.study import Trial, study_of
from wanderer.simulate.totals import Totals

# Far more than any Journey needs, so that a table which makes a loop ends in a message.
_MOST_PROMPTS_A_JOURNEY = 20_000


class Player:
    """A trial's policy, with everything looked up that its runs have in common."""

    def __init__(self, trial: Trial) -> None:
        self.trial, self.ruleset, self.study = trial, games.ruleset(trial.rules), study_of(trial.rules)
        self.policy, self.held = self.study.policies[trial.policy], self.study.held(trial)
        self.setup = replace(
            trial.setup, journey=trial.setup.journey and self.study.as_printed(trial.setup.journey)
        )
        # Every run starts from the same state, and copying it is quicker than building it.
        start = msgspec.json.encode(self.ruleset.new_state(trial.setup, trial.library))
        decoder: msgspec.json.Decoder[object] = msgspec.json.Decoder(self.ruleset.state_type)
        if trial.setup.journey is None:
            self.ruleset = replace(self.ruleset, new_state=lambda setup, library: decoder.decode(start))
        commands = {command.name: command for command in self.ruleset.commands}
        typed = (line.partition(" ") for line in self.study.orders.get(trial.policy, ()))
        self.orders = [(commands[name], rest) for name, _, rest in typed]

    def play(self, run: int) -> list[Event]:
        """Everything said in one campaign, which depends only on the trial and the number of the run."""
        trial, policy, held = self.trial, self.policy, self.held
        seed = f"{trial.seed}/{run}"
        game, rng = Game(self.ruleset, trial.library, prose=False), stream(seed, "policy")
        events = game.begin(seed, self.setup)
        for command, rest in self.orders:
            events += game.run(command, rest)
        for _ in range(_MOST_PROMPTS_A_JOURNEY * max(1, trial.setup.journeys)):
            question = game.question
            if question is None:
                return events
            events += game.answer(held.get(question.key, policy)(question, rng))
        raise BadFile(f"A run with the policy {trial.policy} never ended. Check your tables.")

    def totals(self, runs: range) -> Totals:
        totals = Totals()
        for run in runs:
            totals.add_run(list(self.study.observe(self.play(run))))
        return totals
