"""Charges each visit for the time that it uses of the server's one thread."""

from asyncio import AbstractEventLoop, Task, get_running_loop
from collections import deque
from collections.abc import Callable, Coroutine, Generator
from contextvars import Context, ContextVar
from time import perf_counter
from typing import Any

from goose_tui.rooms import TokenBucket

AnyCoroutine = Coroutine[Any, Any, Any]

_BUDGET = ContextVar[TokenBucket | None]("budget", default=None)
_CHUNK_BYTES = 256
_SECONDS_BETWEEN_CHUNKS = 0.05  # short enough that no escape sequence times out


class InputQueue:
    """Passes on a guest's bytes as they come, or a chunk at a time while the budget is in debt."""

    def __init__(self, feed: Callable[[bytes], object], budget: TokenBucket) -> None:
        self.size = 0
        """The bytes that are waiting."""
        self._feed = feed
        self._budget = budget
        self._waiting: deque[bytes] = deque()

    def put(self, data: bytes) -> None:
        """Empty bytes, which mean the end of input, are queued too."""
        was_empty = not self._waiting
        self._waiting += (
            data[at : at + _CHUNK_BYTES] for at in range(0, len(data) or 1, _CHUNK_BYTES)
        )
        self.size += len(data)
        if was_empty and self._budget.seconds_in_debt:
            get_running_loop().call_later(_SECONDS_BETWEEN_CHUNKS, self._drain)
        elif was_empty:
            self._drain()

    def clear(self) -> None:
        self._waiting.clear()

    def _drain(self) -> None:
        while self._waiting:
            began, data = perf_counter(), self._waiting.popleft()
            self.size -= len(data)
            self._feed(data)
            self._budget.charge(perf_counter() - began)
            if self._waiting and self._budget.seconds_in_debt:
                get_running_loop().call_later(_SECONDS_BETWEEN_CHUNKS, self._drain)
                return


def start_charged(coroutine: AnyCoroutine, budget: TokenBucket) -> Task[Any]:
    """Start a task whose seconds are charged to a budget, with those of the tasks it starts."""
    context = Context()
    context.run(_BUDGET.set, budget)
    install_task_factory()
    return get_running_loop().create_task(coroutine, context=context)


def install_task_factory() -> None:
    """Make the loop charge its new tasks. From Python 3.12 each Textual app undoes this."""
    get_running_loop().set_task_factory(_make_task)


def _make_task(loop: AbstractEventLoop, coroutine: Any, **options: Any) -> Task[Any]:
    context = options.get("context")
    budget = _BUDGET.get() if context is None else context.get(_BUDGET)
    return Task(_TimedCoroutine(coroutine, budget) if budget else coroutine, loop=loop, **options)


class _TimedCoroutine(AnyCoroutine):
    """A coroutine that is timed from each `await` to the next."""

    def __init__(self, coroutine: AnyCoroutine, budget: TokenBucket) -> None:
        self._coroutine = coroutine
        self._budget = budget

    def send(self, value: Any) -> Any:
        began = perf_counter()
        try:
            return self._coroutine.send(value)
        finally:
            self._budget.charge(perf_counter() - began)

    def throw(self, *error: Any) -> Any:
        return self._coroutine.throw(*error)

    def close(self) -> None:
        self._coroutine.close()

    def __await__(self) -> Generator[Any, None, Any]:
        return self._coroutine.__await__()
