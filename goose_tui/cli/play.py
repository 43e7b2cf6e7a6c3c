"""`goose-tui` itself: turn the flags into a game, and choose a front end for it."""

import gc
import os
import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING

import click

from goose_tui.cli.options import parse_players, parse_rules
from goose_tui.engine import Rules
from goose_tui.storage.memory import Memory, new_table
from goose_tui.storage.variants import find_variant
from goose_tui.table import SeatError, Setup, Speed, Table, checked_seats, with_bots
from goose_tui.text import printable

if TYPE_CHECKING:
    from goose_tui.ui.local import LocalApp


def play(
    variant: str | None,
    rule: Sequence[str],
    players: str | None,
    bots: int | None,
    own_dice: bool,
    seed: int | None,
    speed: Speed | None,
    ascii_only: bool,
    plain: bool,
) -> None:
    """Begin at once if the flags name the seats, or else from the last game and the flags."""
    memory = Memory(speed)
    at_once = players is not None or bots is not None
    if at_once:
        seats = with_bots([] if players is None else parse_players(players), bots or 0)
        if len(seats) < 2:
            example = "--players Ann,Bob, or --players Ann --bots 1"
            raise SeatError(f"A game needs 2 to 12 players, not {len(seats)}. Try {example}.")
        entry = find_variant("family" if variant is None else variant)
        setup = Setup(Rules.of(entry.variant), checked_seats(seats))
    else:
        setup, entry = memory.last_game()
        if variant is not None and (asked := find_variant(variant)) != entry:
            setup, entry = replace(setup, rules=Rules.of(asked.variant)), asked
    setup = Setup(parse_rules(setup.rules, rule), setup.seats, own_dice or setup.own_dice, seed)

    if wants_plain(plain, memory):
        from goose_tui.plain.console import play_at_console

        if (at_once or variant or rule) and (trouble := memory.remember_game(setup, entry)):
            click.echo(trouble, err=True)
        play_at_console(table := new_table(setup))
        say_how_to_resume(table)
    else:
        say_how_to_resume(
            run_app(
                lambda app: (app.begin if at_once else app.set_up)(setup, entry), memory, ascii_only
            )
        )


def wants_plain(asked: bool, memory: Memory) -> bool:
    """Whether to use the plain mode. If so, mistakes in the settings are reported here."""
    terminal = all(stream and stream.isatty() for stream in (sys.stdin, sys.stdout))
    plain = asked or not terminal or os.environ.get("TERM") in ("dumb", "unknown")
    for mistake in memory.mistakes if plain else ():
        click.echo(mistake, err=True)
    return plain


def run_app(
    opening: "Callable[[LocalApp], object]", memory: Memory, ascii_only: bool
) -> Table | None:
    """Run the full-screen app until it ends, and return the table that it was at."""
    gc.disable()  # starting makes little garbage, and looking for it delays the first frame
    from goose_tui.odds import Advisor
    from goose_tui.ui.local import LocalApp
    from goose_tui.ui.terminal.abilities import Abilities

    app = LocalApp(opening, memory, Abilities.local(ascii_only), Advisor())
    try:
        app.run()
    finally:
        app.advisor.close()
    if app.return_code:
        sys.exit(app.return_code)
    return app.table


def say_how_to_resume(table: Table | None, file: Path | None = None) -> None:
    """The parting words after a game that is saved and unfinished."""
    if table and not (table.save_trouble or table.game.state.over):
        which = f" {printable(shlex.quote(str(file)))}" if file else ""
        click.echo(f"Your game is saved. To go on with it: goose-tui resume{which}")
