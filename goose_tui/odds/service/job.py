"""The worker's progress with one order."""

import time
from collections import deque
from typing import Final

from goose_tui.engine import Pawn, RuleError
from goose_tui.odds.library import Key, Library
from goose_tui.odds.moves import moves_for
from goose_tui.odds.seating import by_seat
from goose_tui.odds.service.messages import Answer, Order, Report
from goose_tui.odds.simulation import Simulation
from goose_tui.odds.solver import checked_pawns
from goose_tui.odds.work import Work

TURN_SECONDS: Final = 0.01
FIRST_REPORT_SECONDS: Final = 0.1
REPORT_SECONDS: Final = 0.5
"""Every report makes screens redraw, so answers are gathered for this long."""


class Job:
    """Looks up what can be exact, and then refines all the estimates side by side."""

    def __init__(self, number: int, order: Order, library: Library) -> None:
        self.number = number
        self._order = order
        self._library = library
        self._seconds_left = order.seconds
        self._news: dict[int, Answer] = {}
        self._next_report = time.monotonic() + FIRST_REPORT_SECONDS
        self._work = self._answer_all()

    def take_turn(self) -> Report | None:
        """Work for a moment, and report if it is time to."""
        began, done = time.process_time(), False
        turn_ends = time.monotonic() + TURN_SECONDS
        for _ in self._work:
            if time.monotonic() >= turn_ends:
                break
        else:
            done = True
        self._seconds_left -= time.process_time() - began
        done = done or self._seconds_left <= 0
        if not (done or (self._news and time.monotonic() >= self._next_report)):
            return None
        news, self._news = self._news, {}
        self._next_report = time.monotonic() + REPORT_SECONDS
        return Report(self.number, news, done)

    def drop(self) -> None:
        """Stop wanting whatever this job was waiting for."""
        self._work.close()

    def _answer_all(self) -> Work[None]:
        estimates: deque[tuple[int, Simulation]] = deque()
        for index, state in enumerate(self._order.states):
            try:
                pawns = checked_pawns(self._order.rules, state)
            except RuleError:
                continue
            if not (yield from self._look_up(index, pawns)):
                estimates.append((index, self._simulation(pawns)))
            yield 0.0
        while estimates:
            index, simulation = estimates.popleft()
            yield from simulation.refine()
            if simulation.done:
                self._note(index, Answer(simulation.odds, self._order.margin))
            else:
                self._note(index, Answer(simulation.odds))
                estimates.append((index, simulation))

    def _look_up(self, index: int, pawns: tuple[Pawn, ...]) -> Work[bool]:
        """Answer exactly if that is possible, with a rough estimate first if it will be slow."""
        key = Key.of(self._order.rules, pawns)
        if not (self._library.is_ready(key) or key.quick):
            rough = self._simulation(pawns)
            yield from rough.refine()
            self._note(index, Answer(rough.odds))
        solution = yield from self._library.solution(key)
        if solution:
            self._note(index, Answer(solution.odds(pawns), final_for=0))
        return solution is not None

    def _simulation(self, pawns: tuple[Pawn, ...]) -> Simulation:
        return Simulation(moves_for(self._order.rules, True), pawns, self._order.margin)

    def _note(self, index: int, answer: Answer) -> None:
        odds = by_seat(answer.odds, self._order.rules, self._order.states[index])
        self._news[index] = answer._replace(odds=odds)
