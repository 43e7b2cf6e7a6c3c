"""The table owns a game and its dice, and tells any number of listeners when it changes."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Protocol

from goose_tui.engine import Change, Game, GooseError, Player, Request, RuleError, Stop
from goose_tui.i18n.messages import Text
from goose_tui.table.setup import Setup
from goose_tui.table.tally import Tally
from goose_tui.table.timeline import Timeline


class SaveError(GooseError):
    """Something could not be written. The message is a sentence that names the cause."""


class Journal(Protocol):
    """Where a table keeps its game."""

    def record(self, timeline: Timeline, next_players: tuple[Player, ...]) -> None:
        """Make the stored game equal to this one, or raise `SaveError`."""

    def close(self) -> None:
        """Let go of the stored game."""


class Listeners:
    """Callbacks that want to hear of a change."""

    def __init__(self) -> None:
        self._callbacks: list[Callable[[], object]] = []

    def add(self, callback: Callable[[], object]) -> None:
        if callback not in self._callbacks:
            self._callbacks.append(callback)

    def remove(self, callback: Callable[[], object]) -> None:
        if callback in self._callbacks:
            self._callbacks.remove(callback)

    def notify(self) -> None:
        for callback in tuple(self._callbacks):
            callback()


class Table:
    """One game in play. Each change is saved before anybody hears of it."""

    def __init__(
        self, setup: Setup, game: Game | None = None, journal: Journal | None = None
    ) -> None:
        self.timeline = Timeline.of(setup, game or setup.new_game())
        self.next_players: tuple[Player, ...] = ()
        """The players of the next game, if they have ever differed from `seated`."""
        self.listeners = Listeners()
        self.save_error: Text | None = None
        """Why the game is not being saved, while it is not."""
        self.journal = journal
        self._is_closed = False

    @property
    def game(self) -> Game:
        return self.timeline.game

    @property
    def setup(self) -> Setup:
        """The setup, with the players as they are now."""
        return self.timeline.beats[-1].setup

    @property
    def seated(self) -> tuple[Player, ...]:
        """The players who have not left."""
        return tuple(self.setup.players[seat] for seat in self.game.state.seated)

    @property
    def tally(self) -> Tally:
        """The tally for the next game. A race that is given up counts for nothing."""
        return self.timeline.beats[-1].tally if self.game.state.is_decided else self.setup.tally

    def throw(self, seat: int, seen: int, dice: Sequence[int] | None = None) -> bool:
        """Throw for a seat, and say whether the table took it.

        `seen` is how many throws the thrower knows of, so that a repeated or late request is
        refused. Without `dice` the table rolls its own.
        """
        if seat != self.game.state.turn or seen != self.game.throw_count:
            return False
        self._set_game(self.game.play(dice or self.setup.roll(seen)))
        return True

    def throw_unattended(self) -> None:
        """Let the dice throw themselves for whoever is next. A bot's throw is not marked so."""
        game = self.game
        if (seat := game.state.turn) is not None:
            dice = self.setup.roll(game.throw_count)
            self._set_game(game.play(dice, unattended=not self.setup.players[seat].bot))

    def check(self, request: Request) -> None:
        """Raise the `RuleError` that `change` would."""
        self.game.changed(request)

    def change(self, request: Request) -> None:
        """Make a change at the table, or raise a `RuleError`."""
        self._set_game(self.game.changed(request))

    def undo(self) -> bool:
        """Take back the last throw that was typed in, and the bots' throws since.

        The changes since then are made again, except a stop and any that no longer apply.
        """
        game, beats = self.game, self.timeline.beats
        thrown = [(beat.throw, beat.setup) for beat in beats if beat.throw and beat.position == 0]
        typed = [n for n, (throw, setup) in enumerate(thrown) if not setup.players[throw.seat].bot]
        if not (self.setup.own_dice and typed):
            return False
        earlier = game.rewound(typed[-1])
        for change in game.events[len(earlier.events) :]:
            if isinstance(change, Change) and not isinstance(change.request, Stop):
                with suppress(RuleError):
                    earlier = earlier.changed(change.request)
        self._set_game(earlier)
        return True

    def set_next_players(self, players: tuple[Player, ...]) -> None:
        """Store with this game who is to play the next, so that quitting does not lose them."""
        if players != (self.next_players or self.seated):
            self.next_players = players
            self.save()

    def save(self) -> None:
        """Write the game as it stands. A failure never stops play, and is tried again later."""
        if self.journal is None or self._is_closed:
            return
        try:
            self.journal.record(self.timeline, self.next_players)
        except SaveError as error:
            self.save_error = error.words
        else:
            self.save_error = None

    def close(self) -> None:
        """Let go of the saved game, so that another process may open it."""
        if self.journal is not None:
            self.journal.close()
        self._is_closed = True

    def _set_game(self, game: Game) -> None:
        self.timeline = self.timeline.following(game)
        self.save()
        self.listeners.notify()
