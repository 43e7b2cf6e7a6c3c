"""The pictures that a board may give its squares."""

from functools import cache
from pathlib import Path

_FOLDER = Path(__file__).parent / "pictures" / "gallery"


@cache
def gallery_names() -> tuple[str, ...]:
    """The name of every picture, in alphabetical order. None of them is read."""
    return tuple(sorted(path.stem for path in _FOLDER.glob("*.toml")))
