"""`goose-tui odds`: each player's chance, and the length of the game."""

import json
import math
import os
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import product

import click

from goose_tui.cli.options import json_option, position_options, rules_options
from goose_tui.engine import START, Game, Rules, State
from goose_tui.odds import DEFAULT_MARGIN, Odds
from goose_tui.odds.work import ONE_THREAD, Progress
from goose_tui.storage.variants import catalogue
from goose_tui.storage.variants.lookup import is_shipped, variant_path

COMPARED_PLAYERS = (2, 3, 6)
REDRAW_SECONDS = 0.4
LINE_SECONDS = 5.0


@click.command()
@rules_options
@position_options
@json_option
@click.option(
    "--margin",
    type=float,
    default=DEFAULT_MARGIN,
    show_default=True,
    help="The widest 95% half-interval that an estimate should have.",
)
@click.option("--compare", is_flag=True, help="Compare the shipped variants, in Markdown.")
def odds(
    rules: Rules, names: tuple[str, ...], game: Game, as_json: bool, margin: float, compare: bool
) -> None:
    """Each player's chance and the length of the game.

    The first player named throws first. Small tables are solved exactly, and others simulated.
    """
    if compare:
        _refuse_a_position()
        lines = _comparison(margin)
    else:
        found = solve(rules, game.state, margin)
        lines = iter([_json(found)]) if as_json else _explained(names, game.state, found)
    click.echo("\n".join(lines))


def solve(rules: Rules, state: State, margin: float) -> Odds:
    """The odds, with progress on standard error if they take long."""
    os.environ.update(ONE_THREAD)  # NumPy reads this as it loads
    from goose_tui.odds import solver

    with _progress(f"{rules.variant.name}, {len(state.pawns)} players") as progress:
        return solver.odds(rules, state, margin=margin, progress=progress)


@contextmanager
def _progress(title: str) -> Iterator[Progress]:
    """Report on standard error: in place on a terminal, and otherwise as a line now and then."""
    in_place = sys.stderr.isatty()
    pause = REDRAW_SECONDS if in_place else LINE_SECONDS
    last, line = time.monotonic(), ""

    def show(done: float) -> None:
        nonlocal last, line
        if time.monotonic() >= last + pause:
            last, line = time.monotonic(), f"Working out the odds for {title}: {done:4.0%}"
            click.echo(f"\r{line}" if in_place else line, nl=not in_place, err=True)

    try:
        yield show
    finally:
        if in_place and line:
            click.echo("\r\x1b[K", nl=False, err=True)


def _json(found: Odds) -> str:
    return json.dumps(
        {
            "wins": [round(chance, 10) for chance in found.wins],
            "draw": round(found.draw, 10),
            "throws": round(found.throws, 10) if math.isfinite(found.throws) else None,
            "exact": found.exact,
            "margin": round(found.margin, 10) or 0,
            "endless": round(found.endless, 10),
            "cut_off": found.cut_off,
        }
    )


def _explained(names: Sequence[str], state: State, found: Odds) -> Iterator[str]:
    digits = 2 if found.exact else 1
    for name, square, chance in zip(names, state.squares, found.wins, strict=True):
        yield f"{chance:7.{digits}%}  {name}, on {'the start' if square == START else square}"
    unfinished = "still going when given up" if found.cut_off else "never ends"
    for chance, ending in ((found.draw, "a draw"), (found.endless, unfinished)):
        if chance:
            yield f"{chance:7.{digits}%}  {ending}"
    yield ""
    yield f"{names[0]} throws first. {_length(found)}"
    points = f"{100 * found.margin:.2g} percentage points"
    yield "These odds are exact." if found.exact else f"An estimate: ±{points}, at 95% confidence."


def _length(found: Odds) -> str:
    if found.cut_off:
        return f"The game may never end: some games outlasted {found.cut_off:,} throws."
    if math.isinf(found.throws):
        return "The game may never end." if found.draw or any(found.wins) else "It never ends."
    return f"On average {found.throws:,.1f} throws are still to come."


def _refuse_a_position() -> None:
    context = click.get_current_context()
    if any(context.params[name] for name in ("variant", "rule", "players", "at", "as_json")):
        context.fail("--compare shows every shipped variant from the start. Give it only --margin.")


def _comparison(margin: float) -> Iterator[str]:
    yield "| variant | players | first seat wins | last seat wins | draw | throws | margin |"
    yield "|---|--:|--:|--:|--:|--:|--:|"
    shipped = [each for each in catalogue().entries if is_shipped(variant_path(each.reference))]
    for entry, players in product(shipped, COMPARED_PLAYERS):
        rules = Rules.of(entry.variant)
        found = solve(rules, State.at(rules, [START] * players), margin)
        chances = " | ".join(f"{each:.1%}" for each in (found.wins[0], found.wins[-1], found.draw))
        accuracy = "exact" if found.exact else f"±{found.margin:.1%}"
        yield f"| `{entry.reference}` | {players} | {chances} | {found.throws:.1f} | {accuracy} |"
