"""The rulebook's closed lists."""

from typing import Literal, get_args

Attribute = Literal["vigor", "deft", "acuity", "resolve"]
Track = Literal["body", "mind", "spirit"]
StateName = Literal["broken", "frayed", "steady", "sound", "whole"]
Group = Literal["settlements", "convoys", "holdfasts", "tenders", "keepers", "marauders"]
Trust = Literal["barred", "wary", "neutral", "known", "trusted"]
Role = Literal["navigator", "forager", "mender", "speaker", "drifter"]
Kind = Literal["passage", "crossing", "meeting", "site", "trouble", "waypoint"]
Pace = Literal["fast", "average", "careful"]
Reading = Literal["negative", "standard", "positive"]
Verdict = Literal["passed", "failed", "nothing"]
Skill = Literal[
    "athletics", "endurance", "melee", "marksmanship", "stealth", "handling", "labor",
    "mechanics", "medicine", "navigation", "salvage", "survival", "chemistry", "lore",
    "barter", "command", "deception", "insight", "intimidation", "nerve", "rapport",
]  # fmt: skip

ATTRIBUTES: tuple[Attribute, ...] = get_args(Attribute)
TRACKS: tuple[Track, ...] = get_args(Track)
GROUPS: tuple[Group, ...] = get_args(Group)
ROLES: tuple[Role, ...] = get_args(Role)
KINDS: tuple[Kind, ...] = get_args(Kind)
PACES: tuple[Pace, ...] = get_args(Pace)
SKILLS: tuple[Skill, ...] = get_args(Skill)

# A State or a standing is kept as its place on the ladder.
STATES: tuple[StateName, ...] = get_args(StateName)
BROKEN, FRAYED, STEADY, SOUND, WHOLE = range(5)
TRUSTS: tuple[Trust, ...] = get_args(Trust)
BARRED, WARY, NEUTRAL, KNOWN, TRUSTED = range(5)

TRACK_OF: dict[Attribute, Track] = {"vigor": "body", "deft": "body", "acuity": "mind", "resolve": "spirit"}


# What a Pursuit is about.
Theme = Literal["person", "place", "debt", "thing", "truth"]
