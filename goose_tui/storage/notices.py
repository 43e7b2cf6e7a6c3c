"""What a reader of files has to tell its user, where nothing need stop for it."""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from goose_tui.wording import Text

log = logging.getLogger(__name__)

_listeners: list[Callable[[Text], object]] = []
_told: list[Text] = []


def give_notice(notice: Text) -> None:
    """Tell the latest listener, once. A program that has none gets a warning in its log."""
    if not _listeners:
        log.warning("%s", notice)
    elif notice not in _told:
        _told.append(notice)
        _listeners[-1](notice)


@contextmanager
def notices_to(tell: Callable[[Text], object], earlier: bool = False) -> Iterator[None]:
    """Listen during a `with` block. `earlier` repeats what an outer listener has been told."""
    for notice in _told if earlier else ():
        tell(notice)
    _listeners.append(tell)
    try:
        yield
    finally:
        _listeners.remove(tell)
        if not _listeners:
            _told.clear()
