"""Odds for screens, which must never wait. The work is done by `worker`, in a child process."""

import asyncio
import itertools
import math
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable, Sequence
from contextlib import suppress
from contextvars import Context
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from cachetools import LRUCache

from goose_tui.engine import Rules, State
from goose_tui.odds.result import DEFAULT_MARGIN, Odds, check_margin
from goose_tui.odds.seating import race_rules
from goose_tui.odds.work import ONE_THREAD

NICENESS: Final = 15
LENGTH_BYTES: Final = 4
"""Each message from the worker is its length and then its pickle."""


@dataclass(frozen=True, slots=True)
class Bounds:
    """The work that callers can cause. A question that meets a bound ends with what it has."""

    orders: int = 256
    """Different questions under way at once."""
    states_each: int = 5_000
    states_in_all: int = 50_000
    seconds_each: float = 60
    """The worker's processor time for one question."""
    attempts: int = 3
    """How many workers may die over one question."""
    answers: int = 10_000
    """How many are remembered."""


class Order(NamedTuple):
    """Work for the worker. It is sent as `(number, order)`, and called off by `(number, None)`."""

    rules: Rules
    states: tuple[State, ...]
    margin: float
    seconds: float


class Answer(NamedTuple):
    """The odds of one state. The worker sends `(number, answers by state, done)`."""

    odds: Odds
    final_for: float = math.inf
    """Whoever asks for this margin or a wider one would get nothing better by waiting."""


@dataclass
class _Question:
    """An order that is under way, shared by all who asked the same."""

    number: int
    order: Order
    answers: dict[State, Answer]
    askers: list[asyncio.Event] = field(default_factory=list)
    attempts: int = 0


