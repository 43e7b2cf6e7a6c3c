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

from goose_tui.cli.language import say, translator, usage_error
from goose_tui.cli.options import bad_value, json_option, position_options, rules_options
from goose_tui.engine import START, Pawn, Rules, State
from goose_tui.i18n.messages import N_, Text, Words, _, figure, ngettext, sentences, series
from goose_tui.i18n.text import quoted
from goose_tui.odds import DEFAULT_MARGIN, Odds
from goose_tui.odds.work import ONE_THREAD, Progress
from goose_tui.storage.boards import board_path, catalogue, is_shipped

COMPARED_PLAYERS = (2, 3, 6)
REDRAW_SECONDS = 0.4
LINE_SECONDS = 5.0


def _fraction(text: str) -> float:
    try:
        return float(text)
    except ValueError:
        raise bad_value(_("{value} is not a number like 0.005.", value=quoted(text))) from None


@click.command(
    help=N_("Each player's chance and the length of the game."),
    epilog=N_(
        "The first player named throws first, and may be the only one. "
        "Small tables are solved exactly, and others simulated."
    ),
)
@rules_options
@position_options
@json_option
@click.option(
    "--margin",
    type=_fraction,
    metavar="FLOAT",
    default=DEFAULT_MARGIN,
    help=N_("The widest 95% half-interval that an estimate should have.  [default: 0.005]"),
)
@click.option("--compare", is_flag=True, help=N_("Compare the shipped variants, in Markdown."))
def odds(
    rules: Rules,
    names: tuple[str, ...],
    squares: Sequence[int],
    as_json: bool,
    margin: float,
    compare: bool,
) -> None:
    if compare:
        given = click.get_current_context().params
        if any(given[name] for name in ("variant", "rule", "players", "at", "as_json")):
            raise usage_error(
                _("--compare shows every shipped variant from the start. Give it only --margin.")
            )
        say(*_comparison(margin))
        return
    state = State.at(rules, squares) if squares[1:] else State((Pawn.at(rules, squares[0]),))
    found = solve(rules, state, margin)
    say(*([_json(found)] if as_json else _report(names, state, found)))


def solve(rules: Rules, state: State, margin: float) -> Odds:
    """The odds, with progress on standard error if they take long."""
    os.environ.update(ONE_THREAD)
    from goose_tui.odds import solver  # noqa: PLC0415 (NumPy reads the environment as it loads)

    with _progress(rules.variant.name, len(state.pawns)) as progress:
        return solver.odds(rules, state, margin=margin, progress=progress)


@contextmanager
def _progress(board: str, players: int) -> Iterator[Progress]:
    """Report on standard error: in place on a terminal, and otherwise as a line now and then."""
    in_place = sys.stderr.isatty()
    pause = REDRAW_SECONDS if in_place else LINE_SECONDS
    last, line = time.monotonic(), ""

    def show(done: float) -> None:
        nonlocal last, line
        if time.monotonic() >= last + pause:
            words = ngettext(
                "Working out the odds for {board}, {count} player: {done}",
                "Working out the odds for {board}, {count} players: {done}",
                players,
                board=board,
                done=figure(done, "4.0%"),
            )
            last, line = time.monotonic(), translator()(words)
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


def _report(names: Sequence[str], state: State, found: Odds) -> Iterator[Text]:
    def row(chance: float, outcome: Words) -> Text:
        return series("  ", [figure(chance, "7.2%" if found.exact else "7.1%"), outcome])

    for name, square, chance in zip(names, state.squares, found.wins, strict=True):
        if square == START:
            yield row(chance, _("{name}, on the start", name=name))
        else:
            yield row(chance, _("{name}, on {at}", name=name, at=square))
    if found.draw:
        yield row(found.draw, _("a draw") if names[1:] else _("held for good"))
    if found.endless:
        outcome = _("still going when given up") if found.cut_off else _("never ends")
        yield row(found.endless, outcome)
    yield ""
    yield sentences(_("{name} throws first.", name=names[0]) if names[1:] else "", _length(found))
    if found.exact:
        yield _("These odds are exact.")
    else:
        margin = figure(100 * found.margin, ".2g")
        yield _(
            "An estimate: ±{margin} percentage points, at {level} confidence.",
            margin=margin,
            level="95%",
        )


def _length(found: Odds) -> Words:
    if found.cut_off:
        throws = figure(found.cut_off, ",")
        return _("The game may never end: some games outlasted {throws} throws.", throws=throws)
    if math.isinf(found.throws):
        may_end = found.draw or any(found.wins)
        return _("The game may never end.") if may_end else _("It never ends.")
    return _("On average {throws} throws are still to come.", throws=figure(found.throws, ",.1f"))


def _comparison(margin: float) -> Iterator[Text]:
    yield _("| variant | players | first seat wins | last seat wins | draw | throws | margin |")
    yield "|---|--:|--:|--:|--:|--:|--:|"
    shipped = [each for each in catalogue().entries if is_shipped(board_path(each.reference))]
    for entry, players in product(shipped, COMPARED_PLAYERS):
        rules = Rules.of(entry.variant)
        found = solve(rules, State.at(rules, [START] * players), margin)
        chances = (figure(each, ".1%") for each in (found.wins[0], found.wins[-1], found.draw))
        accuracy = _("exact") if found.exact else series("", ["±", figure(found.margin, ".1%")])
        throws = figure(found.throws, ".1f")
        cells = series(" | ", [f"`{entry.reference}`", players, *chances, throws, accuracy])
        yield series(" ", ["|", cells, "|"])
