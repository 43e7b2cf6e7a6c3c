"""What screens ask of the local app."""

from dataclasses import dataclass
from pathlib import Path

from textual.message import Message

from goose_tui.lobby import Member


@dataclass
class GameArranged(Message):
    """The players want the game that this member's room is set up for."""

    member: Member
    changed: bool = True
    """False if it is the game in play."""


@dataclass
class GameChosen(Message):
    """The players want to go on with a saved game, or to watch it."""

    path: Path
    watch: bool
