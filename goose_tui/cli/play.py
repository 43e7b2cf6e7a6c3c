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

from goose_tui.cli.options import parse_players, parse_rules
from goose_tui.cli.output import go_on_in, is_at_terminal, say, translator
from goose_tui.engine import PLAYERS, Rules
from goose_tui.lobby import Member
from goose_tui.storage.games import file_of, latest_game, latest_unfinished
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.rooms import LocalStore
from goose_tui.storage.variants import DEFAULT
from goose_tui.table import SeatError, Setup, Speed, Table, checked_seats, with_bots
from goose_tui.text import printable
from goose_tui.ui.terminal.abilities import Abilities, shows_screens
from goose_tui.wording import _, sentences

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
        setup.seats,
        own_dice or setup.own_dice,
        seed,
        stakes or setup.stakes,
    )

    if is_plain:
        table = _play_plain(setup, preferences, remembers=is_chosen, asks=asks)
    elif at_once:
        member = Member.local(LocalStore(), setup)
        table = run_app(lambda app: app.begin(member), preferences, ascii_only)
    else:
        table = run_app(lambda app: app.set_up(setup, is_chosen), preferences, ascii_only)
    say_how_to_resume(table)


def _named_game(
    preferences: Preferences, variant: str | None, players: str | None, bots: int
) -> Setup:
    """A game whose seats the flags name. It takes only their pawns from the settings."""
    seats = with_bots([] if players is None else parse_players(players), bots)
    if len(seats) < PLAYERS[0]:
        problem = _("A game needs 2 to 12 players, not {number}.", number=len(seats))
        remedy = _("Try --players Ann,Bob, or --players Ann --bots 1.")
        raise SeatError(sentences(problem, remedy))
    board = preferences.board(DEFAULT if variant is None else variant)
    return Setup(Rules.of(board), preferences.with_their_pawns(checked_seats(seats)))


def _remembered_rules(preferences: Preferences, variant: str | None) -> Rules:
    """The last game's rules, house rules included, unless the flag names another board."""
    rules = preferences.last_game().rules
    board = rules.variant if variant is None else preferences.board(variant)
    return rules if board == rules.variant else Rules.of(board)


def _play_plain(
    setup: Setup, preferences: Preferences, remembers: bool, asks: bool
) -> Table | None:
    """With `asks`, the players and the rules are asked for first."""
    from goose_tui.plain import console, opening  # noqa: PLC0415 (for a quick start)

    if asks:
        voice = plain_voice(preferences)
        if (asked := opening.ask_for_game(preferences, voice, console.read_line)) is None:
            return None
        setup, remembers = asked, asked != setup
    if remembers and (trouble := preferences.remember_game(setup)):
        say(trouble, err=True)
    member = Member.local(LocalStore(), setup)
    member.begin()
    return go_on_in_plain(member, preferences)


def go_on_in_plain(member: Member, preferences: Preferences) -> Table | None:
    """Play in the plain mode, remember changes at the table, and return the one that it was at."""
    from goose_tui.plain.console import play_at_console  # noqa: PLC0415 (for a quick start)

    before = member.room.arrangement
    play_at_console(member, preferences.boards, plain_voice(preferences), stays=is_at_terminal())
    after = member.room.arrangement
    if not after.is_like(before) and (trouble := preferences.remember_game(after.setup)):
        say(trouble, err=True)
    preferences.retry()
    return member.room.table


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
) -> Table | None:
    """Run the full-screen app until it ends, and return the table that it was at."""
    gc.set_threshold(_OBJECTS_BETWEEN_COLLECTIONS)
    from goose_tui.ui.local import LocalApp  # noqa: PLC0415 (the plain mode needs no Textual)

    app = LocalApp(opening, preferences, Abilities.local(ascii_only), translator())
    app.run()
    go_on_in(app.translate.language)
    if app.return_code:
        sys.exit(app.return_code)
    return app.table


def say_how_to_resume(table: Table | None, file: Path | None = None) -> None:
    """The parting words after a game or an evening that may go on, or that is not saved."""
    if table is None:
        return
    if table.save_trouble:
        say(sentences(_("Your game could not be saved in full."), table.save_trouble), err=True)
    elif not table.game.state.over:
        if table.game.events and (latest := latest_game()) and latest.is_evening_in_hand:
            file = file or file_of(table)  # a bare `resume` would open that evening
        say(_("Your game is saved. To go on with it: {command}", command=resume_command(file)))
    elif table.tally.is_evening:
        # A bare `resume` may open an unfinished game instead, if there is one.
        command = resume_command(file or (file_of(table) if latest_unfinished() else None))
        say(_("The tally is saved. To go on with the evening: {command}", command=command))


def resume_command(file: Path | None) -> str:
    return printable(shlex.join(["goose-tui", "resume", *([str(file)] if file else [])]))
