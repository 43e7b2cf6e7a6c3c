"""The app at one keyboard: which screen follows which, and what is saved on the way."""

import gc
import sys
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from textual import work
from textual.driver import Driver

from goose_tui.engine import GooseError
from goose_tui.odds import Advisor
from goose_tui.storage.games import latest_unfinished, open_game, read_game, summarise
from goose_tui.storage.memory import Memory, new_table
from goose_tui.storage.variants import Catalogue, Entry, catalogue
from goose_tui.table import Place, Setup, Table
from goose_tui.text import counted, listed, printable
from goose_tui.ui.app import GooseApp
from goose_tui.ui.screens.base import GooseScreen
from goose_tui.ui.screens.game import GameScreen, show_game
from goose_tui.ui.terminal.abilities import Abilities

if TYPE_CHECKING:
    from goose_tui.ui.screens.past_games import PastGamesScreen
    from goose_tui.ui.screens.settings import SettingsScreen


class LocalApp(GooseApp):
    """`opening` shows the first screen, by calling `set_up`, `begin`, `play` or `replay`.

    Screens other than the game's are imported when they are first wanted, to start sooner.
    """

    def __init__(
        self,
        opening: Callable[["LocalApp"], object],
        memory: Memory,
        abilities: Abilities,
        advisor: Advisor,
    ) -> None:
        super().__init__(memory.settings, abilities, advisor)
        self.table: Table | None = None
        self._opening = opening
        self._memory = memory
        self._entry: Entry | None = None
        self._settings_screen: SettingsScreen | None = None
        self._unremembered: Entry | None = None

    def get_driver_class(self) -> type[Driver]:
        if sys.platform == "win32":
            return super().get_driver_class()
        from goose_tui.ui.terminal.posix import PosixDriver

        return PosixDriver

    def on_mount(self) -> None:
        self._opening(self)
        for mistake in self._memory.mistakes:
            self.tell(mistake, "warning")

    def on_unmount(self) -> None:
        if self.table:
            self.table.save()
            self.table.close()

    def change(self, **settings: Any) -> None:
        super().change(**settings)
        self._complain(self._memory.remember(**settings))

    def set_up(self, setup: Setup, entry: Entry) -> None:
        """Open the settings screen."""
        from goose_tui.ui.screens.settings import SettingsScreen

        self._settings_screen = SettingsScreen(setup, entry, self._on_offer, bool(self.table))
        self.push_screen(self._settings_screen)

    def begin(self, setup: Setup, entry: Entry) -> None:
        """Play a new game."""
        self.play(new_table(setup), entry)
        self._unremembered = entry
        self._remember_game()

    def play(self, table: Table, entry: Entry | None = None) -> None:
        """Sit down at a table."""
        if self.table:
            self.table.close()
        self.table, self._entry = table, entry
        show_game(self, Place(table))

    def replay(self, table: Table) -> None:
        """Watch a game from its start."""
        from goose_tui.ui.screens.replay import ReplayScreen

        self.push_screen(ReplayScreen(table))

    def action_leave_replay(self) -> None:
        self.pop_screen()
        if len(self.screen_stack) == 1:
            self.set_up(*self._memory.last_game())

    def action_settings(self) -> None:
        if self.table:
            setup = self.table.setup
            known = (each for each in self._on_offer() if each.variant == setup.rules.variant)
            self.set_up(setup, self._entry or next(known, Entry("", setup.rules.variant)))

    def action_rematch(self) -> None:
        if self.table:
            self.play(new_table(self.table.setup.rematch()), self._entry)

    def action_new_game(self) -> None:
        self._leave_race("Begin a new game?", self.action_rematch)

    def action_past_games(self) -> None:
        from goose_tui.ui.screens.past_games import PastGamesScreen

        self.push_screen(PastGamesScreen())

    def on_goose_screen_painted(self, event: GooseScreen.Painted) -> None:
        gc.enable()  # `run_app` holds the collector back until the first frame
        self._remember_game()
        if self._settings_screen is event.screen:
            self._look_around(self._settings_screen)

    def on_settings_screen_applied(self, event: "SettingsScreen.Applied") -> None:
        setup, table = event.setup, self.table
        if table and setup == table.setup and not table.game.state.over:
            show_game(self, Place(table))
        else:
            question = "Rules and players never change in mid-race. Begin a new game?"
            self._leave_race(
                question, lambda: self.begin(setup.rematch() if table else setup, event.entry)
            )

    def on_settings_screen_carry_on(self) -> None:
        if path := latest_unfinished():
            self._open(path, watch=False)
        else:
            self.tell("There is no unfinished game any more.")

    def on_past_games_screen_chosen(self, event: "PastGamesScreen.Chosen") -> None:
        self._open(event.path, event.watch)

    def _open(self, path: Path, watch: bool) -> None:
        try:
            saved = read_game(path)
            if watch:
                self.replay(Table(saved.setup, saved.game))
            elif self.table and (self.table.setup, self.table.game) == (saved.setup, saved.game):
                show_game(self, Place(self.table))
            else:
                self.play(open_game(path))
        except GooseError as error:
            self.tell(str(error), "error")

    def _leave_race(self, question: str, then: Callable[[], None]) -> None:
        """Ask first, if a race is under way."""
        from goose_tui.ui.screens.dialogs import Confirm

        if self.table and self.table.game.throws and not self.table.game.state.over:
            fate = "is not saved" if self.table.save_trouble else "stays among your past games"
            self.push_screen(Confirm(f"{question} This one {fate}.", then))
        else:
            then()

    @cached_property
    def _catalogue(self) -> Catalogue:
        found = catalogue()
        if names := [printable(error.path.name) for error in found.broken]:
            which = listed([*names[:3], "others"] if names[3:] else names)
            self.tell(f"{which} cannot be played. To see why, run: goose-tui variants", "warning")
        return found

    def _on_offer(self) -> Sequence[Entry]:
        return self._catalogue.entries

    @work(thread=True)
    def _look_around(self, screen: "SettingsScreen") -> None:
        """Find the user's boards and unfinished game, without holding up the screen."""
        if not self.table and (path := latest_unfinished()):
            game = summarise(path)
            who = f"{listed(game.names)}, {game.variant}, {counted(game.throws, 'throw')}"
            screen.call_later(screen.offer, f"Press c to carry on with your last game: {who}")
        self._on_offer()

    def _remember_game(self) -> None:
        """Store the players and rules for next time, but not before the first frame."""
        shown = isinstance(self.screen, GameScreen) and self.screen.painted
        if self.table and self._unremembered and shown:
            self._complain(self._memory.remember_game(self.table.setup, self._unremembered))
            self._unremembered = None

    def _complain(self, trouble: str | None) -> None:
        if trouble:
            self.tell(trouble, "warning")
