"""`goose-tui referee`: work out throws and explain each step."""

import json
from collections.abc import Iterator, Sequence

import click

from goose_tui.cli.options import json_option, position_options, rules_options
from goose_tui.engine import Game, RuleError, Rules
from goose_tui.narration.log import standings
from goose_tui.narration.reasons import explained
from goose_tui.narration.squares import parse_dice
from goose_tui.table import Seat, Setup, Timeline
from goose_tui.text import quoted


@click.command()
@click.argument("throws", nargs=-1, required=True, metavar="THROW...")
@rules_options
@position_options
@json_option
def referee(
    throws: Sequence[str], rules: Rules, names: tuple[str, ...], game: Game, as_json: bool
) -> None:
    """Work out throws and explain each step.

    A throw is written 6+3, or 4 with one die. The first player named throws first.
    """
    for number, text in enumerate(throws, 1):
        try:
            game = game.play(parse_dice(rules, text))
        except RuleError as error:
            raise RuleError(f"Throw {number}, {quoted(text)}: {error}") from None
    setup = Setup(rules, tuple(map(Seat, names)))
    for line in json_lines(setup, game) if as_json else _explained(setup, game):
        click.echo(line)


def json_lines(setup: Setup, game: Game) -> Iterator[str]:
    """One JSON object for each throw of the race."""
    names = dict(enumerate(setup.names))
    for throw in game.race:
        after = throw.after
        yield json.dumps(
            {
                "player": names[throw.seat],
                "dice": throw.dice,
                "squares": after.squares,
                "waits": after.waits,
                "next": None if after.turn is None else names[after.turn],
                "winner": None if after.winner is None else names[after.winner],
            }
        )


def _explained(setup: Setup, game: Game) -> Iterator[str]:
    yield from explained(setup, Timeline(game).beats[1:])
    yield ""
    yield from standings(setup, game.state)
