"""The errors whose messages are written for the player."""


class WandererError(Exception):
    """Something the player can mend. Shown as its message, never as a traceback."""


class Refused(WandererError):
    """A line of input was not accepted, and changed nothing."""


class BadFile(WandererError):
    """A save, crew, Journey or table could not be read or written."""
