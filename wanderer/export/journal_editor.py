"""Editing events into a story: what to keep, what to fold away, and where it goes on the page."""

from collections import Counter
from collections.abc import Mapping
from typing import Any, Literal

from wanderer.engine.events import Event, Tone
from wanderer.engine.words import capital, harmless, listed, one_line, out_of
from wanderer.export.journal_story import Block, Chapter, Kind, Tally

# Narration comes a line at a time, and is gathered into paragraphs of about this many characters.
_PARAGRAPH = 480
# Told in the story's voice, but about the program, or about nothing that came to pass.
_UNTOLD = frozenset(("recap", "creation", "look", "known"))
_PROSE = frozenset(("door", "joined", "bond"))
# What changed somebody's fortunes, in a line. Everything not named here is bookkeeping.
_ASIDES = frozenset((
    "mark", "pursuit", "penalty", "problem", "collapse", "downed", "encounter_end", "danger", "turn_back",
    "oracle", "roll",
))  # fmt: skip
_FOLDED = frozenset(("improvement", "pace", "hunger", "grow", "gradient"))
_DICE = frozenset(("check", "score", "contest", "pool"))
_PLOTS = ("errand", "arrival", "saga", "pursuit")


class Editor:
    def __init__(self, dice: bool) -> None:
        self.dice = dice
        self.chapters = [Chapter("")]
        self.journeys, self.leg, self.day = 0, 0, 1
        # Whether the latest block may be added to.
        self.open = False
        # The rolls and lesser results of this section, which go under it.
        self.fold: list[Block] = []
        # The way that has been chosen and not yet tried. Another may still take its place.
        self.plan: Event | None = None
        self.worked = True
        # The roll whose narration comes next.
        self.roll: Event | None = None

    def take(self, event: Event) -> None:
        type, data, text = event.type, event.data, one_line(event.text)
        if self._structure(event):
            return
        if type == "verdict":
            self._carry_out()
            tally = f", {out_of(data['passed'], data['count'])}" if "count" in data else ""
            self._begin("aside", _sentence(data["reason"]), f"{capital(data['result'])}{tally}.", event.tone)
        elif type == "overrule":
            self._begin("aside", f"{one_line(data['ruling'])}.", "Overruled.")
        elif type in ("death", "crew_lost"):
            self._add("death", text)
        elif type == "speech":
            self._begin("speech", text)
        elif type in ("way", "idea", "action", "choice"):
            self._decide(event)
        elif type == "step":
            self._step(event)
        elif type == "encounter":
            self._carry_out()
            self._begin("aside", f"Against {_foes(data)}.", "A fight.", "bad")
        elif type in _DICE:
            self._roll(event)
        elif type in _FOLDED or data.get("offer"):
            self.fold.append(Block("aside", text))
        elif type in _ASIDES or (type == "door" and event.tone == "bad"):
            self._add("aside", text)
        elif type == "story" and "doing" in data:
            self._begin("prose", text, one_line(f"{data['who']}: {_lowered(data['doing'])}."))
        elif type in _PROSE or (event.tone == "story" and type not in _UNTOLD):
            self._narrate(text)

    def copy(self, event: Event) -> None:
        """The event as it was said, for the full log."""
        if not self._structure(event):
            for line in harmless(event.text).split("\n"):
                self._begin("prose" if event.tone == "story" else "aside", one_line(line))

    def close_section(self) -> None:
        if self.fold:
            self.chapters[-1].blocks.append(Block("fold", "", folded=self.fold))
        self.fold, self.plan, self.roll, self.open, self.worked = [], None, None, False, True

    def _structure(self, event: Event) -> bool:
        """Take an event that stands the same in the story and in the log. Returns whether it was one."""
        type, data = event.type, event.data
        if type in ("journey", "epilogue"):
            self._open_chapter(event)
        elif type in ("leg", "scene", "arrival"):
            self._open_section(event)
        elif type == "interlude":
            self.close_section()
            self.chapters[-1].blocks.append(Block("break", one_line(data.get("title", ""))))
            self._set_out(event)
        elif type == "tally":
            unit: Literal["Leg", "Day"] = "Leg" if self.leg else "Day"
            self.chapters[-1].tallies.append(Tally(unit, self.leg or self.day, data["series"]))
            self.open = False
        elif type == "dawn":
            self.day = data["day"]
            self._begin("prose", one_line(event.text), f"Day {self.day}.")
        elif type == "note":
            self._begin("note", one_line(event.text))
        else:
            return False
        return True

    def _open_chapter(self, event: Event) -> None:
        self.close_section()
        data, title = event.data, one_line(event.data["title"])
        self.leg, self.day = 0, 1
        if event.type == "journey":
            self.journeys += 1
        route = f"From {data['origin']} to {data['destination']}" if "origin" in data else ""
        if event.type == "journey" and not route:
            title = f"Expedition {self.journeys}: {title}"
        self.chapters.append(Chapter(title, one_line(route)))
        self._set_out(event)

    def _open_section(self, event: Event) -> None:
        self.close_section()
        self.leg += event.type == "leg"
        lead = {"leg": f"Leg {self.leg}", "scene": f"Day {self.day}", "arrival": "Arrival"}[event.type]
        title = one_line(event.data["title"])
        self._begin("heading", title.replace(": ", ", ") if event.type == "arrival" else title, lead)
        if event.tone == "story":
            self._set_out(event)
        else:
            self._begin("aside", one_line(event.text), tone=event.tone)

    def _set_out(self, event: Event) -> None:
        """A situation keeps its own paragraphs, and what follows starts another."""
        for paragraph in harmless(event.text).split("\n"):
            self._begin("turn" if event.data.get("role") in _PLOTS else "prose", one_line(paragraph))
        self.open = False

    def _decide(self, event: Event) -> None:
        """What the crew chose, and anything that the player put in their own words."""
        if event.type == "choice":
            self.roll = None
            self._begin("plan", one_line(event.text))
        elif event.type == "action":
            self._carry_out_own_words()
            self._begin("words", one_line(event.data["words"]), f"{one_line(event.data['who'])}:")
        else:
            self.plan = event

    def _carry_out_own_words(self) -> None:
        if self.plan and (self.plan.type == "idea" or self.plan.data["own_words"]):
            self._carry_out()

    def _carry_out(self) -> None:
        plan, self.plan = self.plan, None
        if plan is None:
            return
        if plan.type == "idea" or plan.data["own_words"]:
            self._begin("words", one_line(plan.data.get("words", plan.text)))
        else:
            self._begin("prose", _done(plan.text, self.worked))

    def _roll(self, event: Event) -> None:
        if event.type in ("check", "score"):
            self.roll = event
            if event.data.get("doing") == "leads":
                self.worked = event.tone != "bad"
        if self.dice:
            self.fold.append(Block("dice", _rolled(event)))

    def _narrate(self, text: str) -> None:
        """A beat's line leans on its task, so the two stay together. Side jobs are folded away."""
        roll, self.roll = self.roll, None
        if roll is None or roll.data["doing"] == "leads":
            self._carry_out()
            self._add("prose", text)
            return
        who, doing, task = (one_line(roll.data.get(key, "")) for key in ("who", "doing", "task"))
        if doing == "guards" and roll.tone == "bad":
            # The Price follows from this.
            self._begin("prose", f"{who} is to {_lowered(task)}. {text}" if task else text)
        elif task and doing not in ("guards", "helps", "scrounges"):
            self._begin("prose", f"{_done(task, roll.tone != 'bad')} {text}")
        else:
            self.fold.append(Block("prose", text, f"{who}: {_lowered(task)}." if task else f"{who} {doing}."))

    def _step(self, event: Event) -> None:
        data = event.data
        way = "up" if event.tone == "good" else "down"
        moved = one_line(f"{data['who']}'s {data['track'].title()} {way} to {data['to'].title()}")
        reason = one_line(data["reason"]).rstrip(".")
        self.fold.append(Block("aside", f"{capital(reason)}: {moved}." if reason else f"{moved}."))

    def _begin(self, kind: Kind, text: str, lead: str = "", tone: Tone = "plain") -> None:
        if text or lead:
            self.chapters[-1].blocks.append(Block(kind, text, lead, tone))
            self.open = True

    def _add(self, kind: Kind, text: str) -> None:
        blocks = self.chapters[-1].blocks
        last = blocks[-1] if self.open and blocks else None
        if last and last.kind == kind and len(last.text) + len(text) < _PARAGRAPH:
            last.text = f"{last.text} {text}".strip()
        else:
            self._begin(kind, text)


def _done(order: str, worked: bool) -> str:
    """An order from a menu, told as what the crew did."""
    return f"You {'' if worked else 'try to '}{_lowered(one_line(order)).rstrip('.')}."


def _lowered(order: str) -> str:
    return order[:1].lower() + order[1:]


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
