"""A Leg as a GM's card: the scene on the front, and example ways through it on the back."""

from collections.abc import Iterable, Mapping

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.words import capital, listed
from wanderer.export import deck
from wanderer.export.deck import Entry, Mark, Section, rulings, said, sections
from wanderer.export.slots import BLANK, in_print
from wanderer.export.wasteland.house_rules import edge
from wanderer.wasteland.cards.card import Beat, Card, Feeling, Price, Room, Threat, Tilt, Way
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.adversaries import group_for
from wanderer.wasteland.components.goods import Cost, Gain, fraction
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.components.measures import Check
from wanderer.wasteland.gm.costs import printed_text
from wanderer.wasteland.gm.director import main_track
from wanderer.wasteland.gm.effects import Page
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.settings import gm_rules

# The label of the consequence card that follows a Leg, by the feeling that brings it.
Sequels = Mapping[Feeling | None, str]

_DOERS = {"guard": "the Guard", "help": "the helper", "scrounge": "the scrounger"}
_ROOMS = Entry("", terms="Each is Disfavor on the next. A failure loses the haul.")
_WORDS = {
    "lead": "the Lead",
    "who": "the character",
    "owner": "the seeker",
    "person": "[name]",
    "person_full": "[name]",
    "person_they": "he or she",
    "person_them": "him or her",
    "person_their": "his or her",
    "deed": "[what the crew did]",
    "where": "[where]",
}


def mark_of(card: Card) -> Mark:
    marks: dict[str, Mark] = {"waypoint": "haven", "trouble": "danger"}
    return "personal" if card.themes else marks.get(card.kind, "plain")


