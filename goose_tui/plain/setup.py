"""The questions before a local game in the plain mode: who is playing, and by which rules."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from goose_tui.engine import PLAYERS, GooseError, Player, Rules, check_finishable
from goose_tui.i18n.messages import Text, _, either, sentences, series
from goose_tui.i18n.text import printable
from goose_tui.narration.games import games_by_word
from goose_tui.narration.seats import player_list
from goose_tui.plain.io import PlainIO
from goose_tui.plain.seats import BOT, names_a_bot
from goose_tui.plain.vocabulary import COMMANDS, EXTRAS, board_words
from goose_tui.rooms import Presence
from goose_tui.storage.boards import board_path
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.problems import FileError
from goose_tui.table import Setup, bot_name, checked_players, entered_name

_QUIT: dict[str, Text] = {"q": "q", "quit": COMMANDS["quit"]}


def ask_for_game(
    preferences: Preferences, io: PlainIO, read_line: Callable[[], str | None]
) -> Setup | None:
    """The game that the player asks for, or None if they quit. An empty answer is the default."""

    def default() -> Setup:
        return preferences.game_to_offer(io.translate)

    def ask(
        question: Text, describe: Callable[[Setup], Text], parse: Callable[[str], Setup]
    ) -> Setup | None:
        def say_question() -> None:
            io.say(question, _("Or press Enter for {usual}.", usual=describe(default())))

        say_question()
        while (line := read_line()) is not None and not io.match_word(line, _QUIT):
            try:
                match line.split():
                    case [word, language] if io.match_word(word, COMMANDS) == "language":
                        io.set_language(language)
                        say_question()
                    case _:
                        return parse(line.strip()) if line.strip() else default()
            except GooseError as error:
                io.say(sentences(error.words, _("Try again.")))
        return None

    with_players = ask(
        _(
            "Who is playing? Type their names with commas between, and {bot} for each bot.",
            bot=COMMANDS[BOT],
        ),
        lambda setup: player_list(setup.names, map(Presence.of, setup.players)),
        lambda line: replace(
            default(), players=preferences.with_saved_pawns(_parse_players(line, io))
        ),
    )
    if with_players is None:
        return None
    boards = either(_on_offer(preferences, io).values())
    with_rules = ask(
        _(
            "By which rules? Type {boards}. After that may come house rules such as "
            "overshoot=win, {stakes} to play for counters, and {own_dice}.",
            boards=boards,
            stakes=EXTRAS["stakes"],
            own_dice=EXTRAS["own-dice"],
        ),
        lambda setup: _described(setup, preferences, io),
        lambda line: _parse_rules(default(), line, preferences, io),
    )
    return with_rules and replace(with_rules, players=with_players.players)


def _parse_players(line: str, io: PlainIO) -> Sequence[Player]:
    """Someone who names only themselves plays against a bot."""
    words = [word.strip() for word in line.split(",") if word.strip()]
    if len(words) < PLAYERS[0]:
        words.append(BOT)
    players: list[Player] = []
    for word in words:
        names = [player.name for player in players]
        if names_a_bot(word, io):
            players.append(Player(bot_name([*names, *words], io.translate), bot=True))
        else:
            players.append(Player(entered_name(word, names)))
    return checked_players(players)


def _parse_rules(setup: Setup, line: str, preferences: Preferences, io: PlainIO) -> Setup:
    """The answer replaces all the rules. If it names no board, the last board stays."""
    words = re.sub(r"\s*=\s*", "=", line).replace(",", " ").split()
    extras = {io.match_word(word, EXTRAS) for word in words}
    board = " ".join(word for word in words if "=" not in word and not io.match_word(word, EXTRAS))
    rules = _game(board, preferences, io) if board else Rules.of(setup.rules.variant)
    for key, _equals, value in (word.rpartition("=") for word in words if "=" in word):
        rules = rules.changed(key, value)
    check_finishable(rules)
    return replace(setup, rules=rules, stakes="stakes" in extras, own_dice="own-dice" in extras)


def _on_offer(preferences: Preferences, io: PlainIO) -> dict[str, Text]:
    """The reader's word for each board, and for the other ready-made games."""
    boards = [each.reference for each in preferences.catalogue.entries]
    return board_words([*boards, *games_by_word(boards)], io.translate)


def _game(typed: str, preferences: Preferences, io: PlainIO) -> Rules:
    """By the reader's word for it, its short name or its path."""
    offered = _on_offer(preferences, io)
    reference = io.match_word(typed, offered) or typed
    try:
        board_path(reference)
    except FileError:  # its message would list the boards in English
        if game := games_by_word(()).get(reference):
            return game.rules(preferences.board)
        raise io.unknown_word(typed, offered) from None
    return Rules.of(preferences.board(reference))


def _described(setup: Setup, preferences: Preferences, io: PlainIO) -> Text:
    """The rules as they would be typed."""
    reference = preferences.reference_of(setup.rules.variant)
    return series(
        " ",
        [
            _on_offer(preferences, io).get(reference) or printable(reference),
            *map("=".join, setup.rules.changes.items()),
            EXTRAS["stakes"] if setup.stakes else "",
            EXTRAS["own-dice"] if setup.own_dice else "",
        ],
    )
