"""Measures how long each visit keeps the server's one thread from everybody else."""

from asyncio import AbstractEventLoop, Task, get_running_loop
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextvars import Context, ContextVar
from time import perf_counter
from typing import Any

from goose_tui.lobby import TokenBucket

Job = Coroutine[Any, Any, Any]

_ALLOWANCE = ContextVar[TokenBucket | None]("allowance", default=None)
_MOUTHFUL = 256
_BETWEEN_MOUTHFULS = 0.05  # seconds; too few for a decoder to take them for silence


class Inbox:
    """Hands on a guest's bytes as they come, or more slowly if decoding them takes too long."""

    def __init__(self, feed: Callable[[bytes], object], share: float) -> None:
        self.size = 0
        """The bytes that are waiting."""
        self._feed = feed
        self._allowance = TokenBucket(share, share)
        self._waiting: deque[bytes] = deque()

    def put(self, data: bytes) -> None:
        """Empty bytes are handed on too, in their turn."""
        was_empty = not self._waiting
        self._waiting += (data[at : at + _MOUTHFUL] for at in range(0, len(data) or 1, _MOUTHFUL))
        self.size += len(data)
        if was_empty and self._allowance.seconds_in_debt:
            get_running_loop().call_later(_BETWEEN_MOUTHFULS, self._hand_on)
        elif was_empty:
            self._hand_on()

    def clear(self) -> None:
        self._waiting.clear()

    def _hand_on(self) -> None:
        while self._waiting:
            began, data = perf_counter(), self._waiting.popleft()
            self.size -= len(data)
            self._feed(data)
            self._allowance.charge(perf_counter() - began)
            if self._waiting and self._allowance.seconds_in_debt:
                get_running_loop().call_later(_BETWEEN_MOUTHFULS, self._hand_on)
                return


def start_charged(job: Job, allowance: TokenBucket) -> Task[Any]:
    """Start a task whose seconds are charged to an allowance, with those of the tasks it starts."""
    context = Context()
    context.run(_ALLOWANCE.set, allowance)
    install_task_factory()
    return get_running_loop().create_task(job, context=context)


def install_task_factory() -> None:
    """Have the loop make tasks that are charged. From Python 3.12 each Textual app undoes this."""
    get_running_loop().set_task_factory(_make_task)


def _make_task(loop: AbstractEventLoop, job: Any, **options: Any) -> Task[Any]:
    context = options.get("context")
    allowance = _ALLOWANCE.get() if context is None else context.get(_ALLOWANCE)
    return Task(_Charged(job, allowance) if allowance else job, loop=loop, **options)


class _Charged(Job):
    """A coroutine that is timed from each `await` to the next."""

    def __init__(self, job: Job, allowance: TokenBucket) -> None:
        self._job = job
        self._allowance = allowance

    def send(self, value: Any) -> Any:
        began = perf_counter()
        try:
            return self._job.send(value)
        finally:
            self._allowance.charge(perf_counter() - began)

    def throw(self, *error: Any) -> Any:
        return self._job.throw(*error)

    def close(self) -> None:
        self._job.close()

    def __await__(self) -> Generator[Any, None, Any]:
        return self._job.__await__()
