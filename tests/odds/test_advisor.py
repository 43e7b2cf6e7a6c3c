"""The advisor, with its real child process."""

import os
import subprocess
import sys
import threading
import time

import psutil
import pytest

from goose_tui.engine import Game, Pawn, State
from goose_tui.odds import Advisor, Limits
from goose_tui.odds.service import child
from goose_tui.odds.solver import odds
from tests.odds.boards import shipped, start

RULES = shipped()
FOR_AGES = 0.0001
"""A margin that no test waits for."""


def nothing():
    pass


def until(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.01)
    return result


def answers(request):
    until(lambda: request.done)
    return request.answers


def is_idle(process):
    before = process.cpu_times()
    time.sleep(0.2)
    return process.cpu_times() == before and process.status() == psutil.STATUS_SLEEPING


@pytest.fixture
def workers(monkeypatch):
    """Every worker that is started. None is made nice, or a busy machine would starve it."""
    started, start_worker = [], child._start_worker

    def noted():
        started.append(start_worker())
        return started[-1]

    monkeypatch.setattr(child, "_start_worker", noted)
    monkeypatch.setattr(child, "NICENESS", 0)
    return started


@pytest.fixture
def make(workers):
    made = []

    def make(**limits):
        made.append(Advisor(limits=Limits(**limits)))
        return made[-1]

    yield make
    for advisor in made:
        advisor.close()
    until(lambda: all(worker.returncode is not None for worker in workers))


def test_importing_the_package_leaves_numpy_alone():
    check = "import sys, goose_tui.odds, goose_tui.cli.odds; sys.exit('numpy' in sys.modules)"
    subprocess.run([sys.executable, "-c", check], check=True)


def test_answers_are_the_solvers_and_come_from_another_thread(make):
    threads = []
    states = [start(RULES), State.at(RULES, [60, 54], turn=1), start(RULES, 5), start(RULES)]
    request = make().ask(RULES, states, lambda: threads.append(threading.get_ident()), margin=0.02)
    for state, found in zip(states, answers(request), strict=True):
        expected = odds(RULES, state, margin=0.02)
        assert (found.wins, found.exact) == (pytest.approx(expected.wins), expected.exact)
    assert threading.get_ident() not in until(lambda: threads)


def test_a_finished_game_needs_no_worker(make, workers):
    request = make().ask(RULES, [Game.at(RULES, [60, 0]).play((1, 2)).state], nothing)
    assert (request.done, request.answers[0].wins, workers) == (True, (1, 0), [])


def test_known_answers_come_at_once_if_they_are_good_enough(make):
    advisor, states = make(), [start(RULES), start(RULES, 4)]
    first = answers(advisor.ask(RULES, states, nothing, margin=0.02))
    again = advisor.ask(shipped(first="highest"), states, nothing, margin=0.03)
    assert (again.done, again.answers) == (True, first)
    finer = advisor.ask(RULES, states, nothing, margin=FOR_AGES)
    assert not finer.done
    assert all(finer.answers)


def test_a_long_list_is_answered_in_batches(make):
    calls = []
    states = [State.at(RULES, [a, b]) for a in range(30) for b in range(30)]
    assert all(answers(make().ask(RULES, states, lambda: calls.append(1))))
    assert len(calls) < len(states) / 10


def test_an_estimate_is_refined_and_starves_nobody(make):
    advisor = make()
    slow = advisor.ask(RULES, [start(RULES, 6)], nothing, margin=FOR_AGES)
    rough = until(lambda: slow.answers[0])
    assert answers(advisor.ask(RULES, [start(RULES)], nothing))[0].exact
    until(lambda: slow.answers[0].margin < rough.margin)
    assert not slow.done


def test_a_slow_exact_solve_is_estimated_first(make):
    request = make().ask(RULES, [start(RULES, 3)], nothing)
    assert not until(lambda: request.answers[0]).exact
    assert answers(request)[0].wins[0] == pytest.approx(0.3522544675, abs=1e-9)


