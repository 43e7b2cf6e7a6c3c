"""Where the pictures are. Reading a board needs their names, and none of their pixels."""

from functools import cache
from pathlib import Path
from typing import Final

FOLDER: Final = Path(__file__).parent / "pictures"


@cache
def gallery_names() -> tuple[str, ...]:
    """The pictures that a board may give its squares, in alphabetical order."""
    return tuple(sorted(path.stem for path in FOLDER.glob("gallery/*.toml")))
