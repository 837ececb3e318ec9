"""Hand-made Legs of each kind, presented and waiting for their decision."""

from msgspec.structs import replace

from tests.wasteland.support import Table, card, person
from wanderer.wasteland.cards.card import Notice, Room, Sounding, Threat, Way
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.measures import Check

WADE, RAFT = card().ways
FERRY = Way(
    "ferry",
    "Borrow the old ferry",
    "It floats.",
    cost=Cost(stores=1),
    opened_by=("ferry", "cable", "pull across"),
    opened_with=("rope",),
    hint="A cable runs into the water.",
)
SLUICE = Way(
    "sluice",
    "Open her sluice",
    "Dry.",
    "Jammed.",
    "quick",
    Check("deft"),
    wrongs="farmer",
    deed="you drained her",
)
DIG = Way(
    "dig", "Dig her a ditch", "Wet.", "Caved in.", "slow", Check("deft"), helps="farmer", deed="you dug"
)
CAST = {"farmer": Part("settlements", "Rain.", "Ida Voss", "she")}

FORD = card(ways=(WADE, RAFT, FERRY), facts=("The bank is mud.",))
FARM = card(cast=CAST, ways=(SLUICE, DIG))
PASSAGE = card(
    kind="passage",
    ways=(
        Way("haul", "Haul it", "Up.", "Down.", "quick", Check("vigor"), cost=Cost(fatigue=1), burden=True),
        RAFT,
    ),
)
MEETING = card(
    kind="meeting",
    cast=CAST,
    facts=("She is alone.",),
    sounding=Sounding("Hear her out", Check("resolve", "insight"), "She wants company.", "She clams up."),
    ways=(
        Way("haggle", "Haggle", "A deal.", "No deal.", "slow", Check("resolve", "barter")),
        Way("stay", "Sit with her", "She smiles.", "She frowns.", check=Check("resolve"), learned=True),
    ),
)
SITE = card(
    kind="site",
    rooms=(
        Room("shed", "Try the shed", Check("acuity", dt=8), Gain(stores=4), "Jars.", "It falls."),
        Room(
            "loft",
            "Try the loft",
            Check("deft"),
            Gain(worth=3),
            "Tools.",
            "A drop.",
            Cost(stores=1),
            Cost(hp=2),
        ),
        Room(
            "well",
            "Try the well",
            Check("vigor"),
            Gain(item="rope"),
            "Rope.",
            "Wet.",
            notice=Notice(12, "Rungs."),
        ),
    ),
)
TROUBLE = card(
    id="test-dogs",
    kind="trouble",
    signs="Tracks.",
    threat=Threat("dog", "They come.", "They go.", "They feed."),
    ways=(
        replace(WADE, id="run"),
        Way("pay", "Throw them food", "They eat.", style="slow", cost=Cost(stores=6)),
    ),
)


def facing(leg=None, *crew, **setup):
    return Table(*crew, leg=leg, **setup).run("present_leg", 0)


def pair(leg=None, **setup):
    """With two alike, Ada leads and Ben guards. The Guard rolls first."""
    return facing(leg, person(0), person(1), **setup)


def jobs(table):
    return {table.state.member(task.who).name: task.job for task in table.state.this_leg.plan}


def task_of(table, name):
    return next(task for task in table.state.this_leg.plan if table.state.member(task.who).name == name)
