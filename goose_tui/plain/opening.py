"""The questions before a local game in the plain mode: who is playing, and by which rules."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace

from goose_tui.engine import PLAYERS, GooseError, Player, Rules, Variant, check_finishable
from goose_tui.i18n.messages import Text, _, either, sentences, series
from goose_tui.i18n.text import printable
from goose_tui.narration.seats import company
from goose_tui.plain.seats import BOT, names_a_bot
from goose_tui.plain.vocabulary import BOARDS, COMMANDS, EXTRAS
from goose_tui.plain.voice import Voice
from goose_tui.rooms import Presence
from goose_tui.storage.boards.lookup import BoardError, board_path
from goose_tui.storage.preferences import Preferences
from goose_tui.table import BOT_NAMES, Setup, checked_players, entered_name, free_name

_QUIT: dict[str, Text] = {"q": "q", "quit": COMMANDS["quit"]}


def ask_for_game(
    preferences: Preferences, voice: Voice, read_line: Callable[[], str | None]
) -> Setup | None:
    """The game that the player asks for, or None if they quit. An empty answer takes the offer."""

    def offer() -> Setup:
        return preferences.game_to_offer(voice.translate)

    def ask(
        question: Text, usual: Callable[[Setup], Text], accept: Callable[[str], Setup]
    ) -> Setup | None:
        def put_question() -> None:
            voice.say(question, _("Or press Enter for {usual}.", usual=usual(offer())))

        put_question()
        while (line := read_line()) is not None and not voice.match_word(line, _QUIT):
            try:
                match line.split():
                    case [word, language] if voice.match_word(word, COMMANDS) == "language":
                        voice.set_language(language)
                        put_question()
                    case _:
                        return accept(line.strip()) if line.strip() else offer()
            except GooseError as error:
                voice.say(sentences(error.words, _("Try again.")))
        return None

    seated = ask(
        _(
            "Who is playing? Type their names with commas between, and {bot} for each bot.",
            bot=COMMANDS[BOT],
        ),
        lambda setup: company(setup.names, map(Presence.of, setup.players)),
        lambda line: replace(offer(), players=preferences.with_their_pawns(_seats(line, voice))),
    )
    if seated is None:
        return None
    boards = either(_word_for(entry.reference) for entry in preferences.catalogue.entries)
    ruled = ask(
        _(
            "By which rules? Type {boards}. After that may come house rules such as "
            "overshoot=win, {stakes} to play for counters, and {own_dice}.",
            boards=boards,
            stakes=EXTRAS["stakes"],
            own_dice=EXTRAS["own-dice"],
        ),
        lambda setup: _described(setup, preferences),
        lambda line: _with_rules(offer(), line, preferences, voice),
    )
    return ruled and replace(ruled, players=seated.players)


def _seats(line: str, voice: Voice) -> Sequence[Player]:
    """Someone who names only themselves plays against a bot."""
    words = [word.strip() for word in line.split(",") if word.strip()]
    if len(words) < PLAYERS[0]:
        words.append(BOT)
    seats: list[Player] = []
    for word in words:
        names = [seat.name for seat in seats]
        if names_a_bot(word, voice):
            seats.append(Player(free_name([*names, *words], BOT_NAMES), bot=True))
        else:
            seats.append(Player(entered_name(word, names)))
    return checked_players(seats)


def _with_rules(setup: Setup, line: str, preferences: Preferences, voice: Voice) -> Setup:
    """The answer is the whole of the rules. Without a board it is for the last one."""
    words = re.sub(r"\s*=\s*", "=", line).replace(",", " ").split()
    extras = {voice.match_word(word, EXTRAS) for word in words}
    board = " ".join(
        word for word in words if "=" not in word and not voice.match_word(word, EXTRAS)
    )
    rules = Rules.of(_board(board, preferences, voice) if board else setup.rules.variant)
    for key, _equals, value in (word.rpartition("=") for word in words if "=" in word):
        rules = rules.changed(key, value)
    check_finishable(rules)
    return replace(setup, rules=rules, stakes="stakes" in extras, own_dice="own-dice" in extras)


def _board(typed: str, preferences: Preferences, voice: Voice) -> Variant:
    """By the reader's word for it, its short name or its path."""
    offered = {each.reference: _word_for(each.reference) for each in preferences.catalogue.entries}
    reference = voice.match_word(typed, offered) or typed
    try:
        board_path(reference)
    except BoardError:  # which would list the boards in English
        raise voice.refusal(typed, offered) from None
    return preferences.board(reference)


def _word_for(reference: str) -> Text:
    return BOARDS.get(reference) or printable(reference)


def _described(setup: Setup, preferences: Preferences) -> Text:
    """The rules as they would be typed."""
    return series(
        " ",
        [
            _word_for(preferences.reference_of(setup.rules.variant)),
            *map("=".join, setup.rules.changes.items()),
            EXTRAS["stakes"] if setup.stakes else "",
            EXTRAS["own-dice"] if setup.own_dice else "",
        ],
    )
