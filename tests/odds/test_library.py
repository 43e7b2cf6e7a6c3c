from itertools import islice

import pytest

from goose_tui.odds import exact
from goose_tui.odds.cache import MIN_BYTES, Key, SolutionCache
from goose_tui.odds.work import finish
from tests.odds.boards import jumps, shipped

A, B, C = (Key(jumps({}, finish), 2, every_square=False) for finish in (12, 13, 14))


@pytest.fixture
def solves(monkeypatch):
    """The finish of each table whose solve was begun."""
    begun, solve = [], exact.solve

    def noted(moves, players):
        begun.append(moves.rules.variant.finish)
        return solve(moves, players)

    monkeypatch.setattr(exact, "solve", noted)
    return begun


def begun(library, key):
    work = library.solution(key)
    list(islice(work, 3))
    return work


def test_solved_tables_are_kept_within_the_memory(solves):
    library = SolutionCache(max_bytes=2 * MIN_BYTES)
    for key in (A, B, A, C, A, B):
        finish(library.solution(key))
    assert solves == [12, 13, 14, 13]


def test_a_full_table_answers_for_the_smaller_one():
    library = SolutionCache()
    finish(library.solution(Key(A.rules, 2, every_square=True)))
    assert library.is_ready(A)


def test_a_dropped_solve_goes_on_where_it_was(solves):
    library = SolutionCache()
    begun(library, A).close()
    finish(library.solution(A))
    assert solves == [12]


def test_a_dropped_solve_gives_way():
    library = SolutionCache()
    begun(library, A).close()
    finish(library.solution(B))
    assert not library.is_ready(A)


def test_a_wanted_solve_is_finished_first(solves):
    library = SolutionCache()
    waiting = begun(library, A)
    finish(library.solution(B))
    assert library.is_ready(A)
    assert finish(waiting)
    assert solves == [12, 13]


def test_a_quick_solve_does_not_queue_behind_a_slow_one():
    library, slow = SolutionCache(), Key(shipped(), 3, every_square=False)
    waiting = begun(library, slow)
    finish(library.solution(A))
    assert not library.is_ready(slow)
    waiting.close()