class OddsClient:
    """Asks one low-priority worker, which starts when it is first needed."""

    def __init__(self, margin: float = DEFAULT_MARGIN, bounds: Bounds | None = None) -> None:
        check_margin(margin)
        self._margin = margin
        self._bounds = bounds or Bounds()
        self._answers = LRUCache[tuple[object, State], Answer](self._bounds.answers)
        self._questions: dict[object, _Question] = {}
        self._numbers = itertools.count()
        self._questions_changed = asyncio.Event()
        self._supervisor: asyncio.Task[None] | None = None
        self._closed = False

    async def ask(
        self, rules: Rules, states: Sequence[State], margin: float | None = None
    ) -> AsyncIterator[list[Odds | None]]:
        """Yield the odds of each state: what is known at once, and again whenever that improves.

        To stop the work, cancel the task that is asking.
        """
        margin = self._margin if margin is None else margin
        check_margin(margin)
        rules = race_rules(rules)
        known = self._recall(rules, states)
        key = (_tag(rules), frozenset(states), margin)
        unsettled = [s for s in states if s not in known or known[s].final_for > margin]
        if unsettled and key not in self._questions:
            wanted = tuple(dict.fromkeys(unsettled))[: self._bounds.states_each]
            self._place(key, Order(rules, wanted, margin, self._bounds.seconds_each), known)
        question = self._questions.get(key) if unsettled else None
        if question is None:
            yield _odds_of(states, known)
            return
        improved = asyncio.Event()
        question.askers.append(improved)
        try:
            while self._questions.get(key) is question:
                improved.clear()
                yield _odds_of(states, question.answers)
                await improved.wait()
            yield _odds_of(states, question.answers)
        finally:
            question.askers.remove(improved)
            if not question.askers:
                self._end(question)

    async def close(self) -> None:
        """End the worker and every question."""
        self._closed = True
        for question in list(self._questions.values()):
            self._end(question)
        if self._supervisor:
            self._supervisor.cancel()
            await asyncio.wait([self._supervisor])

    def _recall(self, rules: Rules, states: Iterable[State]) -> dict[State, Answer]:
        tag, known = _tag(rules), {}
        for state in states:
            if state.is_decided:
                known[state] = Answer(Odds.of_finished(state), final_for=0)
            elif answer := self._answers.get((tag, state)):
                known[state] = answer
        return known

    def _place(self, key: object, order: Order, known: dict[State, Answer]) -> None:
        """Put an order under way, if the bounds leave room for it."""
        orders = [order, *(question.order for question in self._questions.values())]
        states = sum(len(each.states) for each in orders)
        if self._closed or len(orders) > self._bounds.orders or states > self._bounds.states_in_all:
            return
        self._questions[key] = _Question(next(self._numbers), order, known)
        self._questions_changed.set()
        if self._supervisor is None or self._supervisor.done():
            # A fresh context, or the task would keep the first asker's app alive.
            self._supervisor = asyncio.create_task(self._supervise(), context=Context())

    def _end(self, question: _Question) -> None:
        self._questions = {k: each for k, each in self._questions.items() if each is not question}
        self._questions_changed.set()
        for asker in question.askers:
            asker.set()

    async def _supervise(self) -> None:
        """Give a new worker what the last one left undone, unless that keeps killing them."""
        while self._questions:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                await self._talk(await _start_worker())
            for question in list(self._questions.values()):
                question.attempts += 1
                if question.attempts >= self._bounds.attempts:
                    self._end(question)

    async def _talk(self, worker: asyncio.subprocess.Process) -> None:
        """Exchange orders and answers for as long as this worker lives."""
        assert worker.stdin
        assert worker.stdout
        sender = asyncio.create_task(self._send_orders(worker.stdin))
        try:
            while True:
                length = int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES))
                self._learn(*pickle.loads(await worker.stdout.readexactly(length)))
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                worker.kill()
            raise
        finally:
            sender.cancel()
            worker.stdin.close()
            await worker.communicate()

    async def _send_orders(self, pipe: asyncio.StreamWriter) -> None:
        """Keep the worker's orders equal to ours. One that ends before it is sent never is."""
        sent: set[int] = set()
        with suppress(OSError):  # the worker has died, as `_talk` will find
            while True:
                self._questions_changed.clear()
                orders = {each.number: each.order for each in self._questions.values()}
                for number in sorted(sent ^ orders.keys()):
                    pipe.write(pickle.dumps((number, orders.get(number))))
                sent = set(orders)
                await pipe.drain()
                await self._questions_changed.wait()

    def _learn(self, number: int, answers: dict[State, Answer], done: bool) -> None:
        question = next((q for q in self._questions.values() if q.number == number), None)
        if question is None:
            return
        tag = _tag(question.order.rules)
        for state, answer in answers.items():
            candidates = (self._answers.get((tag, state), answer), answer)
            best = min(candidates, key=lambda each: (each.final_for, each.odds.margin))
            question.answers[state] = self._answers[tag, state] = best
        for asker in question.askers:
            asker.set()
        if done:
            self._end(question)


def _odds_of(states: Iterable[State], answers: dict[State, Answer]) -> list[Odds | None]:
    return [answer.odds if answer else None for answer in map(answers.get, states)]


@lru_cache(maxsize=512)
def _tag(rules: Rules) -> object:
    """A stand-in for the rules, which are too slow to hash once for every state."""
    return object()


async def _start_worker() -> asyncio.subprocess.Process:
    """Start it at low priority, out of reach of the terminal and of the current directory."""
    if sys.platform == "win32":
        group, flags = None, subprocess.CREATE_NO_WINDOW | subprocess.IDLE_PRIORITY_CLASS
    else:
        group, flags = 0, 0  # not a new session: Linux would give that a full share of the CPU
    paths = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH", "")]
    worker = await asyncio.create_subprocess_exec(
        *(sys.executable, "-P", "-m", "goose_tui.odds.worker"),
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env=os.environ | ONE_THREAD | {"PYTHONPATH": os.pathsep.join(filter(None, paths))},
        process_group=group,
        creationflags=flags,
    )
    if sys.platform != "win32":
        with suppress(OSError):
            os.setpriority(os.PRIO_PROCESS, worker.pid, NICENESS)
    return worker
