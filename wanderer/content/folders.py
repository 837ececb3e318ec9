"""Where our content and the user's files are."""

import os
from pathlib import Path

from wanderer.engine.errors import BadFile

_PACKAGE = Path(__file__).resolve().parent.parent


def built_in(folder: str) -> Path:
    """`tables` or `journeys`: inside an installed package, or beside it in a checkout."""
    return _PACKAGE / folder if (_PACKAGE / folder).is_dir() else _PACKAGE.parent / folder


def built_in_files(kind: str) -> list[Path]:
    """A kind is the file `tables/KIND.yaml`, or the files in the folder `tables/KIND`."""
    place = built_in("tables") / kind
    return sorted(place.glob("*.yaml")) if place.is_dir() else [place.with_suffix(".yaml")]


def home() -> Path:
    """The user's data folder, which holds `saves`, `tables` and `journeys`."""
    if chosen := os.environ.get("WANDERER_HOME"):
        return Path(os.path.expanduser(chosen))
    from platformdirs import user_data_path

    return user_data_path("wanderer", appauthor=False)


def cache_folder() -> Path:
    """Where copies are kept that are safe to delete. Whoever moves the data folder moves these too."""
    if chosen := os.environ.get("WANDERER_CACHE"):
        return Path(os.path.expanduser(chosen))
    if os.environ.get("WANDERER_HOME"):
        return home() / "cache"
    from platformdirs import user_cache_path

    return user_cache_path("wanderer", appauthor=False)


def listing(folder: Path) -> list[Path]:
    """What a folder holds, in order. One that is missing is empty; one that cannot be read is not."""
    try:
        return sorted(folder.iterdir())
    except FileNotFoundError:
        return []
    except OSError as error:
        raise BadFile(f"Cannot read the folder {folder}: {error.strerror}.") from None
