"""One game over a fast, a slow and a distant link at once: `python -m benchmarks.links`."""

import asyncio
from collections.abc import Iterator
from contextlib import AsyncExitStack
from dataclasses import replace
from itertools import count
from statistics import median
from time import perf_counter
from typing import NamedTuple

from benchmarks.guests import AT_REST, Guest, server
from benchmarks.proxy import Link, proxy
from benchmarks.report import Row, report
from goose_tui.engine import Game, Rules
from goose_tui.storage.boards import load_variant
from goose_tui.table import Player, Setup, Table

SIZE = (120, 36)
LINKS = {"Ann": Link(), "Bob": Link(256_000, 0.02), "Cy": Link(50_000_000, 0.3)}
THROWS = range(12, 17)
QUIET_SECONDS, REST_SECONDS = 1.2, 5
END_OF_FRAME = b"\x1b[0m"


class Seen(NamedTuple):
    """One throw on one screen."""

    ended_at: float
    frames: int


def short_game() -> tuple[int, Game]:
    """The first seed whose game is short and has a throw with several effects."""
    for seed in count():
        setup = Setup(Rules.of(load_variant("family")), tuple(map(Player, LINKS)), seed=seed)
        game = setup.new_game()
        while not game.state.over:
            game = game.play(setup.roll(len(game.throws)))
        beats = Table(setup, game).timeline.beats
        if len(game.throws) in THROWS and any(beat.remaining > 2 for beat in beats):
            return seed, game
    raise AssertionError


async def until_at_rest(guests: list[Guest]) -> None:
    while True:
        await asyncio.sleep(QUIET_SECONDS / 2)
        is_quiet = all(perf_counter() - guest.heard_at > QUIET_SECONDS for guest in guests)
        if is_quiet and all(guest.screen.shows(AT_REST) for guest in guests):
            return


async def watch_throw(guests: list[Guest], thrower: Guest) -> list[Seen]:
    for guest in guests:
        guest.output.clear()
    await thrower.press(b" ", "")
    await until_at_rest(guests)
    return [Seen(guest.heard_at, guest.output.count(END_OF_FRAME)) for guest in guests]


async def play() -> tuple[list[list[Seen]], int]:
    """Each throw as each link showed it, and the bytes on all screens at rest afterwards."""
    seed, game = short_game()
    async with server(["benchmarks.seeded_server", str(seed)]) as host, AsyncExitStack() as stack:
        guests: list[Guest] = []
        for name, link in LINKS.items():
            through = replace(host, port=await stack.enter_async_context(proxy(host.port, link)))
            command = guests[0].table_code if guests else "new"
            guests.append(await through.join(name, command, "begin", SIZE))
        guests[0].channel.write(b"\r")
        await until_at_rest(guests)
        throws = [await watch_throw(guests, guests[throw.seat]) for throw in game.throws]
        assert all(guest.screen.shows("plays again") for guest in guests)
        before = sum(len(guest.output) for guest in guests)
        await asyncio.sleep(REST_SECONDS)
        return throws, sum(len(guest.output) for guest in guests) - before


def rows() -> Iterator[Row]:
    throws, at_rest = asyncio.run(play())
    fast, slow, distant = zip(*throws, strict=True)
    frames = sum(each.frames for each in fast)
    for what, seen in (("256 kbit/s", slow), ("a round trip of 300 ms", distant)):
        late = [ours.ended_at - theirs.ended_at for ours, theirs in zip(seen, fast, strict=True)]
        yield Row(
            f"{what}, at 120×36: a throw ends later by",
            f"median {median(late):.2f} s, worst {max(late):.2f} s, the win {late[-1]:.2f} s; "
            f"{sum(each.frames for each in seen)} frames",
            f"{frames} frames in {len(fast)} throws, a fast link",
            "at most 0.5 s",
            max(late) <= 0.5,
        )
    yield Row("at rest, over SSH", f"{at_rest} B", "", "no output", not at_rest)


if __name__ == "__main__":
    report(rows())
