"""A Leg as a GM's card: the scene on the front, and example ways through it on the back."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from msgspec.structs import replace

from wanderer.engine.library import Library
from wanderer.engine.words import capital, listed
from wanderer.export import deck
from wanderer.export.deck import Entry, Mark, Section, notes, rulings, said, sections
from wanderer.export.looks import looks_and_answers
from wanderer.export.slots import BLANK, in_print
from wanderer.export.wasteland import town
from wanderer.export.wasteland.conditions import Conditions, part_name
from wanderer.export.wasteland.house_rules import edge
from wanderer.export.wasteland.rooms import rooms
from wanderer.export.wasteland.wording import check_words, with_goods
from wanderer.wasteland.cards.card import Beat, Card, Feeling, Lacking, Price, Threat, Tilt, Way
from wanderer.wasteland.cards.casting import Part
from wanderer.wasteland.cards.journey_file import JourneyFile
from wanderer.wasteland.components.adversaries import group_for
from wanderer.wasteland.components.goods import Cost, Gain
from wanderer.wasteland.components.items import all_items
from wanderer.wasteland.gm.costs import printed_text
from wanderer.wasteland.gm.director import main_track
from wanderer.wasteland.gm.effects import Page
from wanderer.wasteland.prep.party import Party
from wanderer.wasteland.settings import gm_rules

T = TypeVar("T")
# The label of the consequence card that follows a Leg, by the feeling that brings it.
Sequels = Mapping[Feeling | None, str]

_DOERS = {"guard": "the Guard", "help": "the helper", "scrounge": "the scrounger"}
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
            "origin": file.origin or "the start of the road",
            "destination": file.destination or "the end of the road",
        } | ({"owner": file.pursuit_of} if file.pursuit_of else {})

    def card(self, card: Card, label: str, cue: Entry | None, sequels: Sequels) -> deck.Card:
        """`cue` says when a consequence is played."""
        card, words = self._in_print(card), self.conditions(card.thread, card.cast)
        track = main_track(card)
        tags = [track.title() if track else "", "Pursuit" if card.themes else ""]
        tags += [t.role.title() for t in self.file.threads if t.id == card.thread and t.waits]
        tags += ["somebody returns" if card.returns else ""]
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
            self._front(card, cue, words),
            self._back(card, sequels, words),
            self._narration(card),
            looks_and_answers(card.looks, card.asks, words.names),
            [part.name for part in card.cast.values() if part.name],
        )

    def conditions(self, thread: str, cast: Mapping[str, Part], crew: Iterable[str] = ()) -> Conditions:
        threads = self.file.threads
        shared = next((each.cast for each in threads if each.id == thread), {})
        titles = {scene.id: scene.title for each in threads for scene in each.own_scenes()}
        titles |= {card.id: card.title for card in self.file.cards}
        names = {key: part.name for key, part in {**shared, **cast}.items() if part.name}
        facts = next((each.facts for each in threads if each.id == thread), {})
        return Conditions(names | {key: part_name(key) for key in crew}, titles, facts)

    def in_print(self, record: T) -> T:
        return in_print(record, _WORDS, self.typed)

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
        return self.in_print(card)

    def facing(self, feeling: Feeling | None) -> str:
        """What it is to meet somebody again."""
        faced = "Favor" if feeling == "helped" else edge(self.rules.leg.grudge_disfavor, "Disfavor")
        return faced and f"The Lead has {faced}."

    def _returning(self, card: Card) -> Entry | None:
        if not card.returns:
            return None
        who = card.cast["person"].name if "person" in card.cast else "somebody"
        return Entry("Back again:", f"{who}, whom the crew {card.returns}.", self.facing(card.returns))

    def _front(self, card: Card, cue: Entry | None, words: Conditions) -> list[Section]:
        hazard = card.hazard
        unless = f", unless they have: {self.items(hazard.unless)}" if hazard and hazard.unless else ""
        cues = [
            *words.lines(card.lines),
            *notes(card.notes),
            cue or self._returning(card),
            said("Play it only if", f"{words.when(card.when)}." if card.when else ""),
            said("", rulings(words.then(card.then))),
            said("A Leg early:", card.signs),
            said("Inside the gate:", card.problem),
            Entry("Hazard:", hazard.text, f"Disfavor on every roll{unless}.") if hazard else None,
        ]
        wants = [
            said(f"{part.name or capital(key)} ({part.group.title()}):", part.wants)
            for key, part in card.cast.items()
        ]
        if card.themes:
            seeker = self.file.pursuit_of or f"The seeker is {BLANK}"
            wants.append(Entry(f"{seeker}:", "Earns a Mark if the crew agrees to the detour."))
        passing = [said("", card.goal), said("If they let it go by:", card.ignored)]
        if card.groups:
            passing[0] = town.gate(self.library, card, self.goods)
        return sections(
            ("", cues),
            ("What they want", wants),
            ("Facts to use", [Entry("", fact) for fact in card.facts]),
            ("Passing means", passing),
            ("Jobs for the others", [*map(self._job, card.beats), self._price(card.price)]),
        )

    def _back(self, card: Card, sequels: Sequels, words: Conditions) -> list[Section]:
        ways = [self._way(card, way, sequels, words) for way in card.ways]
        if sounding := card.sounding:
            results = {"Success": sounding.success, "Failure": f"{sounding.failure} (Disfavor for the Lead.)"}
            ways.insert(0, Entry(f"First: {sounding.do}.", "", rulings(check_words(sounding.check)), results))
        found = sections(
            ("Ways, for example", ways),
            ("One more room?", rooms(card, self.goods)),
            ("If they fail, or choose to fight", self._fight(card.threat) if card.threat else []),
        )
        if card.groups:
            reward = "It raises the Lead's standing here, and is not needed to pass."
            solved = Entry("Solved means:", card.goal, reward) if card.goal else None
            found = sections(
                ("The town's problem", [solved, *ways]),
                ("For sale, with its Worth", town.for_sale(self.library, card)),
                ("In town", town.services(self.library, card, self.goods)),
            )
        return found + sections(("", [self._tilt("A Find:", card.find)]))

    def _narration(self, card: Card) -> list[Section]:
        told = [self._tilt("A Positive:", card.positive), self._tilt("A Negative:", card.negative)]
        if card.price:
            told.append(Entry("Price:", results={"Paid": card.price.paid, "Refused": card.price.refused}))
        if card.own:
            ends = {"Success": card.own.success, "Failure": card.own.failure}
            told.append(Entry("A way of their own:", results=ends))
        return sections(("Lines to borrow", told))

    def _way(self, card: Card, way: Way, sequels: Sequels, words: Conditions) -> Entry:
        key = way.wrongs or way.helps
        who = words.names.get(key, "").partition(" ")[0]
        later = sequels.get("wronged" if way.wrongs else "helped")
        memory = f"{'Wrongs' if way.wrongs else 'Helps'} {who or 'them'}" + (
            f" (see {later})" if later else ""
        )
        rules = self.rules.leg
        memory += ": a Spirit step for all" if way.wrongs and rules.guilt else ""
        hurry, care = edge(rules.hurry_disfavor, "Disfavor"), edge(rules.care_favor, "Favor")
        terms = rulings(
            words.only_if(way.when),
            check_words(way.check) if way.check else "No roll",
            way.hurried and hurry and f"Hurried: {hurry}",
            way.check and way.style == "slow" and care and f"Slow: {care}",
            way.learned and "Only once they know, with Favor",
            way.burden and "One of them carries it",
            self.costs(way.cost),
            self._lacking(way.lacking),
            way.gear and f"Favor from: {self.items(way.gear)}",
            way.opened_with and f"Plain to anyone with: {self.items(way.opened_with)}",
            key and memory,
            way.settles and "Squares the account",
            way.detour and "The detour",
        )
        results = {
            "Hint": way.hint,
            "Success": with_goods(way.success, "Gain", self.goods(way.gain), words.then(way.then)),
            **words.results(way.lines),
            "Failure": with_goods(way.failure, "Costs", self.goods(way.harm), words.then(way.otherwise)),
        }
        label = f"{'Unlisted: ' if way.opened_by else ''}{way.do}."
        return Entry(label, "", terms, {name: text for name, text in results.items() if text}, way.id)

    def _job(self, beat: Beat) -> Entry:
        gain = self.goods(beat.gain or (self.rules.leg.scrounge if beat.job == "scrounge" else None))
        results = {"Success": with_goods(beat.success, "Gain", gain), "Failure": beat.failure}
        return Entry(f"{beat.job.title()}:", f"{beat.do}.", rulings(check_words(beat.check)), results)

    def _price(self, price: Price | None) -> Entry | None:
        if price is None:
            return None
        terms = rulings(self.costs(price.cost), self._lacking(price.lacking))
        return Entry("The Price, if the Guard fails:", f"{price.mishap} {price.do}.".lstrip(), terms)

    def _fight(self, threat: Threat) -> list[Entry]:
        # This brings in all of combat, which a road with no Trouble can do without.
        from wanderer.wasteland.rules.combat.ploys import EFFECT_TEXTS

        ends = {
            "Won": with_goods(threat.won, "Gain", self.goods(threat.prize)),
            "Routed": threat.routed,
            "Fled": threat.fled,
            "Lost": threat.lost,
        }
        ploys = (
            Entry(
                f"Ploy: {ploy.do}.",
                "",
                rulings(check_words(ploy.check)),
                {
                    "Success": f"{ploy.success} ({capital(EFFECT_TEXTS[ploy.effect])}.)",
                    "Failure": ploy.failure,
                },
            )
            for ploy in threat.ploys
        )
        told = {name: text for name, text in ends.items() if text}
        return [Entry(f"{self.group(threat)}.", threat.opening, "", told), *ploys]

    def _lacking(self, lacking: Lacking | None) -> str:
        if lacking is None:
            return ""
        return f"If they lack it, {self.goods(lacking.cost) or 'nothing'}" + (
            lacking.do and f": {lacking.do}"
        )

    def _tilt(self, label: str, tilt: Tilt | None) -> Entry | None:
        if tilt is None:
            return None
        return Entry(
            label, tilt.text, rulings(self.costs(tilt.cost), tilt.gain and f"Gain {self.goods(tilt.gain)}")
        )

    def costs(self, cost: Cost | None) -> str:
        return f"Costs {text}" if (text := self.goods(cost)) else ""
