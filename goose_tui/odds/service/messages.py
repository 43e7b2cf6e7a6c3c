"""What the advisor and its worker say to each other, as pickles on the worker's own pipes."""

import math
import pickle
from collections.abc import Iterator
from typing import IO, Any, NamedTuple

from goose_tui.engine import Rules, State
from goose_tui.odds.result import Odds


class Order(NamedTuple):
    """Work to do. It is sent as `(number, order)`, and called off with `(number, None)`."""

    rules: Rules
    states: tuple[State, ...]
    margin: float
    seconds: float
    """The processor time after which the answers so far must do."""


class Answer(NamedTuple):
    """The best odds so far for one state."""

    odds: Odds
    final_for: float = math.inf
    """Whoever asks for this margin or a wider one would get nothing better by waiting."""

    def improves_on(self, other: "Answer") -> bool:
        """Whether this should take the other's place."""
        return (self.final_for, self.odds.margin) < (other.final_for, other.odds.margin)


class Report(NamedTuple):
    """News of an order."""

    number: int
    answers: dict[int, Answer]
    """By index into the order's states."""
    done: bool


def send(pipe: IO[bytes], message: object) -> None:
    """Write one message."""
    pipe.write(pickle.dumps(message))
    pipe.flush()


def receive(pipe: IO[bytes]) -> Iterator[Any]:
    """Each message as it comes, until the other process is gone."""
    while True:
        try:
            message = pickle.load(pipe)
        except (EOFError, OSError, pickle.UnpicklingError):
            return
        yield message
