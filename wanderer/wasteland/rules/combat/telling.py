"""How a fight is told. A Round that the GM plays is folded to a line a Turn, and `why` keeps its rolls."""

from itertools import groupby, pairwise

from wanderer.engine.events import Event, Tone
from wanderer.engine.words import capital, listed
from wanderer.story.selector import fresh_wording
from wanderer.wasteland.components.character import Character
from wanderer.wasteland.rules.combat.field import fight_of
from wanderer.wasteland.state.campaign import Stage
from wanderer.wasteland.state.fight import Foe

_MOMENTS_A_ROUND = 2
_DRAWS = 4
# Holds the place of a deed's target until the Turn is put together.
_GAP = "\0"
# What a screen of 80 by 24 leaves for a Round, above the next order's menu.
_ROW, _ROWS = 78, 9
_ROLLS = ("check", "contest")
_DETAILS = (*_ROLLS, "fight", "initiative")


def is_brief(stage: Stage) -> bool:
    """Somebody who rolls the dice or takes the Turns wants to see each sum."""
    fight = stage.state.fight
    return bool(stage.prose and fight and not stage.manual and not any(a.by_hand for a in fight.allies))


def follow_up(stage: Stage, text: str, tone: Tone = "plain") -> None:
    """Say what a roll did, on the roll's own line if that has not yet been shown."""
    if not stage.prose:
        return
    last = next((event for event in reversed(stage.events) if event.type != "deed"), None)
    if last and last.type in _ROLLS:
        last.text += f" {text}"
    else:
        stage.say("fight", text, tone)


def deed(
    stage: Stage,
    doer: Character | Foe,
    line: str,
    whom: Character | Foe | None = None,
    tone: Tone = "plain",
    **values: object,
) -> None:
    """A clause for the fighter's line in a folded Round. `line` is grammar, with `#foe#` for `whom`."""
    if not is_brief(stage):
        return
    name = capital(doer.called) if isinstance(doer, Foe) else doer.name
    slots = {key: str(value) for key, value in values.items()} | {"foe": _GAP}
    others = (e.data for e in _this_round(stage) if e.type == "deed" and e.data["who"] != name)
    taken = {(other["verb"], other["tail"]) for other in others}
    # One wording a Turn, so that like deeds can share a verb, and not one that this Round has had.
    for draw in range(_DRAWS):
        purpose = (stage.state.legs_begun, fight_of(stage).round, name, draw)
        verb, _, tail = stage.phrase(line, purpose, slots).partition(_GAP)
        if (verb, tail) not in taken:
            break
    called, again = (whom.called, whom.them) if isinstance(whom, Foe) else (whom.name if whom else "",) * 2
    stage.say("deed", "", tone, who=name, verb=verb, whom=called, again=again, tail=tail)


def fresh(stage: Stage, line: str, foe: str = "", who: str = "somebody") -> str:
    return fresh_wording(stage, stage.state.world, line, {"foe": foe, "who": who})


def tell_of(stage: Stage, line: str, foe: Foe, who: Character | None = None) -> None:
    """Narrate a line from the tables about an adversary."""
    if text := fresh(stage, line, foe.called, who.name if who else "somebody"):
        stage.say("moment" if is_brief(stage) and _this_round(stage) else "story", text, "story")


def color(stage: Stage, line: str, foe: Foe, who: Character | None = None) -> None:
    """The same, for a line that can be spared. It is left out sooner than repeated."""
    if is_brief(stage) and sum(event.type == "moment" for event in _this_round(stage)) >= _MOMENTS_A_ROUND:
        return
    heard = {*stage.state.world.worded}
    text = fresh(stage, line, foe.called, who.name if who else "somebody")
    if not heard.issuperset(stage.state.world.worded):
        stage.say("moment", text, "story", spare=True)


def fold_round(stage: Stage) -> None:
    """Put the deeds in place of the rolls. These stay as events with no text, and their sums as `told`."""
    events = _this_round(stage) if is_brief(stage) else []
    if not events:
        stage.events[:] = [event for event in stage.events if event.type != "deed"]
        return
    folded: list[Event] = []
    reasons = []
    for event in events:
        if event.type in _DETAILS:
            reasons.append(f"{event.text} {event.why}".strip())
            event.data["told"], event.text, event.why = event.text, "", ""
        elif event.type in ("moment", "ability", "speech"):
            # Narration would be set apart, and a Round is one paragraph.
            event.tone = "plain"
    for who, run in groupby(_in_telling_order(events), lambda e: e.type == "deed" and e.data["who"]):
        together = list(run)
        folded += [_turn(who, together)] if who else together
    for turn, after in pairwise(folded):
        idle = after.type == "turn" and {turn.tone, after.tone} <= {"plain", "quiet"}
        if turn.type == "turn" and (after.type == "downed" or (idle and len(turn.text + after.text) < _ROW)):
            turn.text, after.text = "", f"{turn.text} {after.text}"
    for spare in [event for event in reversed(folded) if event.data.get("spare")]:
        if sum(-(-len(event.text) // _ROW) for event in folded if event.type != "round") > _ROWS:
            folded.remove(spare)
    start = next(event for event in folded if event.type == "round")
    start.text, start.why = "", "\n".join([start.text, *reasons])
    stage.events[-len(events) :] = folded


def _this_round(stage: Stage) -> list[Event]:
    """What has been said since the Round began, unless that has already been shown or folded."""
    for place in reversed(range(len(stage.events))):
        if (event := stage.events[place]).type == "round":
            return stage.events[place:] if event.text else []
    return []


def _in_telling_order(events: list[Event]) -> list[Event]:
    """So that nothing unseen, and no line of color, comes between two deeds of one Turn."""
    ordered: list[Event] = []
    for event in sorted(events, key=lambda event: event.type not in ("round", *_DETAILS)):
        place = len(ordered)
        while place and ordered[place - 1].data.get("spare"):
            place -= 1
        before = ordered[place - 1] if place else event
        same_turn = event.type == before.type == "deed" and event.data["who"] == before.data["who"]
        ordered.insert(place if same_turn else len(ordered), event)
    return ordered


def _turn(who: str, deeds: list[Event]) -> Event:
    """Somebody named in one clause is a pronoun in the next. A clause may bring its own "and"."""
    text, named = who, ""
    for (verb, tail), run in groupby(deeds, lambda one: (one.data["verb"], one.data["tail"])):
        aimed = [one.data for one in run]
        names = list(dict.fromkeys(one["whom"] for one in aimed))
        whom = aimed[0]["again"] if names == [named] else listed(names)
        joint = " " if text == who else ", " if verb.startswith("and ") else ", then "
        text += f"{joint}{verb}{whom}{tail}" + ", twice" * (len(names) < len(aimed))
        named = listed(names) or named
    tone = next((one.tone for one in deeds if one.tone != "plain"), deeds[0].tone)
    return Event("turn", f"{text}.", tone, data={"who": who})
