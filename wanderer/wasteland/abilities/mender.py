"""The Mender: the condition of bodies and gear."""

from wanderer.engine.errors import Refused
from wanderer.engine.questions import Asks, Option, Question
from wanderer.engine.words import listed, whole_number
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import Group, Track
from wanderer.wasteland.names import leading_name, option_id
from wanderer.wasteland.rules.combat import field
from wanderer.wasteland.rules.equipment import everything, item_of
from wanderer.wasteland.rules.hooks import Hooks
from wanderer.wasteland.rules.resolution import count_roll, dice_purpose
from wanderer.wasteland.rules.stores import take_stores
from wanderer.wasteland.rules.vitality import heal
from wanderer.wasteland.state.campaign import Stage


class SetAndStitch(Hooks):
    id = "set-and-stitch"
    once = "journey"

    def patients(self, stage: Stage, me: Character) -> list[Character]:
        wounded = [
            c for c in stage.state.crew if c is not me and c.wounds and not self.spent(stage, me, c.id)
        ]
        return sorted(wounded, key=lambda character: -character.wounds)

    def ready(self, stage: Stage, me: Character) -> bool:
        return bool(self.patients(stage, me))

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        patients = {option_id(stage.state.crew, c): c for c in self.patients(stage, me)}
        chosen = next(iter(patients))
        if len(patients) > 1:
            options = [Option(id, c.name, f"Wounds {c.wounds}") for id, c in patients.items()]
            chosen = yield Question("patient", f"Whose Wound does {me.name} treat?", options, chosen)
        patient = patients[chosen]
        self.spend(stage, me, patient.id)
        patient.wounds -= 1
        stage.say("ability", f"{me.name} removes a Wound from {patient.name}.", "good")


class JuryRig(Hooks):
    id = "jury-rig"
    at_the_scene = True

    def patches(self) -> bool:
        return True

    def ready(self, stage: Stage, me: Character) -> bool:
        # Between Legs the patch would wear off before it was any use.
        in_time = stage.state.leg is not None and stage.state.stores > 0
        return in_time and not all(owned.works for owned in everything(stage))

    def timely(self, stage: Stage, me: Character) -> bool:
        """Only when something broken would matter on this Leg. `use` still takes it at any scene."""
        card = stage.state.this_leg.card
        named = {*(card.hazard.unless if card.hazard else ())}
        named.update(id for way in card.ways for id in (*way.gear, *way.opened_with))
        return any(
            item.id in named or item.hauls or (card.threat and (item.weapon or item.armor))
            for item in (item_of(stage, owned) for owned in everything(stage) if not owned.works)
        )

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        broken = {owned.id: owned for owned in everything(stage) if not owned.works}
        chosen = next(iter(broken))
        if len(broken) > 1:
            options = [Option(id, item_of(stage, owned).name) for id, owned in broken.items()]
            chosen = yield Question("rig", f"What does {me.name} get working?", options, chosen)
        take_stores(stage, 1)
        broken[chosen].patched = True
        name = item_of(stage, broken[chosen]).name
        stage.say("ability", f"{me.name} spends 1 Store, and the {name} will work for this Leg.", "good")


class LeanOnMe(Hooks):
    id = "lean-on-me"

    def covers(self, track: Track) -> bool:
        return track == "body"


class GetUp(Hooks):
    id = "get-up"
    once = "encounter"

    def patients(self, stage: Stage, me: Character) -> list[field.Member]:
        """The downed whom `me` can get beside this Turn, those with Wounds to spare first."""
        mine = field.ally_of(stage, me)
        near = [pair for pair in field.downed(stage) if field.gap(mine, pair[0]) <= 1 + mine.movement]
        return sorted(near, key=lambda pair: (field.on_last_wound(pair[1]), field.gap(mine, pair[0])))

    def fight_cost(self, stage: Stage, me: Character) -> int | None:
        return 1 if not self.spent(stage, me) and self.patients(stage, me) else None

    def wise_in_fight(self, stage: Stage, me: Character) -> bool:
        return not field.on_last_wound(self.patients(stage, me)[0][1])

    def act_in_fight(self, stage: Stage, me: Character) -> Asks[None]:
        mine = field.ally_of(stage, me)
        patients = {option_id(stage.state.crew, pair[1]): pair for pair in self.patients(stage, me)}
        chosen = next(iter(patients))
        if mine.by_hand and len(patients) > 1:
            options = [Option(id, c.name, f"Wounds {c.wounds}") for id, (_, c) in patients.items()]
            chosen = yield Question("patient", f"Who does {me.name} get up?", options, chosen)
        ally, patient = patients[chosen]
        self.spend(stage, me)
        field.walk(mine, field.approach(mine, ally, 1, mine.movement))
        text = f"{self.title(stage)}: {me.name} has {patient.name} standing again with {heal(patient, 2)} HP."
        stage.say("ability", text, "good")


class KnownHands(Hooks):
    id = "known-hands"

    def standing(self, me: Character, group: Group, trading: bool) -> int:
        return trading and group == "tenders"


class NightRounds(Hooks):
    id = "night-rounds"
    once = "leg"

    def ready(self, stage: Stage, me: Character) -> bool:
        return any(character.hp < character.max_hp for character in stage.state.crew)

    def act(self, stage: Stage, me: Character) -> Asks[None]:
        purpose, dice = f"{me.id} {self.id}", ((1, me.tracks["mind"].die),)
        [[face]] = yield from stage.roll(
            dice_purpose(stage, purpose), dice, f"{me.name}, {self.title(stage)}"
        )
        hurt = [character for character in stage.state.crew if character.hp < character.max_hp]
        shares = _worst_first(hurt, face)
        if len(hurt) > 1 and sum(character.max_hp - character.hp for character in hurt) > face:
            options = [Option("worst", "The worst hurt first", _shared(shares))]
            answer = yield Question(
                "share_hp",
                f"{me.name} has {face} HP to give. Who gets it?",
                options,
                "worst",
                hint=f"Or share it out: {hurt[0].name} {face}",
                parse=lambda line: line if _typed_shares(hurt, line, face) else "worst",
            )
            shares = shares if answer == "worst" else _typed_shares(hurt, answer, face)
        count_roll(stage, purpose)
        self.spend(stage, me)
        healed = {character: heal(character, hp) for character, hp in shares.items()}
        stage.say("ability", f"{me.name} sits up with the hurt, and rolls {face}: {_shared(healed)}.", "good")


def _worst_first(hurt: list[Character], points: int) -> dict[Character, int]:
    shares = dict.fromkeys(hurt, 0)
    for _ in range(points):
        if needy := [character for character in hurt if character.hp + shares[character] < character.max_hp]:
            shares[min(needy, key=lambda character: character.hp + shares[character])] += 1
    return shares


def _typed_shares(hurt: list[Character], line: str, points: int) -> dict[Character, int]:
    shares = {}
    while line:
        character, rest = leading_name(hurt, line)
        number, _, line = rest.partition(" ")
        shares[character] = whole_number(number.strip(","), 1, points, "a share")
    if sum(shares.values()) > points:
        raise Refused(f"There are only {points} HP to share.")
    return shares


def _shared(shares: dict[Character, int]) -> str:
    return listed([f"{hp} HP to {character.name}" for character, hp in shares.items() if hp])


ROLE = (SetAndStitch, JuryRig, LeanOnMe, GetUp, KnownHands, NightRounds)
