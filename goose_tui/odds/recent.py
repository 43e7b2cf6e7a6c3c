"""A cache of bounded size."""

from collections import OrderedDict
from typing import Generic, TypeVar

K = TypeVar("K")
V = TypeVar("V")


class Recent(Generic[K, V]):
    """Keeps values while their sizes fit the room, and forgets the least recently used first."""

    def __init__(self, room: int) -> None:
        self._room = room
        self._entries: OrderedDict[K, tuple[V, int]] = OrderedDict()

    def __contains__(self, key: K) -> bool:
        return key in self._entries

    def get(self, key: K) -> V | None:
        """The value, if it is still kept."""
        if key not in self._entries:
            return None
        self._entries.move_to_end(key)
        return self._entries[key][0]

    def put(self, key: K, value: V, size: int = 1) -> None:
        """Keep a value. The newest is kept even if it is too large for the room."""
        if key in self._entries:
            self._room += self._entries.pop(key)[1]
        self._room -= size
        while self._room < 0 and self._entries:
            _, (_, freed) = self._entries.popitem(last=False)
            self._room += freed
        self._entries[key] = value, size
