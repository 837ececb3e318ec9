"""The Three States: taking a step, and moving a band."""

from wanderer.wasteland.components.character import Character
from wanderer.wasteland.components.terms import BROKEN, STATES, TRACKS, WHOLE, Track
from wanderer.wasteland.state.campaign import Fall, Stage


def state_name(state: int) -> str:
    return STATES[state].title()


def move(stage: Stage, character: Character, track: Track, to: int, why: str) -> None:
    """Put a track at a State inside its band, and say so if that is a change."""
    band = character.tracks[track]
    before, band.state = band.state, to
    band.clamp()
    stage.state.last_steps[character.id] = (track, before)
    if band.state != before and stage.prose:
        up = band.state > before
        way = "up" if up else "down"
        text = f"{character.name}'s {track.title()} steps {way} to {state_name(band.state)}: {why}."
        ends = {"from": STATES[before], "to": STATES[band.state]}
        # A step down can follow a success, and then it is a puzzle without its reason.
        because = "" if up else f" ({why})"
        gist = way.title(), f"{character.name}'s {track.title()} to {state_name(band.state)}{because}"
        stage.book(
            gist, "step", text, "good" if up else "bad", who=character.name, track=track, reason=why, **ends
        )


def step_up(stage: Stage, character: Character, track: Track, why: str, limit: int = WHOLE) -> bool:
    """Step up, unless the track is at its ceiling or `limit`. Returns whether it moved."""
    band = character.tracks[track]
    moves = band.state < min(limit, band.ceiling)
    move(stage, character, track, band.state + moves, why)
    return moves


def step_down(stage: Stage, character: Character, track: Track, why: str) -> None:
    """A step that cannot be refused."""
    move(stage, character, track, character.tracks[track].state - 1, why)


def threaten_step(stage: Stage, character: Character, track: Track, why: str) -> None:
    """A step down that can be refused. Queue the step `settle_falls` after the last of them."""
    if character in stage.state.crew:
        stage.state.falls.append(Fall(character.id, track, why))
        stage.state.last_steps[character.id] = (track, character.tracks[track].state)


def cheapest_track(character: Character) -> Track:
    """Where a step down hurts least: at a floor, where it does nothing, or else the highest State."""

    def ease_of(track: Track) -> tuple[bool, int, int]:
        band = character.tracks[track]
        return band.state == band.floor, band.state, -character.best_on(track)

    return max(TRACKS, key=ease_of)


def band_raises(character: Character) -> list[tuple[Track, str]]:
    """Each (track, end) that can be raised: a floor never passes its ceiling."""
    bands = character.tracks
    floors = [(track, "floor") for track in TRACKS if bands[track].floor < bands[track].ceiling]
    return floors + [(track, "ceiling") for track in TRACKS if bands[track].ceiling < WHOLE]


def raise_band(stage: Stage, character: Character, track: Track, end: str) -> None:
    _shift_band(stage, character, track, end, 1)


def lower_band(stage: Stage, character: Character, track: Track) -> None:
    """The floor comes down, or the ceiling if the floor is already Broken."""
    band = character.tracks[track]
    if band.ceiling > BROKEN:
        _shift_band(stage, character, track, "floor" if band.floor > BROKEN else "ceiling", -1)


def _shift_band(stage: Stage, character: Character, track: Track, end: str, by: int) -> None:
    band = character.tracks[track]
    setattr(band, end, getattr(band, end) + by)
    moves = "rises" if by > 0 else "falls"
    text = f"{character.name}'s {track.title()} {end} {moves} to {state_name(getattr(band, end))}."
    stage.say("band", text, "good" if by > 0 else "bad", who=character.name, track=track, end=end)
    move(stage, character, track, band.state, f"its {end} has moved")
