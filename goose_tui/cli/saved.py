"""`goose-tui resume` and `goose-tui replay`."""

from collections.abc import Callable
from pathlib import Path

import click

from goose_tui.cli.options import json_option, viewing_options
from goose_tui.cli.output import say, translator
from goose_tui.cli.play import run_app, say_how_to_resume, wants_plain
from goose_tui.cli.referee import json_lines
from goose_tui.engine import GooseError
from goose_tui.lobby import Member
from goose_tui.plain.console import play_at_console, replay_at_console
from goose_tui.storage.games import latest_unfinished, list_games, open_game, read_game, summarise
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import Speed, Table
from goose_tui.wording import Text, _, sentences

_file = click.argument("file", required=False, type=click.Path(path_type=Path, readable=False))


@click.command()
@_file
@viewing_options
def resume(file: Path | None, speed: Speed | None, ascii_only: bool, plain: bool) -> None:
    """Go on with a saved game: without FILE, the latest unfinished one."""
    preferences = Preferences(speed)
    table = open_game(file or _latest_to_resume(preferences.mistakes.append))
    if wants_plain(plain, preferences):
        play_at_console(Member.local(LocalStore(), table.setup, table), translator())
        say_how_to_resume(table, file)
    else:
        left_at = run_app(lambda app: app.resume(table), preferences, ascii_only)
        say_how_to_resume(left_at, file if left_at is table else None)


@click.command()
@_file
@json_option
@viewing_options
def replay(
    file: Path | None, as_json: bool, speed: Speed | None, ascii_only: bool, plain: bool
) -> None:
    """Watch a saved game: without FILE, the latest."""
    file = file or next(iter(list_games()), None)
    if file is None:
        raise GooseError(_("There is no saved game yet. Every game saves itself: run goose-tui."))
    saved = read_game(file)
    if as_json:
        say(*json_lines(saved.setup, saved.game))
        return
    table, preferences = Table(saved.setup, saved.game), Preferences(speed)
    if wants_plain(plain, preferences):
        replay_at_console(table, translator(), all_at_once=speed == "instant")
    else:
        run_app(lambda app: app.replay(table), preferences, ascii_only)


def _latest_to_resume(warn: Callable[[Text], object]) -> Path:
    """The latest unfinished game. A damaged one that is newer is not passed over in silence."""
    found = latest_unfinished()
    for path in list_games():
        if path == found:
            return path
        if not summarise(path).finished:
            try:
                read_game(path)
            except GooseError as error:
                if found is None:
                    raise
                warn(sentences(error.words, _("Going on with an older game instead.")))
    raise GooseError(_("There is no unfinished game to resume. To begin one, run goose-tui."))
