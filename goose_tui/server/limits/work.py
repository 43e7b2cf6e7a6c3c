"""Measures how long each visit keeps the server's one thread from everybody else."""

from asyncio import AbstractEventLoop, Task, get_running_loop
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextvars import Context, ContextVar
from time import perf_counter
from typing import Any

from goose_tui.rooms import TokenBucket

Job = Coroutine[Any, Any, Any]

_BUDGET = ContextVar[TokenBucket | None]("budget", default=None)
_CHUNK_BYTES = 256
_SECONDS_BETWEEN_CHUNKS = 0.05  # seconds; too few for a decoder to take them for silence


class InputQueue:
    """Hands on a guest's bytes as they come, or more slowly if decoding them takes too long."""

    def __init__(self, feed: Callable[[bytes], object], budget: TokenBucket) -> None:
        self.size = 0
        """The bytes that are waiting."""
        self._feed = feed
        self._budget = budget
        self._waiting: deque[bytes] = deque()

    def put(self, data: bytes) -> None:
        """Empty bytes are handed on too, in their turn."""
        was_empty = not self._waiting
        self._waiting += (
            data[at : at + _CHUNK_BYTES] for at in range(0, len(data) or 1, _CHUNK_BYTES)
        )
        self.size += len(data)
        if was_empty and self._budget.seconds_in_debt:
            get_running_loop().call_later(_SECONDS_BETWEEN_CHUNKS, self._hand_on)
        elif was_empty:
            self._hand_on()

    def clear(self) -> None:
        self._waiting.clear()

    def _hand_on(self) -> None:
        while self._waiting:
            began, data = perf_counter(), self._waiting.popleft()
            self.size -= len(data)
            self._feed(data)
            self._budget.charge(perf_counter() - began)
            if self._waiting and self._budget.seconds_in_debt:
                get_running_loop().call_later(_SECONDS_BETWEEN_CHUNKS, self._hand_on)
                return


def start_charged(job: Job, budget: TokenBucket) -> Task[Any]:
    """Start a task whose seconds are charged to a budget, with those of the tasks it starts."""
    context = Context()
    context.run(_BUDGET.set, budget)
    install_task_factory()
    return get_running_loop().create_task(job, context=context)


def install_task_factory() -> None:
    """Have the loop make tasks that are charged. From Python 3.12 each Textual app undoes this."""
    get_running_loop().set_task_factory(_make_task)


def _make_task(loop: AbstractEventLoop, job: Any, **options: Any) -> Task[Any]:
    context = options.get("context")
    budget = _BUDGET.get() if context is None else context.get(_BUDGET)
    return Task(_Charged(job, budget) if budget else job, loop=loop, **options)


class _Charged(Job):
    """A coroutine that is timed from each `await` to the next."""

    def __init__(self, job: Job, budget: TokenBucket) -> None:
        self._job = job
        self._budget = budget

    def send(self, value: Any) -> Any:
        began = perf_counter()
        try:
            return self._job.send(value)
        finally:
            self._budget.charge(perf_counter() - began)

    def throw(self, *error: Any) -> Any:
        return self._job.throw(*error)

    def close(self) -> None:
        self._job.close()

    def __await__(self) -> Generator[Any, None, Any]:
        return self._job.__await__()
