"""What screens ask of their app."""

from dataclasses import dataclass
from pathlib import Path

from textual.message import Message

from goose_tui.lobby import Member
from goose_tui.table import Table


@dataclass
class GameArranged(Message):
    """The players want the game that this member's room is set up for."""

    member: Member
    instead_of: Table | None = None
    """The game that the room had, so that a second press does not begin yet another."""


@dataclass
class GameChosen(Message):
    """The players want to go on with a saved game, or to watch it."""

    path: Path
    watch: bool
