"""Odds for callers that must never wait."""

import itertools
import threading
from collections.abc import Callable, Sequence

from goose_tui.engine import Rules, State
from goose_tui.odds.result import DEFAULT_MARGIN, check_margin
from goose_tui.odds.seating import race_rules
from goose_tui.odds.service.child import Child
from goose_tui.odds.service.limits import Limits
from goose_tui.odds.service.memory import Memory
from goose_tui.odds.service.messages import Answer, Order, Report
from goose_tui.odds.service.request import Request
from goose_tui.odds.service.task import Question, Task


class Advisor:
    """Has the work done in one low-priority child process, which starts when first needed."""

    def __init__(self, margin: float = DEFAULT_MARGIN, limits: Limits | None = None) -> None:
        check_margin(margin)
        self._margin = margin
        self._limits = limits or Limits()
        self._memory = Memory(self._limits.answers)
        self._lock = threading.Lock()
        self._tasks: dict[int, Task] = {}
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
        question = Question(frozenset(distinct), margin, rules)
        with self._lock:
            known = self._memory.recall(rules, distinct)
            unsettled = [s for s in distinct if s not in known or known[s].final_for > margin]
            task = self._task_for(question, unsettled, known) if unsettled else None
            request.update(task.answers if task else known, done=task is None)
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

    def _task_for(
        self, question: Question, unsettled: list[State], known: dict[State, Answer]
    ) -> Task | None:
        """The task that is under way for an equal question, or else a new one if there is room."""
        for task in self._tasks.values():
            if task.question == question:
                return task
        limits, states = self._limits, tuple(unsettled[: self._limits.states_each])
        in_all = len(states) + sum(len(task.order.states) for task in self._tasks.values())
        if self._closed or len(self._tasks) >= limits.orders or in_all > limits.states_in_all:
            return None
        number = next(self._numbers)
        order = Order(question.rules, states, question.margin, limits.seconds_each)
        self._tasks[number] = Task(question, order, known)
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
            task.answers |= self._memory.learn(task.order.rules, news)
            requests = list(task.requests)
            for request in requests:
                request.update(task.answers, report.done)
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
