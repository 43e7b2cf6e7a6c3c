"""The list of saved games."""

from dataclasses import dataclass
from pathlib import Path

from textual import getters
from textual.app import ComposeResult
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from goose_tui.engine import GooseError
from goose_tui.storage.games import delete_game, list_games
from goose_tui.ui.keys import key
from goose_tui.ui.screens.base import GooseScreen
from goose_tui.ui.screens.dialogs import Confirm
from goose_tui.ui.widgets.game_list import GameList
from goose_tui.ui.widgets.key_bar import KeyBar


class PastGamesScreen(GooseScreen[None]):
    """Resume, watch or delete any saved game."""

    INTRODUCTION = "Every game saves itself. The one played last is at the top."
    BINDINGS = [
        key("enter,space", "open", "Resume this game, or watch it if it is finished", "Open"),
        key("w", "open(True)", "Watch this game from its start", "Watch"),
        key("x,delete", "delete", "Delete this game", "Delete"),
        key("up,k", "move(-1)", "The game above", "Move", "↑"),
        key("down,j", "move(1)", "The game below", "Move", "↓"),
        key("pageup", "move_page(-1)", "A page up"),
        key("pagedown", "move_page(1)", "A page down"),
        key("home,g", "select(0)", "The latest game"),
        key("end,G", "select(-1)", "The oldest game"),
        key("escape,p", "back", "Back", "Back"),
    ]

    @dataclass
    class Chosen(Message):
        """The players want to go on with a game, or to watch it."""

        path: Path
        watch: bool

    games = getters.query_one(GameList)

    def compose(self) -> ComposeResult:
        yield Static(
            Content.assemble((self.app.title, "bold $accent"), " · Past games"), id="heading"
        )
        yield GameList(list_games())
        yield KeyBar()
        yield Static("More room, please", id="cramped")

    def action_select(self, index: int) -> None:
        self.games.cursor = index if index >= 0 else len(self.games.paths)

    def action_move(self, by: int) -> None:
        self.games.cursor += by

    def action_move_page(self, by: int) -> None:
        self.games.cursor += by * self.games.size.height

    def action_open(self, watch: bool = False) -> None:
        if summary := self.games.selected:
            self.post_message(self.Chosen(summary.path, watch or summary.finished))

    def action_delete(self) -> None:
        if summary := self.games.selected:
            which = ", ".join(summary.names) or summary.path.name
            question = f"Delete this game for ever? ({which})"
            self.app.push_screen(Confirm(question, lambda: self._delete(summary.path)))

    def action_back(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def _delete(self, path: Path) -> None:
        try:
            delete_game(path)
        except GooseError as error:
            self.app.tell(str(error), "error")
        else:
            self.games.forget(path)
