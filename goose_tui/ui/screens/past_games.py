"""The list of saved games."""

from collections.abc import Mapping, Sequence
from pathlib import Path

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.widgets import Static

from goose_tui.storage.games import delete_game
from goose_tui.table import Table
from goose_tui.text import printable
from goose_tui.ui.optimisations import LastingFooter
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Confirm
from goose_tui.ui.screens.full import FullScreen
from goose_tui.ui.screens.messages import GameChosen
from goose_tui.ui.widgets.choosers import Parade, walkers_of
from goose_tui.ui.widgets.game_list import GameList
from goose_tui.ui.widgets.landscape import Landscape
from goose_tui.wording import N_, _


class PastGamesScreen(FullScreen):
    """Resume, watch or delete any saved game."""

    STYLES = ("menus", "past_games")
    HEADING = _("Past games")
    INTRODUCTION = _("Every game saves itself. The one played last is at the top.")
    BINDINGS = with_priority(
        Binding(
            "enter,space",
            "open",
            N_("Open"),
            tooltip=N_("Resume this game, or watch it if it is finished"),
            id="open",
        ),
        Binding("w", "open(True)", N_("Watch"), tooltip=N_("Watch it from its start"), id="watch"),
        Binding(
            "c",
            "carry_on",
            N_("Carry on"),
            tooltip=N_("Go on with this game, or with its evening"),
            id="carry-on",
        ),
        Binding("x,delete", "delete", N_("Delete"), tooltip=N_("Delete this game"), id="delete"),
        Binding(
            "up,k",
            "move(-1)",
            N_("Move"),
            key_display="↑↓",
            tooltip=N_("The game above"),
            id="row-up",
        ),
        Binding("down,j", "move(1)", N_("The game below"), show=False, id="row-down"),
        Binding("pageup", "move_page(-1)", N_("A page up"), show=False, id="page-up"),
        Binding("pagedown", "move_page(1)", N_("A page down"), show=False, id="page-down"),
        Binding("home,g", "move_to_end(-1)", N_("The latest game"), show=False, id="latest"),
        Binding("end,G", "move_to_end(1)", N_("The oldest game"), show=False, id="oldest"),
        Binding("escape,p", "close", N_("Back"), id="close"),
    )

    games = getters.query_one(GameList)

    def __init__(self, paths: Sequence[Path], unsaved: Mapping[Path, Table]) -> None:
        """`unsaved` has the games whose files are behind, or missing."""
        super().__init__()
        self._paths = tuple(dict.fromkeys([*unsaved, *paths]))
        self._unsaved = unsaved

    def compose(self) -> ComposeResult:
        yield Static(self.titled(self.HEADING), id="heading")
        yield Landscape(self.HEADING)
        yield Parade()
        yield GameList(self._unsaved)
        yield LastingFooter(compact=True)
        yield self.cramped()

    def on_mount(self) -> None:
        self.games.paths = self._paths
        self.watch(self.games, "cursor", self.show_players)
        self.watch(self.games, "paths", self.show_players, init=False)

    def follow_language(self) -> None:
        super().follow_language()
        self.query_one("#heading", Static).update(self.titled(self.HEADING))
        self.show_players()

    def show_players(self) -> None:
        """The selected game's pawns, with a cup for its winner."""
        game = self.games.selected
        walkers = walkers_of(game.seats, self.app.translate, game.winner) if game else ()
        self.query_one(Parade).walkers = tuple(walkers)

    @on(GameList.Opened)
    def open_clicked_game(self) -> None:
        self.action_open()

    def action_move(self, by: int) -> None:
        self.games.cursor += by

    def action_move_page(self, way: int) -> None:
        self.games.cursor += way * self.games.page

    def action_move_to_end(self, way: int) -> None:
        self.games.cursor += way * len(self.games.paths)

    def action_open(self, watch: bool = False) -> None:
        if game := self.games.selected:
            self.post_message(GameChosen(game.path, watch or game.finished))

    def action_carry_on(self) -> None:
        if game := self.games.selected:
            self.post_message(GameChosen(game.path, watch=False))

    def action_delete(self) -> None:
        game = self.games.selected
        if game and (table := self._unsaved.get(game.path)) and table.save_trouble:
            self.app.tell(_("This one is not saved yet."), "warning")
        elif game:
            which = ", ".join(game.names) or printable(game.path.name)
            question = _("Delete this game for ever? ({game})", game=which)
            self.app.push_screen(Confirm(question, lambda: self._delete(game.path)))

    def _delete(self, path: Path) -> None:
        delete_game(path)
        self.games.paths = tuple(each for each in self.games.paths if each != path)


class EarlierGamesScreen(PastGamesScreen):
    """A hosted table's earlier games, which its guests can only watch."""

    HEADING = _("Earlier games")
    INTRODUCTION = _("The table keeps its latest games. The one played last is at the top.")

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return action not in ("carry_on", "delete")