def test_equal_requests_share_work_that_stops_when_the_last_is_cancelled(make, workers):
    advisor, states = make(orders=1), [start(RULES, 6)]
    first, second = (advisor.ask(RULES, states, nothing, margin=FOR_AGES) for _ in range(2))
    until(lambda: second.answers[0])
    first.cancel()
    frozen = first.answers
    until(lambda: second.answers != frozen)
    assert (first.done, first.answers, second.done) == (True, frozen, False)
    second.cancel()
    until(lambda: is_idle(psutil.Process(workers[0].pid)))


@pytest.mark.parametrize("limit", ["orders", "states_in_all"])
def test_a_request_beyond_the_limits_is_turned_away(make, limit):
    advisor = make(**{limit: 1})
    advisor.ask(RULES, [start(RULES, 6)], nothing, margin=FOR_AGES)
    refused = advisor.ask(RULES, [start(RULES)], nothing)
    assert (refused.done, refused.answers) == (True, (None,))


def test_a_request_gets_only_so_many_states_and_so_much_time(make):
    states = [start(RULES, 6), start(RULES)]
    request = make(states_each=1, seconds_each=0.5).ask(RULES, states, nothing, margin=FOR_AGES)
    first, second = answers(request)
    assert first.margin > FOR_AGES
    assert second is None


def test_a_bad_state_or_a_bad_callback_harms_nobody_else(make, workers):
    advisor, states = make(), [State((Pawn(200), Pawn())), start(RULES)]
    advisor.ask(RULES, states, lambda: 1 / 0)
    assert answers(advisor.ask(RULES, states, nothing))[0] is None
    assert answers(advisor.ask(RULES, [State.at(RULES, [1, 2])], nothing))[0].exact
    assert len(workers) == 1


def test_a_dead_worker_is_replaced_but_not_for_ever(make, workers):
    advisor = make(attempts=2)
    request = advisor.ask(RULES, [start(RULES, 6)], nothing, margin=FOR_AGES)
    until(lambda: workers)[0].kill()
    until(lambda: workers[1:] and request.answers[0])
    workers[1].kill()
    until(lambda: request.done)
    assert answers(advisor.ask(RULES, [start(RULES)], nothing))[0].exact
    assert len(workers) == 3


def test_a_worker_that_cannot_start_ends_the_request(make, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "executable", str(tmp_path / "missing"))
    assert answers(make().ask(RULES, [start(RULES)], nothing)) == (None,)


def test_closing_ends_every_request(make):
    advisor = make()
    request = advisor.ask(RULES, [start(RULES, 6)], nothing, margin=FOR_AGES)
    until(lambda: request.answers[0])
    advisor.close()
    assert request.done
    assert advisor.ask(RULES, [start(RULES)], nothing).done


def test_the_worker_ignores_the_current_directory(make, monkeypatch, tmp_path):
    (tmp_path / "numpy.py").write_text("raise SystemExit")
    monkeypatch.chdir(tmp_path)
    assert answers(make().ask(RULES, [start(RULES)], nothing))[0].exact


PARENT = """
from goose_tui.engine import Rules, State, Variant
from goose_tui.odds import Advisor
rules = Rules.of(Variant("plain", "Plain", finish=40, dice=1))
Advisor(0.0001).ask(rules, [State.at(rules, [0] * 6)], lambda: print("answered", flush=True))
input()
"""


@pytest.mark.skipif(sys.platform == "win32", reason="process groups and niceness are POSIX")
def test_the_worker_keeps_out_of_the_way_and_dies_with_its_parent():
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", PARENT], **pipes) as parent:
        assert parent.stdout.readline() == b"answered\n"
        (worker,) = psutil.Process(parent.pid).children()
        assert worker.nice() >= child.NICENESS
        assert os.getpgid(worker.pid) != os.getpgid(parent.pid)
        parent.kill()

    def is_gone():
        try:
            return worker.status() == psutil.STATUS_ZOMBIE
        except psutil.NoSuchProcess:
            return True

    until(is_gone)
