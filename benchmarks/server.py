"""The server under load, on loopback: `python -m benchmarks.server`.

`python -m benchmarks.server 150 200` runs only the game, with those numbers of guests in whole
tables of five, half of them by WebSocket.
"""

import asyncio
import sys
from collections.abc import Iterator
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.guests import AT_REST, GAME, LABEL, STEADY, WITH_PAGE, Guest, Server, server
from benchmarks.report import Row, ratio, report
from goose_tui.storage.games import list_games, read_game

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
INTERVAL, ROUNDS, IDLE_SECONDS = 2, 30, 30
TARGETS = (
    ("a throw reaches five screens", " ms", 4),
    ("processor time", "% of a core", 4.5),
    ("memory for each", " MB", 8),
)
"""For each field of a `Load`: its unit, and the most that it may be of the one-label app's."""


class Load(NamedTuple):
    slowest: float
    """The 95th percentile of the milliseconds until the last of five screens has a throw."""
    cpu: float
    megabytes_each: float


async def seat_table(host: Server, odds: bool, pages: int = 0) -> tuple[str, list[Guest]]:
    """So many of the five come by WebSocket."""
    opener = await host.join(NAMES[0], "new", until="to begin")
    code = opener.table_code
    guests = [opener]
    for seat, name in enumerate(NAMES[1:]):
        guests.append(await (host.open_page if seat < pages else host.join)(name, code))
    await press_and_wait(guests, opener, b"\r", AT_REST)
    for guest in guests if odds else ():
        await guest.press(b"o", "%")
    return code, guests


async def press_and_wait(guests: list[Guest], presser: Guest, keys: bytes, until: str) -> float:
    arrivals, pressed = [guest.expect(until) for guest in guests], perf_counter()
    presser.send(keys)
    return (max(await asyncio.gather(*arrivals)) - pressed) * 1000


async def throw(host: Server, code: str, guests: list[Guest]) -> float | None:
    """Whoever is next catches up and throws. A finished game gets a rematch instead."""
    game = read_game(list_games(host.tables / code)[0]).game
    if (turn := game.state.turn) is None:
        await press_and_wait(guests, guests[0], b"Gn", "your turn: |Waiting for ")
        return None
    in_banner = rf"\A.*{NAMES[turn]} (threw|throws(?! next)|rides|wins|·)"
    news = rf"{in_banner}|{NAMES[turn]} throws \d(?![\s\S]* throws \d)"  # or last in the log
    if any(guest.screen.shows(news) for guest in guests):  # of an earlier throw
        guests[turn].send(b"G ")
        return None
    return await press_and_wait(guests, guests[turn], b"G ", news)


async def poke(host: Server, code: str, guests: list[Guest]) -> float:
    """The one-label app's nearest thing to a throw: five screens change once."""
    pressed = perf_counter()
    return (max(await asyncio.gather(*(g.press(b" ", "Quit") for g in guests))) - pressed) * 1000


