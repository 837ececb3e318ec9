"""A campaign's events, edited into a story: what to keep, and where it goes on the page."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, Literal

from msgspec import Struct

from wanderer.engine.events import Event, Tone
from wanderer.engine.words import capital, counted, harmless, listed, one_line

Kind = Literal["heading", "prose", "aside", "note", "words", "death", "dice"]

# Narration comes a line at a time, and is gathered into paragraphs of about this many characters.
_PARAGRAPH = 480
# Told in the story's voice, but about the program and not the road.
_UNTOLD = frozenset(("recap", "creation"))
_PROSE = frozenset(("memory", "door", "joined"))
# What changed somebody's fortunes, in a line. Everything not named here is bookkeeping.
_ASIDES = frozenset((
    "mark", "improvement", "pursuit", "penalty", "problem", "pace", "collapse", "downed", "encounter_end",
    "danger", "hunger", "grow", "turn_back", "oracle", "roll",
))  # fmt: skip
_DICE = frozenset(("check", "score", "contest", "pool"))


class Block(Struct):
    kind: Kind
    text: str
    # Set apart before the text, as "Passed" or "Leg 3" is.
    lead: str = ""
    tone: Tone = "plain"


class Tally(Struct):
    """How things stood after a Leg, or at some hour of a day."""

    unit: Literal["Leg", "Day"]
    number: int
    series: Mapping[str, float]


class Chapter(Struct):
    title: str
    route: str = ""
    blocks: list[Block] = []
    tallies: list[Tally] = []


class Story(Struct):
    title: str
    byline: str
    company: str
    # The first has no title, and holds what happened before anybody set out.
    chapters: list[Chapter]


def tell(events: Sequence[Event], game: str, crew: Sequence[Mapping[str, Any]], dice: bool) -> Story:
    """`crew` is the crew as the game's view has it now."""
    editor = _Editor(dice)
    for event in events:
        editor.take(event)
    journeys = [event.data for event in events if event.type == "journey"]
    title = "Before the Road"
    if journeys:
        place = one_line(journeys[-1].get("destination") or journeys[-1]["title"])
        title = "The Road to " + ("the" + place[3:] if place.startswith("The ") else place)
    living = [
        f"{member['name']} the {str(member.get('role') or member['calling']).title()}"
        for member in crew
        if not member.get("dead")
    ]
    # Only a game whose deaths can be overruled says of somebody that they are not dead.
    spared = {member["name"] for member in crew if member.get("dead") is False}
    died = dict.fromkeys(event.data["who"] for event in events if event.type == "death")
    dead = [name for name in died if name not in spared]
    company = [f"With {listed(living)}." if living else "", f"In memory of {listed(dead)}." if dead else ""]
    byline = f"A {game} campaign" + (f" in {counted(len(journeys), 'chapter')}" if journeys else "")
    return Story(title, byline, one_line(" ".join(company)), editor.chapters)


