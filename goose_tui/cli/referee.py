"""`goose-tui referee`: work out throws and explain each step."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

import click

from goose_tui.cli.language import say, translator
from goose_tui.cli.options import json_option, position_options, rules_options, stakes_option
from goose_tui.engine import (
    Change,
    Game,
    GooseError,
    Join,
    Leave,
    PlayOn,
    Request,
    RuleError,
    Rules,
)
from goose_tui.i18n.messages import N_, _, sentences, suggestion
from goose_tui.i18n.text import fold, quoted
from goose_tui.narration.log import explained, payment, standings
from goose_tui.narration.squares import parse_dice
from goose_tui.table import Beat, Player, Setup, Timeline, entered_name, seat_named

_EVENTS: dict[type[Request], str] = {Join: "join", Leave: "leave", PlayOn: "play-on"}


@click.command(
    help=N_("Work out throws and explain each step."),
    epilog=N_(
        "A throw is written 6+3, or 4 with one die. The first player named throws first. "
        "join:NAME, leave:NAME and play-on may stand between throws."
    ),
)
@click.argument("throws", nargs=-1, required=True, metavar="THROW...")
@rules_options
@position_options
@stakes_option
@json_option
def referee(
    throws: Sequence[str],
    rules: Rules,
    names: tuple[str, ...],
    squares: Sequence[int],
    stakes: bool,
    as_json: bool,
) -> None:
    game = Game.at(rules, squares)
    setup = current = Setup(rules, tuple(map(Player, names)), stakes=stakes)
    for text in throws:
        is_change = text.strip()[:1].isalpha()
        try:
            if is_change:
                request = _parse_change(text, current.names)
                game, current = game.changed(request), current.after(request)
            else:
                game = game.play(parse_dice(game, text))
        except GooseError as error:
            which = _("Throw {number}, {dice}:", number=game.throw_count + 1, dice=quoted(text))
            label = f"{quoted(text)}:" if is_change else which
            raise RuleError(sentences(label, error.words)) from None
    timeline = Timeline.of(setup, game)
    if as_json:
        say(*json_lines(timeline))
    else:
        say(*filter(None, [payment(timeline.beats[0])]))
        say(*explained(timeline.beats[1:], translator()))
        say("", *standings(timeline.beats[-1]))


def _parse_change(text: str, names: Sequence[str]) -> Request:
    word, colon, name = text.partition(":")
    match fold(word), colon:
        case "join", ":":
            return Join(Player(entered_name(name, names)))
        case "leave", ":":
            is_english = fold(name) in map(fold, names)  # a default name is shown translated
            return Leave(seat_named(name, names if is_english else [*map(translator(), names)]))
        case "play-on", "":
            return PlayOn()
    problem = _("This is neither a throw, such as 6+3, nor a change at the table.")
    raise RuleError(sentences(problem, suggestion(word, ("join:NAME", "leave:NAME", "play-on"))))


def json_lines(timeline: Timeline) -> Iterator[str]:
    """One JSON object for each throw of the race, and for each join, leave and playing on."""
    for beat in (each for each in timeline.beats if not each.remaining):
        if beat.throw and beat.throw.in_race:
            yield json.dumps(_json_fields(beat, beat.throw.seat, beat.throw.dice))
        elif isinstance(beat.event, Change) and (word := _EVENTS.get(type(beat.event.request))):
            yield json.dumps(_json_fields(beat, beat.event.seat, ()) | {"event": word})


def _json_fields(beat: Beat, seat: int, dice: Sequence[int]) -> dict[str, Any]:
    names, state = beat.setup.names, beat.step.state
    fields: dict[str, Any] = {
        "player": names[seat],
        "dice": dice,
        "squares": [None if pawn.left else pawn.square for pawn in state.pawns],
        "waits": state.waits,
        "next": None if state.turn is None else names[state.turn],
        "winner": None if state.winner is None else names[state.winner],
    }
    if state.places:
        fields["places"] = [names[each] for each in state.places]
    if beat.purse:
        fields |= {"counters": beat.purse.counters, "pot": beat.purse.pot}
    return fields
