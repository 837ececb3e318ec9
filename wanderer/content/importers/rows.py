"""What lists and sheets do alike in making a draft."""

from wanderer.content.dice import dice_named, looks_like_dice
from wanderer.content.oracles import Draft, Row


def take_dice(draft: Draft, *headings: str) -> None:
    """Roll the draft on the dice in the first of these that names any."""
    heading = next(filter(looks_like_dice, headings), "")
    draft.dice = dice_named(heading)
    if heading and not draft.dice:
        mend = "Write them like d100, 2d6+1 or 4d6kh3."
        draft.warn(draft.line, f'goes by its rows alone, as it cannot roll the dice in "{heading}". {mend}')


def add_ranged(draft: Draft, line: int, roll: str, text: str) -> None:
    """A cell merged over several rows is saved in the first of them, and the rest are left empty."""
    if text:
        draft.add(line, Row(roll, text=text))
    elif draft.rows:
        draft.warn(line, f"has an empty result for {roll}, and gives it the one above. Fill it in.")
        draft.add(line, Row(roll, text=draft.rows[-1].text))
    else:
        draft.warn(line, f"leaves out {roll}, whose result is empty. Fill it in.")