class _Editor:
    def __init__(self, dice: bool) -> None:
        self.dice = dice
        self.chapters = [Chapter("")]
        self.journeys, self.leg, self.day = 0, 0, 1
        # Whether the latest block may be added to.
        self.open = False
        # Who has just rolled, and for what, to lead any narration that comes of it.
        self.doing = ""
        # The reason for the step just told, which the next may share.
        self.reason = ""

    def take(self, event: Event) -> None:
        type, data, text = event.type, event.data, one_line(event.text)
        if type in ("journey", "epilogue"):
            self._open_chapter(event)
        elif type in ("leg", "scene", "arrival"):
            self._open_section(event)
        elif type == "tally":
            unit: Literal["Leg", "Day"] = "Leg" if self.leg else "Day"
            self.chapters[-1].tallies.append(Tally(unit, self.leg or self.day, data["series"]))
            self.open, self.doing = False, ""
        elif type == "dawn":
            self.day = data["day"]
            self._begin("prose", text, f"Day {self.day}.")
        elif type == "verdict":
            tally = f", {data['passed']} of {data['count']}" if "count" in data else ""
            self._begin("aside", _sentence(data["reason"]), f"{capital(data['result'])}{tally}.", event.tone)
        elif type == "overrule":
            self._begin("aside", f"{one_line(data['ruling'])}.", "Overruled.")
        elif type == "note":
            self._begin("note", text)
        elif type in ("death", "crew_lost"):
            self._add("death", text)
        elif type in ("way", "idea", "action"):
            self._decide(event)
        elif type == "step":
            self._step(event)
        elif type == "encounter":
            self._begin("aside", f"Against {_foes(data)}.", "A fight.", "bad")
        elif type in _DICE:
            self._roll(event)
        elif type in _ASIDES or (type == "door" and event.tone == "bad"):
            self._add("aside", text)
        elif type in _PROSE or (event.tone == "story" and type not in _UNTOLD):
            if self.doing or type == "camp":
                names_them = text.partition(" ")[0] == self.doing.partition(" ")[0]
                self._begin("prose", text, "" if names_them else self.doing)
            else:
                self._add("prose", text)

    def _open_chapter(self, event: Event) -> None:
        data, title = event.data, one_line(event.data["title"])
        self.leg, self.day = 0, 1
        if event.type == "journey":
            self.journeys += 1
        route = f"From {data['origin']} to {data['destination']}" if "origin" in data else ""
        if event.type == "journey" and not route:
            title = f"Expedition {self.journeys}: {title}"
        self.chapters.append(Chapter(title, one_line(route)))
        self._set_out(event.text)

    def _open_section(self, event: Event) -> None:
        self.leg += event.type == "leg"
        lead = {"leg": f"Leg {self.leg}", "scene": f"Day {self.day}", "arrival": "Arrival"}[event.type]
        title = one_line(event.data["title"])
        self._begin("heading", title.replace(": ", ", ") if event.type == "arrival" else title, lead)
        if event.tone == "story":
            self._set_out(event.text)
        else:
            self._begin("aside", one_line(event.text), tone=event.tone)

    def _set_out(self, text: str) -> None:
        """A situation keeps its own paragraphs, and what follows starts another."""
        for paragraph in harmless(text).split("\n"):
            self._begin("prose", one_line(paragraph))
        self.open = False

    def _decide(self, event: Event) -> None:
        """The way that the crew chose, and anything that the player put in their own words."""
        data, text = event.data, one_line(event.text)
        if event.type == "action":
            self._begin("words", one_line(data["words"]), f"{one_line(data['who'])}:")
        elif event.type == "idea":
            self._begin("words", one_line(data["words"]))
        elif not data["own_words"]:
            self._begin("aside", text, "The plan.")
            self.open = False
        else:
            self._begin("words", text)

    def _roll(self, event: Event) -> None:
        """A card's line for a beat leans on the roll before it, so without dice that much is still said."""
        if self.dice:
            self._add("dice", _rolled(event))
            return
        self.open = False
        if event.type in ("check", "score"):
            who, doing = event.data["who"], event.data["doing"]
            if task := event.data.get("task"):
                doing = f"sets out to {task[0].lower()}{task[1:]}"
            self.doing = one_line(f"{who} {doing}.") if doing else ""

    def _step(self, event: Event) -> None:
        data, blocks = event.data, self.chapters[-1].blocks
        way = "up" if event.tone == "good" else "down"
        moved = one_line(f"{data['who']}'s {data['track'].title()} {way} to {data['to'].title()}")
        reason = one_line(data["reason"]).rstrip(".")
        if reason and reason == self.reason and self.open:
            blocks[-1].text = f"{blocks[-1].text[:-1]}, {moved}."
        else:
            self._add("aside", f"{capital(reason)}: {moved}." if reason else f"{moved}.")
        self.reason = reason

    def _begin(self, kind: Kind, text: str, lead: str = "", tone: Tone = "plain") -> None:
        if text or lead:
            self.chapters[-1].blocks.append(Block(kind, text, lead, tone))
            self.open, self.doing, self.reason = True, "", ""

    def _add(self, kind: Kind, text: str) -> None:
        blocks = self.chapters[-1].blocks
        last = blocks[-1] if self.open and blocks else None
        if last and last.kind == kind and len(last.text) + len(text) < _PARAGRAPH:
            last.text, self.reason = f"{last.text} {text}".strip(), ""
        else:
            self._begin(kind, text)


def _sentence(clause: str) -> str:
    return f"{capital(one_line(clause))}."


def _foes(data: Mapping[str, Any]) -> str:
    """By their own names where the fight gives them, and otherwise by their kinds."""
    names = Counter(data.get("foes") or data["adversaries"])
    return one_line(listed([name if number == 1 else f"{name} ×{number}" for name, number in names.items()]))


def _rolled(event: Event) -> str:
    """A pool, which play shows as a row of a table, becomes a sentence."""
    if event.type != "pool":
        return one_line(event.text)
    data = event.data
    parts = [
        " ".join(map(str, data["faces"])),
        "" if data["dice"] > 0 else "keep the lower",
        data["outcome"],
        f"+{data['xp']} XP" if data["xp"] else "",
    ]
    return one_line(f"{data['who']} ({data['doing']}): {', '.join(filter(None, parts))}.")
