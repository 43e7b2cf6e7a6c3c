"""The SSH server under load, on loopback: `python -m benchmarks.ssh`.

`python -m benchmarks.ssh 150 200` runs only the game, with those numbers of guests.
"""

import asyncio
import sys
from collections.abc import Iterator
from statistics import quantiles
from time import perf_counter
from typing import NamedTuple

from benchmarks.report import Row, report
from benchmarks.ssh_guests import AT_REST, GAME, LABEL, Guest, Server, server
from goose_tui.storage.games import list_games, read_game

NAMES = ("Ann", "Bob", "Cy", "Di", "Ed")
INTERVAL, ROUNDS, IDLE_SECONDS = 2, 30, 30


class Load(NamedTuple):
    slowest: float
    """The 95th percentile of the milliseconds until the last of five screens has a throw."""
    cpu: float
    megabytes_each: float

    def __str__(self) -> str:
        return f"{self.slowest:.0f} ms at {self.cpu:.0f}% of a core"


async def seat_table(host: Server, odds: bool) -> tuple[str, list[Guest]]:
    opener = await host.join(NAMES[0], "new", until="to begin")
    code = opener.table_code
    guests = [opener, *[await host.join(name, code) for name in NAMES[1:]]]
    await press_and_wait(guests, opener, b"\r", AT_REST)
    for guest in guests if odds else ():
        await guest.press(b"o", "%")
    return code, guests


async def press_and_wait(guests: list[Guest], presser: Guest, keys: bytes, until: str) -> float:
    arrivals, pressed = [guest.expect(until) for guest in guests], perf_counter()
    presser.channel.write(keys)
    return (max(await asyncio.gather(*arrivals)) - pressed) * 1000


async def throw(host: Server, code: str, guests: list[Guest]) -> float | None:
    """Whoever is next catches up and throws. A finished game gets a rematch instead."""
    game = read_game(list_games(host.tables / code)[0]).game
    if (turn := game.state.turn) is None:
        await press_and_wait(guests, guests[0], b"Gn", "your turn: |Waiting for ")
        return None
    news = rf"{NAMES[turn]} (threw|throws(?! \d| next))"  # in the banner, or beside the dice
    if any(guest.screen.shows(news) for guest in guests):  # of an earlier throw
        guests[turn].channel.write(b"G ")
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
        for _ in range(count // len(NAMES)):
            if module is GAME:
                tables.append(await seat_table(host, odds))
            else:
                tables.append(("", [await host.join(name) for name in NAMES]))

        async def play(number: int, code: str, guests: list[Guest]) -> list[float | None]:
            times, first = [], perf_counter() + INTERVAL * number / len(tables)
            for turn in range(ROUNDS):
                await asyncio.sleep(first + turn * INTERVAL - perf_counter())
                times.append(await (throw if module is GAME else poke)(host, code, guests))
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
            guest.channel.write(keys)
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
        sizes = []
        for _ in range(20):
            guests = await asyncio.gather(*(host.join("visitor") for _ in range(50)))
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


def rows() -> Iterator[Row]:
    label = asyncio.run(load(LABEL, 100))
    for odds in (False, True):
        game, shown = asyncio.run(load(GAME, 100, odds)), ", odds shown" * odds
        yield Row(
            f"100 guests: a throw reaches five screens{shown}",
            str(game),
            str(label),
            "100 ms",
            game.slowest <= 100,
        )
        each = [f"{result.megabytes_each:.2f} MB" for result in (game, label)]
        yield Row(f"memory for each guest{shown}", *each, "at most 3 MB", game.megabytes_each <= 3)
    calm = asyncio.run(beside_a_nuisance(b"z"))
    for keys, deed in (
        (b"r", "holds `r`"),
        (b"s", "holds `s`"),
        (b"l", "changes the rules"),
    ):
        game = asyncio.run(beside_a_nuisance(keys))
        measure = f"one table, while another guest {deed}"
        yield Row(measure, str(game), f"{calm}, an idle key", "100 ms", game.slowest <= 100)
    ours, theirs = (asyncio.run(visits(module)) for module in (GAME, LABEL))
    sizes = [", ".join(f"{size:.0f}" for size in each) + " MB" for each in (ours, theirs)]
    yield Row("memory after each 200 of 1,000 visits", *sizes, "flat", max(ours) <= ours[0] * 1.1)
    cpu = [asyncio.run(idle(module)) for module in (GAME, LABEL)]
    yield Row(
        "200 idle guests", *(f"{each:.1f}% of a core" for each in cpu), "under 1%", cpu[0] < 1
    )


def capacity(counts: list[str]) -> Iterator[Row]:
    for count in map(int, counts):
        game = asyncio.run(load(GAME, count))
        yield Row(
            f"{count} guests",
            f"{game}, {game.megabytes_each:.2f} MB each",
            "",
            "100 ms",
            game.slowest <= 100,
        )


if __name__ == "__main__":
    report(capacity(sys.argv[1:]) if sys.argv[1:] else rows())
