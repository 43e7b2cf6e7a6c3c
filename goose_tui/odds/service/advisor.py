"""Odds for callers that must never wait."""

import itertools
import threading
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field

from goose_tui.engine import Rules, State
from goose_tui.odds.result import DEFAULT_MARGIN, check_margin
from goose_tui.odds.seating import race_rules
from goose_tui.odds.service.child import Child
from goose_tui.odds.service.memory import Memory
from goose_tui.odds.service.messages import Order, Report
from goose_tui.odds.service.request import Request


@dataclass(frozen=True, slots=True)
class Limits:
    """What callers can cause. A request that meets a limit is done with the answers it has."""

    orders: int = 256
    """Different requests under way at once."""
    states_each: int = 5_000
    states_in_all: int = 50_000
    seconds_each: float = 60
    """The worker's processor time for one request."""
    attempts: int = 3
    """How many workers may die over one request."""
    answers: int = 10_000
    """How many are remembered."""


@dataclass
class _Task:
    """An order that is under way, and all who wait for it."""

    order: Order
    requests: list[Request] = field(default_factory=list)
    attempts: int = 1


class Advisor:
    """Has the work done in one low-priority child process, which starts when first needed."""

    def __init__(self, margin: float = DEFAULT_MARGIN, limits: Limits | None = None) -> None:
        check_margin(margin)
        self._margin = margin
        self._limits = limits or Limits()
        self._memory = Memory(self._limits.answers)
        self._lock = threading.Lock()
        self._tasks: dict[int, _Task] = {}
        self._numbers = itertools.count()
        self._child: Child | None = None
        self._closed = False

    def ask(
        self,
        rules: Rules,
        states: Sequence[State],
        on_answer: Callable[[], object],
        *,
        margin: float | None = None,
    ) -> Request:
        """Ask for the odds of states between throws. What is known is in the request at once.

        `on_answer` is called from another thread when answers improve or the request ends. It
        is not called for a request that is already done when it is returned.
        """
        margin = self._margin if margin is None else margin
        check_margin(margin)
        rules, request = race_rules(rules), Request(states, on_answer, self._withdraw)
        distinct = dict.fromkeys(states)
        with self._lock:
            known = self._memory.recall(rules, distinct)
            unsettled = [s for s in distinct if s not in known or known[s].final_for > margin]
            task = self._task_for(rules, unsettled[: self._limits.states_each], margin)
            request.update(known, done=task is None)
            if task:
                task.requests.append(request)
        return request

    def close(self) -> None:
        """End the worker and every request."""
        with self._lock:
            self._closed = True
            for task in self._tasks.values():
                for request in task.requests:
                    request.done = True
            self._tasks.clear()
            if self._child:
                self._child.stop()

    def _task_for(self, rules: Rules, states: list[State], margin: float) -> _Task | None:
        """An equal task that is under way, or else a new one if there is need and room."""
        if self._closed or not states:
            return None
        order = Order(rules, tuple(states), margin, self._limits.seconds_each)
        for task in self._tasks.values():
            if task.order.states == order.states and task.order == order:
                return task
        in_all = len(states) + sum(len(task.order.states) for task in self._tasks.values())
        if len(self._tasks) >= self._limits.orders or in_all > self._limits.states_in_all:
            return None
        number = next(self._numbers)
        self._tasks[number] = _Task(order)
        self._send(number)
        return self._tasks[number]

    def _send(self, number: int) -> None:
        self._child = self._child or Child(self._take_report, self._replace_child)
        self._child.order(number, self._tasks[number].order)

    def _withdraw(self, request: Request) -> None:
        with self._lock:
            for number, task in list(self._tasks.items()):
                if request in task.requests:
                    task.requests.remove(request)
                    if not task.requests and self._child:
                        del self._tasks[number]
                        self._child.call_off(number)

    def _take_report(self, report: Report) -> None:
        with self._lock:
            task = self._tasks.get(report.number)
            if task is None:
                return
            if report.done:
                del self._tasks[report.number]
            news = {task.order.states[index]: each for index, each in report.answers.items()}
            best, requests = self._memory.learn(task.order.rules, news), list(task.requests)
            for request in requests:
                request.update(best, report.done)
        for request in requests:
            request.announce()

    def _replace_child(self) -> None:
        """Give a new worker what the last one left undone, unless that keeps killing them."""
        hopeless = []
        with self._lock:
            self._child = None
            for number, task in self._tasks.items():
                task.attempts += 1
                if task.attempts <= self._limits.attempts:
                    self._send(number)
                else:
                    hopeless.append(number)
        for number in hopeless:
            self._take_report(Report(number, {}, done=True))
