"""`goose-tui` itself: turn the flags into a game, and choose a front end for it."""

import gc
import os
import shlex
import sys
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from goose_tui.cli.language import go_on_in, is_at_terminal, say, translator
from goose_tui.cli.options import parse_players, parse_rules
from goose_tui.engine import PLAYERS, Rules
from goose_tui.i18n.messages import _, sentences
from goose_tui.i18n.text import printable
from goose_tui.playback.viewer import Speed
from goose_tui.rooms import Member, Room
from goose_tui.storage.boards import DEFAULT
from goose_tui.storage.games import file_of, is_kept_in, to_carry_on
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.rooms import LocalStore
from goose_tui.table import PlayerNameError, Setup, checked_players, with_bots
from goose_tui.terminal.capabilities import Capabilities, shows_screens

if TYPE_CHECKING:
    from goose_tui.plain.voice import Voice
    from goose_tui.ui.local import LocalApp


_OBJECTS_BETWEEN_COLLECTIONS = 200_000  # more than a start allocates, nearly all of which stays


def play(
    variant: str | None,
    rule: Sequence[str],
    players: str | None,
    bots: int | None,
    stakes: bool,
    own_dice: bool,
    seed: int | None,
    speed: Speed | None,
    ascii_only: bool,
    plain: bool,
) -> None:
    """Begin at once if the flags name the seats, or else from the last game and the flags."""
    preferences = Preferences(speed)
    at_once = players is not None or bots is not None
    is_chosen = bool(at_once or variant or rule)
    is_plain = wants_plain(plain, preferences)
    has_flags = is_chosen or stakes or own_dice or seed is not None
    asks = not has_flags and is_at_terminal() if is_plain else not at_once
    if at_once:
        setup = _named_game(preferences, variant, players, bots or 0)
    else:
        setup = preferences.game_to_offer(translator()) if asks else preferences.last_game()
        if is_chosen:
            setup = replace(setup, rules=_remembered_rules(preferences, variant))
    setup = Setup(
        parse_rules(setup.rules, rule),
        setup.players,
        own_dice or setup.own_dice,
        seed,
        stakes or setup.stakes,
    )

    if is_plain:
        _play_plain(setup, preferences, remembers=is_chosen, asks=asks)
    elif at_once:
        run_app(lambda app: app.begin(Member.local(app.store, setup)), preferences, ascii_only)
    else:
        run_app(lambda app: app.set_up(setup, is_chosen), preferences, ascii_only)


def _named_game(
    preferences: Preferences, variant: str | None, players: str | None, bots: int
) -> Setup:
    """A game whose seats the flags name. It takes only their pawns from the settings."""
    seats = with_bots([] if players is None else parse_players(players), bots)
    if len(seats) < PLAYERS[0]:
        problem = _("A game needs 2 to 12 players, not {number}.", number=len(seats))
        remedy = _("Try --players Ann,Bob, or --players Ann --bots 1.")
        raise PlayerNameError(sentences(problem, remedy))
    board = preferences.board(DEFAULT if variant is None else variant)
    return Setup(Rules.of(board), preferences.with_their_pawns(checked_players(seats)))


def _remembered_rules(preferences: Preferences, variant: str | None) -> Rules:
    """The last game's rules, house rules included, unless the flag names another board."""
    rules = preferences.last_game().rules
    board = rules.variant if variant is None else preferences.board(variant)
    return rules if board == rules.variant else Rules.of(board)


def _play_plain(setup: Setup, preferences: Preferences, remembers: bool, asks: bool) -> None:
    """With `asks`, the players and the rules are asked for first."""
    from goose_tui.plain import console, opening  # noqa: PLC0415 (for a quick start)

    if asks:
        voice = plain_voice(preferences)
        if (asked := opening.ask_for_game(preferences, voice, console.read_line)) is None:
            return
        setup, remembers = asked, asked != setup
    if remembers and (trouble := preferences.remember_game(setup)):
        say(trouble, err=True)
    member = Member.local(LocalStore(), setup)
    member.begin()
    go_on_in_plain(member, preferences)


def go_on_in_plain(member: Member, preferences: Preferences) -> None:
    """Play in the plain mode, and remember changes at the table."""
    from goose_tui.plain.console import play_at_console  # noqa: PLC0415 (for a quick start)

    before = member.room.setup
    play_at_console(member, preferences.boards, plain_voice(preferences), stays=is_at_terminal())
    after = member.room.setup
    if not after.is_like(before) and (trouble := preferences.remember_game(after)):
        say(trouble, err=True)
    preferences.retry()
    _say_how_to_resume(member.room)


def plain_voice(preferences: Preferences) -> "Voice":
    """It speaks on standard output. A language that the player chooses is remembered."""
    from goose_tui.plain.voice import Voice  # noqa: PLC0415 (for a quick start)

    def remember(language: str) -> None:
        go_on_in(language)
        if trouble := preferences.remember(language=language):
            say(trouble, err=True)

    return Voice(partial(print, flush=True), translator(), remember)


def wants_plain(asked: bool, preferences: Preferences) -> bool:
    """Whether to use the plain mode. If so, mistakes in the settings are reported here."""
    if is_at_terminal() and not asked and shows_screens(os.environ.get("TERM") or "xterm"):
        return False
    say(*preferences.mistakes, err=True)
    return True


def run_app(
    opening: "Callable[[LocalApp], object]", preferences: Preferences, ascii_only: bool
) -> None:
    """Run the full-screen app until it ends."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from goose_tui.ui.local import LocalApp  # noqa: PLC0415 (the plain mode needs no Textual)

    app = LocalApp(opening, preferences, Capabilities.local(ascii_only), translator())
    app.run()
    go_on_in(app.translate.language)
    if app.room and (app.room.save_error or not app.return_code):
        _say_how_to_resume(app.room)
    if app.return_code:
        sys.exit(app.return_code)


def _say_how_to_resume(room: Room) -> None:
    """The parting words after a game or an evening that may go on, or that is not saved."""
    table = room.table
    if room.save_error:
        say(sentences(_("Your game could not be saved in full."), room.save_error), err=True)
    elif table and (room.racing or table.tally.is_evening):
        usual = to_carry_on()  # which is what a bare `resume` opens
        command = resume_command(
            None if usual and is_kept_in(table, usual.path) else file_of(table)
        )
        if room.racing:
            say(_("Your game is saved. To go on with it: {command}", command=command))
        else:
            say(_("The tally is saved. To go on with the evening: {command}", command=command))


def resume_command(file: Path | None) -> str:
    """As this system's shell takes it."""
    if file is None:
        return "goose-tui resume"
    argument = f'"{file}"' if sys.platform == "win32" else shlex.quote(str(file))
    return printable(f"goose-tui resume {argument}")
