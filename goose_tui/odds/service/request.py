"""A caller's question, and its answers so far."""

import logging
from collections.abc import Callable, Mapping, Sequence

from goose_tui.engine import State
from goose_tui.odds.result import Odds
from goose_tui.odds.service.messages import Answer

_log = logging.getLogger(__name__)


class Request:
    """What `Advisor.ask` returns. Any thread may read it or cancel it."""

    def __init__(
        self,
        states: Sequence[State],
        on_answer: Callable[[], object],
        on_cancel: Callable[["Request"], None],
    ) -> None:
        self.answers: tuple[Odds | None, ...] = (None,) * len(states)
        """The best so far, one for each state."""
        self.done = False
        """Whether the answers will stay as they are."""
        self._states = tuple(states)
        self._on_answer = on_answer
        self._on_cancel = on_cancel
        self._cancelled = False

    def cancel(self) -> None:
        """Want no more answers. The work stops unless another request shares it."""
        self._cancelled = True
        self._on_cancel(self)
        self.done = True

    def update(self, known: Mapping[State, Answer], done: bool) -> None:
        """For the advisor: take in all that is known so far."""
        self.answers = tuple(each.odds if each else None for each in map(known.get, self._states))
        self.done = done

    def announce(self) -> None:
        """For the advisor: call back. One caller's fault must not cost the others their news."""
        try:
            if not self._cancelled:
                self._on_answer()
        except Exception:
            _log.exception("A caller failed to take its odds.")
