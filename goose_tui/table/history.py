"""A sequence that grows without being copied, so that a long game's throws stay quick."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from itertools import islice
from typing import TypeVar, overload

Item = TypeVar("Item")


class History(Sequence[Item]):
    """An immutable view of the beginning of a list, which longer histories share."""

    def __init__(self, items: list[Item]) -> None:
        self._items = items
        self._length = len(items)

    def continued(self, kept: int, added: Sequence[Item]) -> History[Item]:
        """The first `kept` items, and then these. Only a history that branches off is copied."""
        items = self._items if kept == len(self._items) else self._items[:kept]
        items += added
        return History(items)

    def __len__(self) -> int:
        return self._length

    def __iter__(self) -> Iterator[Item]:
        return islice(self._items, self._length)

    @overload
    def __getitem__(self, index: int) -> Item: ...

    @overload
    def __getitem__(self, index: slice) -> list[Item]: ...

    def __getitem__(self, index: int | slice) -> Item | list[Item]:
        at = range(self._length)[index]
        return self._items[at] if isinstance(at, int) else [self._items[n] for n in at]
