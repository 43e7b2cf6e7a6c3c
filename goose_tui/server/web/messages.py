"""The JSON messages that a page sends.

Each message is an array that begins with its kind, as those of textual-serve's client are.
"""

from typing import Annotated, Self

import msgspec
from msgspec import Meta, Struct

from goose_tui.playback.viewer import Speed
from goose_tui.rooms import CODE, Guest
from goose_tui.storage.settings import Settings, ThemeChoice
from goose_tui.table import SHAPES, Counting

_KEPT_SETTINGS = ("speed", "theme", "odds", "sound", "bell")
Short = Annotated[str, Meta(max_length=200)]
Cells = Annotated[int, Meta(ge=1, le=100_000)]


class Window(Struct):
    width: Cells
    height: Cells


class Profile(Struct):
    """What a browser keeps for its guest, so that a reload changes nothing."""

    name: Short
    login: Short = ""
    """The name that they first gave."""
    pawn: Short = ""
    speed: Speed = "normal"
    theme: ThemeChoice = "auto"
    odds: bool = False
    sound: bool = True
    bell: bool = True
    is_muting: bool = False
    counting: Counting = "auto"

    @classmethod
    def of(cls, guest: Guest, settings: Settings) -> Self:
        kept = {name: getattr(settings, name) for name in _KEPT_SETTINGS}
        kept |= {"is_muting": guest.is_muting, "counting": guest.counting}
        return cls(guest.name, guest.login, guest.pawn, **kept)

    @property
    def settings(self) -> Settings:
        return Settings(**{name: getattr(self, name) for name in _KEPT_SETTINGS})

    def guest(self, address: str, key: str) -> Guest:
        """Raises `PlayerNameError` for a name that nobody may have."""
        guest = Guest(self.login or self.name, address, key, is_muting=self.is_muting)
        guest.pawn = self.pawn if self.pawn in SHAPES else ""
        guest.counting = self.counting
        guest.rename(self.name)
        return guest


class Arrival(Struct):
    profile: Profile
    window: Window
    table: Annotated[str, Meta(pattern=rf"\A({CODE.pattern})?\Z")] = ""
    word: Short = ""
    tab: Short = ""
    """The same each time that one page connects."""
    is_touch: bool = False
    is_light: bool = False
    language: Short = ""
    """The language that the page is in."""


class Message(Struct, array_like=True, tag=str.lower):
    pass


class Stdin(Message):
    text: str


class Resize(Message):
    window: Window


class Ping(Message):
    token: Short


class Hello(Message):
    """The first message, sent only once."""

    arrival: Arrival


class Press(Message):
    button: Short


class Answer(Message):
    text: Short


FromPage = Stdin | Resize | Ping | Hello | Press | Answer
_DECODER = msgspec.json.Decoder(FromPage)


def decode(text: str) -> FromPage | None:
    """None if the message is malformed."""
    try:
        message: FromPage = _DECODER.decode(text)
    except (msgspec.MsgspecError, RecursionError):
        return None
    return message
