"""The table owns a game and its dice, and tells any number of listeners when it changes."""

from collections.abc import Callable, Sequence
from typing import Protocol

from goose_tui.engine import Game, GooseError
from goose_tui.table.setup import Setup
from goose_tui.table.timeline import Timeline
from goose_tui.wording import Text


class SaveError(GooseError):
    """Something could not be written. The message is a sentence that names the cause."""


class Journal(Protocol):
    """Where a table keeps its game."""

    def record(self, game: Game) -> None:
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

    def tell(self) -> None:
        for callback in tuple(self._callbacks):
            callback()


class Table:
    """One game in play. Each change is saved before anybody hears of it."""

    def __init__(
        self, setup: Setup, game: Game | None = None, journal: Journal | None = None
    ) -> None:
        self.setup = setup
        self.timeline = Timeline.of(game or setup.new_game())
        self.listeners = Listeners()
        self.save_trouble: Text | None = None
        """Why the game is not being saved, while it is not."""
        self.journal = journal

    @property
    def game(self) -> Game:
        return self.timeline.game

    def throw(self, seat: int, seen: int, dice: Sequence[int] | None = None) -> bool:
        """Throw for a seat, and say whether the table took it.

        `seen` is how many throws the thrower knows of, so that a repeated or late request is
        refused. Without `dice` the table rolls its own.
        """
        if seat != self.game.state.turn or seen != len(self.game.throws):
            return False
        self._become(self.game.play(dice or self.setup.roll(seen)))
        return True

    def undo(self) -> bool:
        """Take back the last throw that was typed in, and the bots' throws since."""
        seats = self.setup.seats
        typed = [n for n, throw in enumerate(self.game.throws) if not seats[throw.seat].bot]
        if not (self.setup.own_dice and typed):
            return False
        self._become(self.game.rewound(typed[-1]))
        return True

    def save(self) -> None:
        """Write the game as it stands. A failure never stops play, and the next try makes up."""
        if self.journal is None:
            return
        try:
            self.journal.record(self.game)
        except SaveError as error:
            self.save_trouble = error.words
        else:
            self.save_trouble = None

    def close(self) -> None:
        """Let go of the saved game, so that another process may open it."""
        if self.journal is not None:
            self.journal.close()
            self.journal = None

    def _become(self, game: Game) -> None:
        self.timeline = self.timeline.following(game)
        self.save()
        self.listeners.tell()
