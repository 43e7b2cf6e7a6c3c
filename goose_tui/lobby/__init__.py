"""Rooms and their members, with no knowledge of screens, connections or files.

Everyone plays in a room. A local game is a room with one member, who holds every seat.
"""

from goose_tui.lobby.arrangement import PATIENCES, Arrangement, Chair, Owner
from goose_tui.lobby.guest import Directions, Guest, RefusedError
from goose_tui.lobby.lobby import CODE_LENGTH, Lobby, LobbyLimits, LobbyStore
from goose_tui.lobby.member import Member, Presence
from goose_tui.lobby.room import Room, RoomStore
from goose_tui.lobby.token_bucket import TokenBucket

__all__ = [
    "CODE_LENGTH",
    "PATIENCES",
    "Arrangement",
    "Chair",
    "Directions",
    "Guest",
    "Lobby",
    "LobbyLimits",
    "LobbyStore",
    "Member",
    "Owner",
    "Presence",
    "RefusedError",
    "Room",
    "RoomStore",
    "TokenBucket",
]
