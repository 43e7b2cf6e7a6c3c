"""Odds for screens, which must never wait. The work is done by `worker`, in a child process."""

import asyncio
import itertools
import math
import os
import pickle
import subprocess
import sys
from collections.abc import AsyncIterator, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from contextvars import Context
from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path
from typing import Final, NamedTuple

from cachetools import LRUCache

from goose_tui.engine import Rules, State, check_players
from goose_tui.odds.result import DEFAULT_MARGIN, Odds, Survey, check_margin
from goose_tui.odds.seating import race_rules
from goose_tui.odds.work import ONE_THREAD

NICENESS: Final = 15
LENGTH_BYTES: Final = 4
"""Each message from the worker is its length and then its pickle."""


@dataclass(frozen=True, slots=True)
class Bounds:
    """Limits on the work that callers can cause. A job that hits one ends with what it has."""

    jobs: int = 256
    """Different requests in progress at once."""
    states_each: int = 5_000
    states_in_all: int = 50_000
    seconds_each: float = 60
    """The worker's processor time for one job."""
    attempts: int = 3
    """How many workers may crash during one job."""
    answers: int = 10_000
    """The size of the cache."""


class Request(NamedTuple):
    """Work for the worker. It is sent as `(number, request)`, and cancelled by `(number, None)`."""

    rules: Rules
    states: tuple[State, ...]
    margin: float
    seconds: float
    survey_players: int = 0
    """If not 0, it asks for a survey with this many players, and has no states."""


class Answer(NamedTuple):
    """The odds of one state. The worker sends `(number, answers by state, survey, done)`."""

    odds: Odds
    final_for: float = math.inf
    """The answer is final for this margin and any wider one."""


@dataclass
class _Job:
    """A request in progress, shared by all callers who asked for the same."""

    number: int
    request: Request
    answers: dict[State, Answer]
    waiters: list[asyncio.Event] = field(default_factory=list)
    attempts: int = 0
    survey: Survey | None = None


