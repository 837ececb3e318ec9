"""The GM's own lines, drawn so that a campaign hears every wording of a rule before any comes round again."""

from zlib import crc32

from wanderer.wasteland.state.campaign import Stage

_WORDINGS_KEPT = 200
_DRAWS = 40


def fresh_line(stage: Stage, rule: str, **values: str) -> str:
    """Expand a grammar rule and remember its wording, which is a change: ask a step's questions first."""
    if not stage.prose:
        return ""
    state, text, blanks = stage.state, f"#{rule}#", {name: name for name in values}
    purposes = {}
    for draw in range(_DRAWS):
        purpose = (state.legs_begun, state.wordings[-1:], draw)
        # Known by a checksum, and without its values, so that another name does not make a line new.
        wording = crc32(stage.phrase(text, purpose, blanks).encode(errors="replace")) % 1_000_000
        purposes[wording] = purpose
        if wording not in state.wordings:
            break
    else:
        wording = min(purposes, key=state.wordings.index)
    state.wordings = [*(other for other in state.wordings if other != wording), wording][-_WORDINGS_KEPT:]
    return stage.phrase(text, purposes[wording], values)


def tell_line(stage: Stage, rule: str, **values: str) -> None:
    if stage.prose:
        stage.say("story", fresh_line(stage, rule, **values), "story")
