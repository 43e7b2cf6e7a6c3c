"""`goose-tui referee`: work out throws and explain each step."""

import json
from collections.abc import Iterator, Sequence

import click

from goose_tui.cli.options import json_option, position_options, rules_options
from goose_tui.cli.output import say, translator
from goose_tui.engine import Game, RuleError, Rules
from goose_tui.narration.log import standings
from goose_tui.narration.reasons import explained
from goose_tui.narration.squares import parse_dice
from goose_tui.table import Seat, Setup, Timeline
from goose_tui.text import quoted
from goose_tui.wording import _, sentences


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
            which = _("Throw {number}, {dice}:", number=number, dice=quoted(text))
            raise RuleError(sentences(which, error.words)) from None
    setup = Setup(rules, tuple(map(Seat, names)))
    if as_json:
        say(*json_lines(setup, game))
    else:
        say(*explained(setup, Timeline.of(game).beats[1:], translator()))
        say("", *standings(setup, game.state))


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