class OddsClient:
    """Asks one low-priority worker, which starts when it is first needed."""

    def __init__(self, margin: float = DEFAULT_MARGIN, bounds: Bounds | None = None) -> None:
        check_margin(margin)
        self._margin = margin
        self._bounds = bounds or Bounds()
        self._answers = LRUCache[tuple[object, State], Answer](self._bounds.answers)
        self._jobs: dict[object, _Job] = {}
        self._numbers = itertools.count()
        self._jobs_changed = asyncio.Event()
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
        known = self._known_answers(rules, states)
        key = (_cache_key(rules), frozenset(states), margin)
        unsettled = [s for s in states if s not in known or known[s].final_for > margin]
        if unsettled and key not in self._jobs:
            wanted = tuple(dict.fromkeys(unsettled))[: self._bounds.states_each]
            self._submit(key, Request(rules, wanted, margin, self._bounds.seconds_each), known)
        job = self._jobs.get(key) if unsettled else None
        if job is None:
            yield _odds_of(states, known)
            return
        with self._following(job) as improved:
            while self._jobs.get(key) is job:
                improved.clear()
                yield _odds_of(states, job.answers)
                await improved.wait()
            yield _odds_of(states, job.answers)

    async def survey(self, rules: Rules, players: int) -> Survey | None:
        """Where games come to and how long they last, or None if the work could not be done.

        To stop the work, cancel the task that is asking.
        """
        check_players(players)
        rules = race_rules(rules)
        key = (_cache_key(rules), players)
        if key not in self._jobs:
            request = Request(rules, (), self._margin, self._bounds.seconds_each, players)
            self._submit(key, request, {})
        if (job := self._jobs.get(key)) is None:
            return None
        with self._following(job) as ended:  # the worker sends nothing before the end
            await ended.wait()
        return job.survey

    async def close(self) -> None:
        """End the worker and every job."""
        self._closed = True
        for job in list(self._jobs.values()):
            self._end_job(job)
        if self._supervisor:
            self._supervisor.cancel()
            await asyncio.wait([self._supervisor])

    @contextmanager
    def _following(self, job: _Job) -> Iterator[asyncio.Event]:
        """An event that is set at any news of a job. The job ends when nobody follows it."""
        news = asyncio.Event()
        job.waiters.append(news)
        try:
            yield news
        finally:
            job.waiters.remove(news)
            if not job.waiters:
                self._end_job(job)

    def _known_answers(self, rules: Rules, states: Iterable[State]) -> dict[State, Answer]:
        rules_key, known = _cache_key(rules), {}
        for state in states:
            if state.is_decided:
                known[state] = Answer(Odds.of_finished(state), final_for=0)
            elif answer := self._answers.get((rules_key, state)):
                known[state] = answer
        return known

    def _submit(self, key: object, request: Request, known: dict[State, Answer]) -> None:
        """Start a job, if the bounds leave room for it."""
        requests = [request, *(job.request for job in self._jobs.values())]
        states = sum(len(each.states) for each in requests)
        if self._closed or len(requests) > self._bounds.jobs or states > self._bounds.states_in_all:
            return
        self._jobs[key] = _Job(next(self._numbers), request, known)
        self._jobs_changed.set()
        if self._supervisor is None or self._supervisor.done():
            # A fresh context, or the task would keep the first caller's app alive.
            self._supervisor = asyncio.create_task(self._supervise(), context=Context())

    def _end_job(self, job: _Job) -> None:
        self._jobs = {k: each for k, each in self._jobs.items() if each is not job}
        self._jobs_changed.set()
        for waiter in job.waiters:
            waiter.set()

    async def _supervise(self) -> None:
        """Restart a worker that crashes, and drop the jobs that have used up their attempts."""
        while self._jobs:
            with suppress(OSError, EOFError, pickle.UnpicklingError):
                await self._run_worker(await _start_worker())
            for job in list(self._jobs.values()):
                job.attempts += 1
                if job.attempts >= self._bounds.attempts:
                    self._end_job(job)

    async def _run_worker(self, worker: asyncio.subprocess.Process) -> None:
        """Exchange requests and answers for as long as this worker lives."""
        assert worker.stdin
        assert worker.stdout
        sender = asyncio.create_task(self._send_requests(worker.stdin))
        try:
            while True:
                length = int.from_bytes(await worker.stdout.readexactly(LENGTH_BYTES))
                self._receive(*pickle.loads(await worker.stdout.readexactly(length)))
        except asyncio.CancelledError:
            with suppress(ProcessLookupError):
                worker.kill()
            raise
        finally:
            sender.cancel()
            worker.stdin.close()
            await worker.communicate()

    async def _send_requests(self, pipe: asyncio.StreamWriter) -> None:
        """Send new requests and cancellations. A job that has already ended is never sent."""
        sent: set[int] = set()
        with suppress(OSError):  # the worker has died, as `_run_worker` will find
            while True:
                self._jobs_changed.clear()
                requests = {each.number: each.request for each in self._jobs.values()}
                for number in sorted(sent ^ requests.keys()):
                    pipe.write(pickle.dumps((number, requests.get(number))))
                sent = set(requests)
                await pipe.drain()
                await self._jobs_changed.wait()

    def _receive(
        self, number: int, answers: dict[State, Answer], survey: Survey | None, done: bool
    ) -> None:
        job = next((each for each in self._jobs.values() if each.number == number), None)
        if job is None:
            return
        job.survey = survey
        rules_key = _cache_key(job.request.rules)
        for state, answer in answers.items():
            candidates = (self._answers.get((rules_key, state), answer), answer)
            best = min(candidates, key=lambda each: (each.final_for, each.odds.margin))
            job.answers[state] = self._answers[rules_key, state] = best
        for waiter in job.waiters:
            waiter.set()
        if done:
            self._end_job(job)


def _odds_of(states: Iterable[State], answers: dict[State, Answer]) -> list[Odds | None]:
    return [answer.odds if answer else None for answer in map(answers.get, states)]


@lru_cache(maxsize=512)
def _cache_key(rules: Rules) -> object:
    """A cheap cache key for the rules, which are too slow to hash once for every state."""
    return object()


async def _start_worker() -> asyncio.subprocess.Process:
    """Start it at low priority, safe from the terminal's signals and from modules in the cwd."""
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
