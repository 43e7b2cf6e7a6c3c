"""`goose-tui resume` and `goose-tui replay`."""

from collections.abc import Callable
from pathlib import Path

import click

from goose_tui.cli.language import is_at_terminal, say
from goose_tui.cli.options import json_option, viewing_options
from goose_tui.cli.play import (
    go_on_in_plain,
    plain_voice,
    resume_command,
    run_app,
    wants_plain,
)
from goose_tui.cli.referee import json_lines
from goose_tui.engine import GooseError
from goose_tui.i18n.messages import N_, Text, _, sentences
from goose_tui.plain.console import replay_at_console
from goose_tui.playback.viewer import Speed
from goose_tui.rooms import Member
from goose_tui.storage.games import (
    GameInUseError,
    latest_game,
    list_games,
    maybe_unfinished,
    open_game,
    summarise,
    watch_game,
)
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import Table

_file = click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))


@click.command(help=N_("Go on with a saved game: without FILE, the latest unfinished one."))
@_file
@viewing_options
def resume(file: Path | None, speed: Speed | None, ascii_only: bool, plain: bool) -> None:
    preferences = Preferences(speed)
    table = open_game(file) if file else _open_latest(preferences.mistakes.append)
    if wants_plain(plain, preferences):
        go_on_in_plain(Member.local(LocalStore(), table.setup, table), preferences)
    else:
        run_app(lambda app: app.resume(table), preferences, ascii_only)


@click.command(help=N_("Watch a saved game: without FILE, the latest."))
@_file
@json_option
@viewing_options
def replay(
    file: Path | None, as_json: bool, speed: Speed | None, ascii_only: bool, plain: bool
) -> None:
    file = file or next(iter(list_games()), None)
    if file is None:
        raise GooseError(_("There is no saved game yet. Every game saves itself: run goose-tui."))
    if as_json:
        say(*json_lines(watch_game(file).timeline))
        return
    table, preferences = watch_game(file), Preferences(speed)
    if wants_plain(plain, preferences):
        all_at_once = speed == "instant" or not is_at_terminal()
        replay_at_console(table, plain_voice(preferences), all_at_once)
    else:
        run_app(lambda app: app.replay(table), preferences, ascii_only)


def _open_latest(warn: Callable[[Text], object]) -> Table:
    """The evening in hand, or the latest unfinished game, or else the last of an older evening.

    A damaged game that is newer is not passed over in silence.
    """
    if (latest := latest_game()) and latest.is_evening_in_hand:
        return open_game(latest.path)
    damaged: list[GooseError] = []
    for path in maybe_unfinished():
        if summarise(path).finished:
            continue
        try:
            table = open_game(path)
        except GameInUseError:
            raise
        except GooseError as error:
            damaged.append(error)
        else:
            for each in damaged:
                warn(sentences(each.words, _("Going on with an older game instead.")))
            return table
    if damaged:
        raise damaged[0]
    if latest and (latest.number > 1 or latest.has_stakes):
        return open_game(latest.path)
    problem = _("There is no unfinished game to resume. To begin one, run goose-tui.")
    if latest and latest.has_just_ended:
        remedy = _("For a rematch of the last: {command}", command=resume_command(latest.path))
        raise GooseError(sentences(problem, remedy))
    raise GooseError(problem)