class LegWriter:
    def __init__(self, library: Library, file: JourneyFile, party: Party) -> None:
        self.library, self.file, self.party = library, file, party
        self.rules = gm_rules(library)
        self.typed = {
            "pursuit": file.pursuit.rstrip(". ") or BLANK,
            "destination": file.destination or "the end of the road",
        } | ({"owner": file.pursuit_of} if file.pursuit_of else {})

    def card(self, card: Card, label: str, cue: Entry | None, sequels: Sequels) -> deck.Card:
        """`cue` says when a consequence is played."""
        card = self._in_print(card)
        track = main_track(card)
        tags = [track.title() if track else "", "Pursuit" if card.themes else ""]
        tags += ["pinned" if card.id in self.file.pinned else ""]
        return deck.Card(
            card.id,
            label,
            card.kind.title(),
            card.title,
            card.situation,
            card.teaser,
            list(filter(None, tags)),
            mark_of(card),
            self._front(card, cue),
            self._back(card, sequels),
            self._narration(card),
        )

    def goods(self, goods: Cost | Gain | None) -> str:
        """A cost or a gain in a few words."""
        if goods is None:
            return ""
        return printed_text(goods, Page(len(self.party.crew), lambda id: self.items([id])))

    def items(self, ids: Iterable[str]) -> str:
        known = all_items(self.library)
        return listed([known[id].name if id in known else id for id in ids], "or")

    def group(self, threat: Threat) -> str:
        names = [foe.name for foe in group_for(self.library, threat.adversary, threat.size, self.party.size)]
        foes = listed([f"{name} ×{names.count(name)}" for name in dict.fromkeys(names)])
        return f"{foes}, against a crew of {self.party.size}"

    def _in_print(self, card: Card) -> Card:
        card = replace(
            card,
            beats=tuple(in_print(beat, {"who": _DOERS[beat.job]}, {}) for beat in card.beats),
            rooms=in_print(card.rooms, {"who": "the searcher"}, {}),
        )
        return in_print(card, _WORDS, self.typed)

    def _front(self, card: Card, cue: Entry | None) -> list[Section]:
        hazard = card.hazard
        unless = f", unless they have: {self.items(hazard.unless)}" if hazard and hazard.unless else ""
        cues = [
            cue,
            said("A Leg early:", card.signs),
            said("Inside the gate:", card.problem),
            Entry("Hazard:", hazard.text, f"Disfavor on every roll{unless}.") if hazard else None,
        ]
        wants = [
            Entry(f"{part.name or capital(key)} ({part.group.title()}):", part.wants)
            for key, part in card.cast.items()
        ]
        if card.themes:
            seeker = self.file.pursuit_of or f"The seeker is {BLANK}"
            wants.append(Entry(f"{seeker}:", "Earns a Mark if the crew agrees to the detour."))
        return sections(
            ("", cues),
            ("What they want", wants),
            ("Facts to use", [Entry("", fact) for fact in card.facts]),
            (
                "For the quiet player",
                [Entry(f"{b.job.title()}:", f"{b.do}.", f"{_rolled(b.check)}.") for b in card.beats],
            ),
            ("Passing means", [said("", card.goal), said("If they let it go by:", card.ignored)]),
        )

    def _back(self, card: Card, sequels: Sequels) -> list[Section]:
        ways = [self._way(card, way, sequels) for way in card.ways]
        if sounding := card.sounding:
            results = {"Success": sounding.success, "Failure": f"{sounding.failure} (Disfavor for the Lead.)"}
            ways.insert(0, Entry(f"First: {sounding.do}.", "", rulings(_check(sounding.check)), results))
        return sections(
            ("Ways, for example", ways),
            ("Side jobs, and the Price", [self._side_jobs(card.beats), self._price(card.price, card.beats)]),
            ("One more room?", [_ROOMS, *map(self._room, card.rooms)] if card.rooms else []),
            ("If they fail, or choose to fight", [self._fight(card.threat)] if card.threat else []),
            ("In town", self._town(card)),
            ("", [self._tilt("A Find:", card.find)]),
        )

    def _narration(self, card: Card) -> list[Section]:
        told = [
            Entry(f"{beat.job.title()}:", results={"Success": beat.success, "Failure": beat.failure})
            for beat in card.beats
        ]
        if card.price:
            told.append(Entry("Price:", results={"Paid": card.price.paid, "Refused": card.price.refused}))
        tilts = [self._tilt("A Positive:", card.positive), self._tilt("A Negative:", card.negative)]
        return sections(("Lines to borrow", [*tilts, *told]))

    def _way(self, card: Card, way: Way, sequels: Sequels) -> Entry:
        key = way.wrongs or way.helps
        who = card.cast[key].name.partition(" ")[0] if key in card.cast else ""
        later = sequels.get("wronged" if way.wrongs else "helped")
        memory = f"{'Wrongs' if way.wrongs else 'Helps'} {who or 'them'}" + (
            f" (see {later})" if later else ""
        )
        rules = self.rules.leg
        memory += ": a Spirit step for all" if way.wrongs and rules.guilt else ""
        hurry, care = edge(rules.hurry_disfavor, "Disfavor"), edge(rules.care_favor, "Favor")
        terms = rulings(
            _check(way.check) if way.check else "No roll",
            way.hurried and hurry and f"Hurried: {hurry}",
            way.check and way.style == "slow" and care and f"Slow: {care}",
            way.learned and "Only once they know, with Favor",
            way.burden and "One of them carries it",
            self._costs(way.cost),
            way.gear and f"Favor from: {self.items(way.gear)}",
            way.opened_with and f"Plain to anyone with: {self.items(way.opened_with)}",
            key and memory,
            way.settles and "Squares the account",
            way.detour and "The detour",
        )
        results = {
            "Hint": way.hint,
            "Success": _then(way.success, "Gain", self.goods(way.gain)),
            "Failure": _then(way.failure, "Costs", self.goods(way.harm)),
        }
        label = f"{'Unlisted: ' if way.opened_by else ''}{way.do}."
        return Entry(label, "", terms, {name: text for name, text in results.items() if text})

    def _side_jobs(self, beats: Iterable[Beat]) -> Entry | None:
        scrounged = self.rules.leg.scrounge
        gains = ((b, self.goods(b.gain or (scrounged if b.job == "scrounge" else None))) for b in beats)
        jobs = [f"{b.job.title()} DT {b.check.dt}" + (gain and f" for {gain}") for b, gain in gains]
        return Entry("", terms=f"{', '.join(jobs)}.") if jobs else None

    def _price(self, price: Price | None, beats: Iterable[Beat]) -> Entry | None:
        if price is None:
            return None
        mishap = " ".join(beat.failure for beat in beats if beat.job == "guard")
        return Entry("If the Guard fails:", mishap, rulings(f"To pass: {price.do}", self._costs(price.cost)))

    def _room(self, room: Room) -> Entry:
        notice = {f"Acuity {room.notice.score} notices": room.notice.text} if room.notice else {}
        results = {
            "Success": _then(room.success, "Gain", self.goods(room.gain)),
            "Failure": _then(room.failure, "Costs", self.goods(room.harm)),
        }
        return Entry(f"{room.do}.", "", rulings(_check(room.check), self._costs(room.cost)), notice | results)

    def _fight(self, threat: Threat) -> Entry:
        return Entry(f"{self.group(threat)}.", threat.opening, "", {"Won": threat.won, "Lost": threat.lost})

    def _town(self, card: Card) -> list[Entry | None]:
        if card.kind != "waypoint":
            return []
        rules = self.rules.waypoint
        night = self.goods(rules.first_night)
        prices = (
            f"a bed {fraction(rules.bed_worth_a_head)} Worth, or free if {rules.free_bed.title()} here; "
            f"a step toward Steady {rules.treatment_worth} Worth; a repair {rules.repair_worth} Worth."
        )
        return [
            Entry(
                "Groups:", f"{listed([group.title() for group in card.groups])}. Getting in passes the Leg."
            ),
            Entry("Prices:", prices, rulings(night and f"Staying the night costs {night}")),
            Entry("Refused at any price:", f"{card.refusal.do}. {card.refusal.text}")
            if card.refusal
            else None,
        ]

    def _tilt(self, label: str, tilt: Tilt | None) -> Entry | None:
        if tilt is None:
            return None
        return Entry(
            label, tilt.text, rulings(self._costs(tilt.cost), tilt.gain and f"Gain {self.goods(tilt.gain)}")
        )

    def _costs(self, cost: Cost | None) -> str:
        return f"Costs {text}" if (text := self.goods(cost)) else ""


def _rolled(check: Check) -> str:
    return check.attribute.title() + (f" ({check.skill.title()})" if check.skill else "")


def _check(check: Check) -> str:
    return f"{_rolled(check)} DT {check.dt}"


def _then(text: str, verb: str, goods: str) -> str:
    return f"{text} ({verb} {goods}.)" if goods else text
