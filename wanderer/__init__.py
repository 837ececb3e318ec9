"""A game master that lives in a terminal. Only the names in `__all__` are public."""

from typing import TYPE_CHECKING, Any

from wanderer.engine.errors import WandererError

if TYPE_CHECKING:
    from wanderer.play.scripted import open_game

__version__ = "1.1.0"
__all__ = ["WandererError", "__version__", "open_game"]


def __getattr__(name: str) -> Any:
    # Every command imports this module, and most have no use for the engine.
    if name == "open_game":
        from wanderer.play.scripted import open_game

        return open_game
    raise AttributeError(f"module 'wanderer' has no attribute {name!r}")
