"""The solver's speed beside its baselines. Run `python -m benchmarks.odds` on Linux or macOS.

The three-player baseline takes minutes. With `--quick`, it is scaled up from the first states.
"""

import os
import random
import subprocess
import sys
import time
from collections.abc import Callable
from itertools import combinations_with_replacement
from statistics import median

from benchmarks.local import AT_ONCE, start_times
from benchmarks.report import Row, report
from goose_tui.engine import FACES, START, Rules, State, throw
from goose_tui.odds.work import ONE_THREAD, finish
from goose_tui.storage.boards import load_variant

COMMAND = [sys.executable, "-m", "goose_tui"]
RULES = Rules.of(load_variant("family"))
THREE_PLAYER_STATES = 340_653
RUNS = 5


def start(players: int) -> State:
    return State.at(RULES, [START] * players)


def seconds(work: Callable[[], object]) -> float:
    """The processor time that the work takes."""
    began = time.process_time()
    work()
    return time.process_time() - began


def walk(players: int, most_states: int | None = None) -> None:
    """Put every state and throw through the engine, which any plain solver must do first."""
    throws = list(combinations_with_replacement(FACES, RULES.dice))
    states, seen = [start(players)], {start(players)}
    for walked, state in enumerate(states):
        if walked == most_states:
            return
        for dice in throws:
            after = throw(RULES, state, dice)[-1].state
            if not after.over and after not in seen:
                seen.add(after)
                states.append(after)


def play(players: int, throws: int) -> list[State]:
    """The state before each throw of one game after another, played by the engine."""
    source, states = random.Random(0), [start(players)]
    for _ in range(throws):
        after = throw(RULES, states[-1], source.choices(FACES, k=RULES.dice))[-1].state
        states.append(states[0] if after.over else after)
    return states


def run_command(*words: str) -> tuple[float, float]:
    """A whole command's processor time, and its peak memory in MB."""
    with subprocess.Popen([*COMMAND, *words], stdout=subprocess.DEVNULL) as process:
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    unit = 1 if sys.platform == "darwin" else 1024
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss * unit / 1e6


def three_players() -> Row:
    runs = [run_command("odds", "--at", "0,0,0") for _ in range(RUNS)]
    took, memory = median(each for each, _ in runs), max(each for _, each in runs)
    if "--quick" in sys.argv:
        baseline, how = seconds(lambda: walk(3, 10_000)) * THREE_PLAYER_STATES / 10_000, "scaled"
    else:
        baseline, how = seconds(lambda: walk(3)), "whole"
    return Row(
        "exact, 3 players, whole command",
        f"{took:.2f} s ({baseline / took:.0f}×), {memory:.0f} MB",
        f"{baseline:.0f} s to walk the states ({how})",
        "20×, within 300 MB",
        baseline / took >= 20 and memory <= 300,
    )


def two_players() -> Row:
    from goose_tui.odds import exact
    from goose_tui.odds.moves import Moves

    def solve() -> None:
        finish(exact.solve(Moves(RULES, every_square=False), 2))

    took = median(seconds(solve) for _ in range(RUNS))
    start_up = start_times((AT_ONCE, None))[0] / 1000
    return Row(
        "exact, 2 players",
        f"{took * 1000:.0f} ms",
        f"{seconds(lambda: walk(2)) * 1000:.0f} ms to walk the states",
        f"a third of the app's start-up: {start_up / 3 * 1000:.0f} ms",
        took <= start_up / 3,
    )


def six_players() -> Row:
    from goose_tui.odds.moves import moves_for
    from goose_tui.odds.simulation import Simulation

    simulation, took = Simulation(moves_for(RULES, True), start(6).pawns, margin=0.002), 0.0
    while not simulation.done:
        took += seconds(lambda: finish(simulation.refine()))
    rate, baseline = simulation.throws / took, 50_000 / seconds(lambda: play(6, 50_000))
    return Row(
        "simulation, 6 players",
        f"{rate:,.0f} throws/s ({rate / baseline:.0f}×)",
        f"{baseline:,.0f} throws/s in the engine",
        "20×",
        rate / baseline >= 20,
    )


def look_up() -> Row:
    from goose_tui.odds.solver import odds

    solving = seconds(lambda: odds(RULES, start(3)))
    states, work = play(3, 1_000), []
    took = seconds(lambda: [odds(RULES, state, progress=work.append) for state in states])
    return Row(
        "another position of a solved table, from play",
        f"{took / len(states) * 1e6:.0f} µs",
        f"{solving:.2f} s to solve it again",
        "a look-up",
        not work,
    )


def main() -> None:
    os.environ.update(ONE_THREAD)  # before NumPy loads, which is why the measures import late
    report(measure() for measure in (three_players, two_players, six_players, look_up))


if __name__ == "__main__":
    main()
