"""Options that several commands share. Each decorator passes the command parsed values."""

from collections.abc import Callable, Iterable, Sequence
from functools import wraps
from typing import Any, TypeVar

import click

from goose_tui.cli.language import translator, usage_error
from goose_tui.engine import PLAYERS, START, Rules, check_finishable
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import N_, Text, TranslatableStr, _, ngettext, sentences, suggestion
from goose_tui.i18n.text import fold, quoted
from goose_tui.playback.viewer import SPEEDS
from goose_tui.rooms.seating import counts_by_itself
from goose_tui.storage.boards import DEFAULT, load_variant
from goose_tui.table import COUNTINGS, Counting, Player, entered_name, seat_named

Command = Callable[..., Any]
Choice = TypeVar("Choice", bound=str)


class Word(click.Choice[str]):
    """One of a few words, in any letter case, with the nearest suggested after a typo."""

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> str:
        return _one_of(value, self.choices, bad_value)


def _one_of(typed: str, choices: Sequence[Choice], error: Callable[[Text], Exception]) -> Choice:
    for choice in choices:
        if choice == fold(typed):
            return choice
    problem = _("{word} is unknown.", word=quoted(typed))
    raise error(sentences(problem, suggestion(typed, choices)))


def whole_number(text: str, span: range | None = None) -> int:
    """Replaces Click's own integer type, whose errors have English in them."""
    try:
        number = int(text)
    except ValueError:
        raise bad_value(_("{value} is not a whole number.", value=quoted(text))) from None
    if span and number not in span:
        fix = _("Use a number from {least} to {most}.", least=span[0], most=span[-1])
        raise bad_value(sentences(_("{value} is out of range.", value=number), fix))
    return number


def bad_value(words: Text) -> click.BadParameter:
    return click.BadParameter(translator()(words))


language_option = click.option(
    "--language",
    type=Word(LANGUAGES),
    expose_value=False,  # `main` has read it already
    help=N_("By default that of the settings, or else the system's."),
)
variant_option = click.option(
    "--variant",
    metavar="NAME_OR_FILE",
    help=N_("The board and its conventions.  [default: family]"),
)
rule_option = click.option(
    "--rule", multiple=True, metavar="KEY=VALUE", help=N_("Set a convention. May be repeated.")
)
players_option = click.option("--players", metavar="ANN,BOB", help=N_("Names, in seat order."))
counting_option = click.option(
    "--counting",
    multiple=True,
    metavar="NAME=WAY",
    help=N_("How a player counts: auto, hop or add. May be repeated."),
)
stakes_option = click.option("--stakes", is_flag=True, help=N_("Play for counters and a pot."))
ascii_option = click.option(
    "--ascii", "ascii_only", is_flag=True, help=N_("Draw with ASCII alone.")
)
json_option = click.option("--json", "as_json", is_flag=True, help=N_("Print JSON, for programs."))


def viewing_options(command: Command) -> Command:
    """`--language`, and options that are passed as `speed`, `ascii_only` and `plain`."""
    for option in (
        click.option(
            "--plain", is_flag=True, help=N_("Lines of text, for screen readers and pipes.")
        ),
        ascii_option,
        click.option("--speed", type=Word(SPEEDS), help=N_("How fast moves play.")),
        language_option,
    ):
        command = option(command)
    return command


def rules_options(command: Command) -> Command:
    """`--variant` and `--rule`, passed as `rules`, and `--language`."""

    @variant_option
    @rule_option
    @language_option
    @wraps(command)
    def with_rules(variant: str | None, rule: Sequence[str], **others: Any) -> Any:
        board = load_variant(DEFAULT if variant is None else variant)
        return command(rules=parse_rules(Rules.of(board), rule), **others)

    return with_rules


def position_options(command: Command) -> Command:
    """`--players` and `--at`, passed as `names` and `squares`. There may be one player alone."""

    @players_option
    @click.option("--at", metavar="60,10", help=N_("Where each pawn stands beforehand."))
    @wraps(command)
    def with_position(players: str | None, at: str | None, **others: Any) -> Any:
        squares = None if at is None else [_square(each) for each in at.split(",")]
        if players is None:
            count = len(squares) if squares else PLAYERS[0]
            names: tuple[str, ...] = tuple(
                TranslatableStr(_("Player {number}", number=n + 1)) for n in range(count)
            )
        else:
            names = tuple(seat.name for seat in parse_players(players))
        if squares and len(squares) != len(names):
            problem = ngettext(
                "--at gives {count} square for {players} players.",
                "--at gives {count} squares for {players} players.",
                len(squares),
                players=len(names),
            )
            raise usage_error(sentences(problem, _("Give one square for each player.")))
        return command(names=names, squares=squares or [START] * len(names), **others)

    return with_position


def parse_players(text: str) -> list[Player]:
    """The players that `--players` names."""
    names: list[str] = []
    for name in text.split(","):
        names.append(entered_name(name, names))
    return list(map(Player, names))


def parse_countings(players: Sequence[Player], settings: Iterable[str]) -> dict[str, Counting]:
    """What `--counting` says, by folded name."""
    countings = {}
    for setting in settings:
        name, equals, typed = setting.rpartition("=")
        if not equals:
            raise usage_error(
                _(
                    "--counting {setting} needs a name and a way, such as --counting Ann=hop.",
                    setting=quoted(setting),
                )
            )
        player = players[seat_named(name, [each.name for each in players])]
        counting = _one_of(typed, COUNTINGS, usage_error)
        if player.bot and counting != "auto":
            raise usage_error(counts_by_itself(player))
        countings[fold(player.name)] = counting
    return countings


def parse_rules(rules: Rules, settings: Iterable[str]) -> Rules:
    """The rules with changes written as `KEY=VALUE`."""
    for setting in settings:
        key, equals, value = setting.rpartition("=")
        if not equals:
            raise usage_error(
                _(
                    "--rule {setting} needs a key and a value, such as --rule overshoot=win.",
                    setting=quoted(setting),
                )
            )
        rules = rules.changed(key, value)
    check_finishable(rules)
    return rules


def _square(text: str) -> int:
    try:
        return int(text)
    except ValueError:
        problem = _(
            "--at takes square numbers, such as 60,10, and {text} is none.", text=quoted(text)
        )
        raise usage_error(problem) from None