async def load(module: list[str], count: int, odds: bool = False) -> Load:
    async with server(module) as host:
        await (await host.join("warm")).leave()
        empty, tables = host.megabytes, []
        for number in range(count // len(NAMES)):
            if module is LABEL:
                tables.append(("", [await host.join(name) for name in NAMES]))
            else:
                tables.append(await seat_table(host, odds, 2 + number % 2 if host.url else 0))

        async def play(number: int, code: str, guests: list[Guest]) -> list[float | None]:
            times, first = [], perf_counter() + INTERVAL * number / len(tables)
            for turn in range(ROUNDS):
                await asyncio.sleep(first + turn * INTERVAL - perf_counter())
                times.append(await (poke if module is LABEL else throw)(host, code, guests))
            return times

        host.process.cpu_percent()
        played = await asyncio.gather(*(play(n, *table) for n, table in enumerate(tables)))
        times = [each for table in played for each in table if each is not None]
        return Load(
            quantiles(times, n=20)[-1], host.process.cpu_percent(), (host.megabytes - empty) / count
        )


async def beside_a_nuisance(keys: bytes) -> Load:
    """One table's throws, while a guest at another sends these keys 30 times a second."""

    async def hold_down(guest: Guest) -> None:
        while True:
            guest.send(keys)
            guest.output.clear()
            await asyncio.sleep(1 / 30)

    async with server(GAME) as host:
        table, times = await seat_table(host, odds=False), []
        nuisance = await host.join("Mal", "new", until="to begin")
        if keys == b"l":
            await nuisance.press(b"s", "Variant")
        holding = asyncio.create_task(hold_down(nuisance))
        await asyncio.sleep(3)
        host.process.cpu_percent()
        for _ in range(ROUNDS * 2):
            await asyncio.sleep(0.45)
            times.append(await throw(host, *table))
        holding.cancel()
        return Load(quantiles(filter(None, times), n=20)[-1], host.process.cpu_percent(), 0)


async def until_quiet(host: Server) -> None:
    """Wait until the server has caught up, so that one group of guests is not counted twice."""
    host.process.cpu_percent()
    await asyncio.sleep(1.2)
    if host.process.cpu_percent() > 5:
        await until_quiet(host)


async def visits(module: list[str]) -> list[float]:
    """Megabytes after each 200 of 1,000 visits, 50 at a time."""
    async with server(module) as host:
        sizes, come = [], host.open_page if host.url else host.join
        for _ in range(20):
            guests = await asyncio.gather(*(come("visitor") for _ in range(50)))
            await asyncio.gather(*(guest.leave() for guest in guests))
            await until_quiet(host)
            sizes.append(host.megabytes)
        return sizes[3::4]


async def idle(module: list[str]) -> float:
    """The percentage of a core that 200 guests take: half in the lobby, and half in games."""
    async with server(module) as host:
        guests = [await host.join("idler") for _ in range(100 if module is GAME else 200)]
        for _ in range(20 if module is GAME else 0):
            guests += (await seat_table(host, odds=False))[1]
        await until_quiet(host)
        await asyncio.sleep(IDLE_SECONDS)
        return host.process.cpu_percent()


def compared(who: str, game: Load, label: Load) -> Iterator[Row]:
    for (measure, unit, most), ours, theirs in zip(TARGETS, game, label, strict=True):
        yield ratio(f"{who}: {measure}", ours, theirs, "one label", most, unit)


def rows() -> Iterator[Row]:
    label = asyncio.run(load(LABEL, 100))
    for module, odds, shown in (
        (STEADY, False, ", motion fixed"),
        (GAME, False, ""),
        (GAME, True, ", odds shown"),
        (WITH_PAGE, False, ", half by WebSocket"),
    ):
        yield from compared(f"100 guests{shown}", asyncio.run(load(module, 100, odds)), label)
    calm = asyncio.run(beside_a_nuisance(b"~"))  # a key that does nothing
    for keys, deed in (
        (b"r", "holds `r`"),
        (b"s", "holds `s`"),
        (b"l", "changes the rules"),
    ):
        game = asyncio.run(beside_a_nuisance(keys))
        measure = f"one table, while another guest {deed}"
        yield ratio(measure, game.slowest, calm.slowest, "an idle key", 2)
    theirs = asyncio.run(visits(LABEL))
    for module, kind in ((GAME, "SSH"), (WITH_PAGE, "browser")):
        ours = asyncio.run(visits(module))
        sizes = [", ".join(f"{size:.0f}" for size in each) + " MB" for each in (ours, theirs)]
        measure = f"memory after each 200 of 1,000 {kind} visits"
        yield Row(measure, *sizes, "flat", max(ours) <= ours[0] * 1.1)
    cpu = [asyncio.run(idle(module)) for module in (GAME, LABEL)]
    yield ratio("200 idle guests", *cpu, "one label", 2, "% of a core")


def capacity(counts: list[str]) -> Iterator[Row]:
    for asked in map(int, counts):
        count = max(1, asked // len(NAMES)) * len(NAMES)
        game, label = (asyncio.run(load(module, count)) for module in (WITH_PAGE, LABEL))
        yield from compared(f"{count} guests", game, label)


if __name__ == "__main__":
    report(capacity(sys.argv[1:]) if sys.argv[1:] else rows())
