"""Measures how long each visit keeps the server's one thread from everybody else."""

from asyncio import AbstractEventLoop, Task, get_running_loop
from collections.abc import Coroutine, Generator
from contextvars import Context, ContextVar
from time import perf_counter
from typing import Any

from goose_tui.lobby import TokenBucket

Job = Coroutine[Any, Any, Any]

_ALLOWANCE = ContextVar[TokenBucket | None]("allowance", default=None)


def start_charged(job: Job, allowance: TokenBucket) -> Task[Any]:
    """Start a task whose seconds are charged to an allowance, with those of the tasks it starts."""
    context = Context()
    context.run(_ALLOWANCE.set, allowance)
    keep_charging()
    return get_running_loop().create_task(job, context=context)


def keep_charging() -> None:
    """Have the loop make its tasks in our way. From Python 3.12 each Textual app undoes this."""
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
