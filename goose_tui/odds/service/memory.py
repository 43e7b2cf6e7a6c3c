"""The answers that an advisor can give without asking its worker."""

from collections.abc import Iterable
from functools import lru_cache

from goose_tui.engine import Rules, State
from goose_tui.odds.recent import Recent
from goose_tui.odds.result import Odds
from goose_tui.odds.service.messages import Answer


class Memory:
    """The best answer so far for each of the states that were asked about most recently."""

    def __init__(self, room: int) -> None:
        self._answers: Recent[tuple[object, State], Answer] = Recent(room)

    def recall(self, rules: Rules, states: Iterable[State]) -> dict[State, Answer]:
        """What is known of these states."""
        tag, known = _tag(rules), {}
        for state in states:
            if state.over:
                known[state] = Answer(Odds.of_finished(state), final_for=0)
            elif answer := self._answers.get((tag, state)):
                known[state] = answer
        return known

    def learn(self, rules: Rules, news: dict[State, Answer]) -> dict[State, Answer]:
        """Keep what is better than before, and return the best for each of these states."""
        tag, best = _tag(rules), {}
        for state, answer in news.items():
            old = self._answers.get((tag, state))
            best[state] = old if old and not answer.improves_on(old) else answer
            self._answers.put((tag, state), best[state])
        return best


@lru_cache(maxsize=512)
def _tag(rules: Rules) -> object:
    """A stand-in for the rules, which are too slow to hash once for every state."""
    return object()
