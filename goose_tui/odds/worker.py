"""The child process of an `OddsClient`: reads requests, runs them in turns, and writes answers."""

import os
import pickle
import sys
import threading
import time
from collections import OrderedDict, deque
from queue import SimpleQueue
from typing import Final

from goose_tui.engine import Pawn, RuleError, State
from goose_tui.odds.cache import Key, SolutionCache
from goose_tui.odds.client import LENGTH_BYTES, Answer, Request
from goose_tui.odds.moves import moves_for
from goose_tui.odds.result import Survey
from goose_tui.odds.seating import by_seat
from goose_tui.odds.simulation import Simulation
from goose_tui.odds.solver import checked_pawns
from goose_tui.odds.survey import survey
from goose_tui.odds.work import Work

TURN_SECONDS: Final = 0.01
FIRST_SEND_SECONDS: Final = 0.1
SEND_SECONDS: Final = 0.5
"""New answers make screens repaint, so they are batched for this long."""

RequestQueue = SimpleQueue[tuple[int, Request | None]]


class Job:
    """One request, for the odds of some states or for a survey."""

    def __init__(self, number: int, request: Request, cache: SolutionCache) -> None:
        self._number = number
        self._request = request
        self._cache = cache
        self._seconds_left = request.seconds
        self._unsent: dict[State, Answer] = {}
        self._send_at = time.monotonic() + FIRST_SEND_SECONDS
        self._survey: Survey | None = None
        self._work = self._make_survey() if request.survey_players else self._answer_all()

    def take_turn(self) -> bool:
        """Work for a moment, send the answers if it is time to, and say whether the job is done."""
        began, turn_ends = time.process_time(), time.monotonic() + TURN_SECONDS
        finished = all(time.monotonic() < turn_ends for _ in self._work)
        self._seconds_left -= time.process_time() - began
        done = finished or self._seconds_left <= 0
        if done or (self._unsent and time.monotonic() >= self._send_at):
            message = pickle.dumps((self._number, self._unsent, self._survey, done))
            sys.stdout.buffer.write(len(message).to_bytes(LENGTH_BYTES) + message)
            sys.stdout.buffer.flush()
            self._unsent, self._send_at = {}, time.monotonic() + SEND_SECONDS
        return done

    def close(self) -> None:
        """Close the generator, which releases any solve that it is waiting for."""
        self._work.close()

    def _make_survey(self) -> Work[None]:
        self._survey = yield from survey(self._request.rules, self._request.survey_players)

    def _answer_all(self) -> Work[None]:
        """Look up what can be exact, and then refine all the estimates side by side."""
        estimates: deque[tuple[State, Simulation]] = deque()
        for state in self._request.states:
            try:
                pawns = checked_pawns(self._request.rules, state)
            except RuleError:
                continue
            if not (yield from self._look_up(state, pawns)):
                estimates.append((state, self._simulation(pawns)))
            yield 0.0
        while estimates:
            state, simulation = estimates.popleft()
            yield from simulation.refine()
            if simulation.done:
                self._record(state, Answer(simulation.odds, self._request.margin))
            else:
                self._record(state, Answer(simulation.odds))
                estimates.append((state, simulation))

    def _look_up(self, state: State, pawns: tuple[Pawn, ...]) -> Work[bool]:
        """Answer exactly if that is possible, with a rough estimate first if it will be slow."""
        key = Key.of(self._request.rules, pawns)
        if not (self._cache.is_ready(key) or key.quick):
            rough = self._simulation(pawns)
            yield from rough.refine()
            self._record(state, Answer(rough.odds))
        solution = yield from self._cache.solution(key)
        if solution:
            self._record(state, Answer(solution.odds(pawns), final_for=0))
        return solution is not None

    def _simulation(self, pawns: tuple[Pawn, ...]) -> Simulation:
        return Simulation(moves_for(self._request.rules, True), pawns, self._request.margin)

    def _record(self, state: State, answer: Answer) -> None:
        self._unsent[state] = answer._replace(odds=by_seat(answer.odds, self._request.rules, state))


def main() -> None:
    """Serve until the parent closes the pipe or dies. With no jobs, sleep."""
    requests: RequestQueue = SimpleQueue()
    threading.Thread(target=_listen, args=[requests], daemon=True).start()
    cache = SolutionCache()
    jobs: OrderedDict[int, Job] = OrderedDict()
    while True:
        while not jobs or not requests.empty():
            number, request = requests.get()
            if request:
                jobs[number] = Job(number, request, cache)
                jobs.move_to_end(number, last=False)  # it may well need only one turn
            elif number in jobs:
                jobs.pop(number).close()
        number, job = jobs.popitem(last=False)
        if job.take_turn():
            job.close()
        else:
            jobs[number] = job


def _listen(requests: RequestQueue) -> None:
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(1)  # an ordinary exit would abort, because the listener holds standard input
