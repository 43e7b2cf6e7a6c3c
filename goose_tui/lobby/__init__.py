"""Rooms and their members, with no knowledge of screens, connections or files.

Everyone plays in a room. A local game is a room with one member, who holds every seat.
"""

from goose_tui.lobby.arrangement import PATIENCES, Arrangement, Chair, Owner
from goose_tui.lobby.chairs import expel, in_step
from goose_tui.lobby.company import PHRASES, Call, When
from goose_tui.lobby.guest import (
    NAME_TO_FILL_IN,
    Directions,
    Guest,
    RefusedError,
    is_to_fill_in,
    name_from,
    new_word,
)
from goose_tui.lobby.limits import LobbyLimits
from goose_tui.lobby.lobby import CODE, CODE_LENGTH, Lobby, LobbyStore
from goose_tui.lobby.member import Member, Presence
from goose_tui.lobby.news import News
from goose_tui.lobby.room import Room, RoomStore
from goose_tui.lobby.token_bucket import TokenBucket

__all__ = [
    "CODE",
    "CODE_LENGTH",
    "NAME_TO_FILL_IN",
    "PATIENCES",
    "PHRASES",
    "Arrangement",
    "Call",
    "Chair",
    "Directions",
    "Guest",
    "Lobby",
    "LobbyLimits",
    "LobbyStore",
    "Member",
    "News",
    "Owner",
    "Presence",
    "RefusedError",
    "Room",
    "RoomStore",
    "TokenBucket",
    "When",
    "expel",
    "in_step",
    "is_to_fill_in",
    "name_from",
    "new_word",
]
