"""The advisor's record of work that is under way."""

from dataclasses import dataclass, field
from typing import NamedTuple

from goose_tui.engine import Rules, State
from goose_tui.odds.service.messages import Answer, Order
from goose_tui.odds.service.request import Request


class Question(NamedTuple):
    """Requests with equal questions share one task."""

    states: frozenset[State]
    margin: float
    rules: Rules


@dataclass
class Task:
    """An order that is under way, and all who wait for it."""

    question: Question
    order: Order
    """The part of the question that was not yet settled."""
    answers: dict[State, Answer]
    requests: list[Request] = field(default_factory=list)
    attempts: int = 1
