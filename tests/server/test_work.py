"""A guest who takes more than their share of the server's time waits, and nobody else does."""

import asyncio

import asyncssh
import pytest

from goose_tui.rooms import TokenBucket
from goose_tui.server.limits import work
from goose_tui.ui.game.screen import GameScreen
from tests.rooms.support import guest, waiting
from tests.server.support import MemoryPipe, hosting, serving
from tests.support import eventually


async def test_a_visit_is_charged_for_the_tasks_that_it_starts_and_for_no_others(monkeypatch):
    clock = [0.0]
    monkeypatch.setattr(work, "perf_counter", lambda: clock[0])

    async def toil(seconds):
        await asyncio.sleep(0)
        clock[0] += seconds

    async def stay():
        await toil(1)
        await asyncio.create_task(toil(2))

    cpu_budget = TokenBucket(1e-9, 100)
    await asyncio.gather(work.start_charged(stay(), cpu_budget), asyncio.create_task(toil(50)))
    assert round(cpu_budget.left) == 97


async def test_a_key_held_down_is_dropped_while_in_debt_and_others_keys_are_not(monkeypatch):
    pressed = []
    monkeypatch.setattr(GameScreen, "action_rules", lambda game: pressed.append(game.member.guest))
    async with serving() as server:
        mal, ann = (MemoryPipe(server, name, "bots") for name in ("mal", "ann"))
        for each in (mal, ann):
            await each.sees("Throw")
        mal.visit.cpu_budget = TokenBucket(1e-9, 1)
        mal.visit.cpu_budget.charge(2)
        mal.send("r" * 40 + "q")
        ann.send("r" * 40)
        await eventually(lambda: pressed.count(ann.guest) == 40)
        await eventually(lambda: mal.status == 0)
        assert pressed.count(mal.guest) == 3


async def test_plain_lines_wait_while_in_debt(monkeypatch):
    pauses, sleep = [], asyncio.sleep
    async with serving() as server:
        mal = MemoryPipe(server, "mal", "new", None)
        await mal.sees("Table")
        mal.visit.cpu_budget = TokenBucket(1e-9, 1)
        mal.visit.cpu_budget.charge(2)
        monkeypatch.setattr(asyncio, "sleep", lambda s: pauses.append(s) or sleep(min(s, 0.01)))
        mal.send("rule inn=2\nquit\n")
        await eventually(lambda: mal.status == 0)
        assert pauses.count(mal.visit.pause) >= 2
        assert mal.visit.pause == 1


async def test_input_that_is_slow_to_decode_waits_and_keeps_its_order(monkeypatch):
    clock, fed = [0.0], []
    monkeypatch.setattr(work, "perf_counter", lambda: clock[0])

    def feed(data):
        fed.append(data)
        clock[0] += 0.4

    queue, data = work.InputQueue(feed, TokenBucket(1, 1)), bytes(range(250)) * 4
    queue.put(data)
    queue.put(b"")
    assert (len(fed), queue.size) == (3, 232)
    await eventually(lambda: not fed[-1])
    assert b"".join(fed) == data


async def test_coming_and_going_at_a_table_within_one_visit_is_slowed():
    async with serving(work_ms=100) as server:
        lobby = server.services.lobby
        room = waiting(lobby, *(guest(f"p{number}") for number in range(8)))[0].room
        mal = MemoryPipe(server, "mal", terminal=None)
        assert mal.visit.pause == 0
        for _round in range(30):
            lobby.join(mal.guest, room.code).quit()
        assert mal.visit.pause == 1


async def test_coming_and_going_at_a_table_by_connecting_again_is_refused():
    """Each visit has a fresh budget, so the limit on an address's arrivals must stop this."""
    async with hosting(arrivals_per_address=1) as host:
        room = host.lobby.open(guest("ann")).room
        for _round in range(3):
            mal = await host.join("mal", room.code, term=None)
            await mal.press(b"quit\n", "given up your seat")
        with pytest.raises(asyncssh.DisconnectError, match="Too many visits"):
            await host.join("mal", room.code, term=None)
