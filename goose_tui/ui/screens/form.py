"""A screen around a form: the settings, and over SSH the lobby and the waiting room."""

from collections.abc import Iterable

from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.message import Message
from textual.widgets import Static

from goose_tui.engine import START, Rules, State
from goose_tui.narration.chances import outlook, warning
from goose_tui.ui.odds_feed import OddsFeed
from goose_tui.ui.screens.base import GooseScreen, Result
from goose_tui.ui.widgets.board import Preview
from goose_tui.ui.widgets.form import Form, Row
from goose_tui.ui.widgets.key_bar import KeyBar


class FormScreen(GooseScreen[Result]):
    """Rows on the left, a board on the right, and beneath them what the current row means."""

    class Stale(Message, bubble=False):
        """What the screen shows has changed, perhaps in another thread or app."""

    def __init__(self) -> None:
        super().__init__()
        self.form = Form()
        self._outlook = OddsFeed(self.app.advisor, self.post_stale)

    def heading(self) -> str:
        """The words after the game's name at the top."""
        raise NotImplementedError

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def table(self) -> tuple[Rules, int] | None:
        """The rules to preview, and the number of players to give odds for (0 for no odds)."""
        return None

    def notice(self) -> str:
        """A line that should catch the eye."""
        return ""

    def compose(self) -> ComposeResult:
        yield Static(id="heading")
        yield Static(id="notice", markup=False)
        with Horizontal(id="sheet"):
            yield self.form
            yield Preview()
        yield Static(id="meaning", markup=False)
        yield Static(id="outlook")
        yield KeyBar()
        yield Static("More room, please", id="cramped")

    def on_mount(self) -> None:
        self.show()

    def on_goose_screen_painted(self) -> None:
        self._show_outlook()

    def on_screen_suspend(self) -> None:
        self._outlook.drop()

    def on_unmount(self) -> None:
        self._outlook.drop()

    def on_screen_resume(self) -> None:
        self.show()

    def on_form_screen_stale(self) -> None:
        self.show()

    def on_option_list_option_highlighted(self) -> None:
        self._show_details()

    def post_stale(self) -> None:
        """Ask for `show` to be called. Any thread may."""
        self.post_message(self.Stale())

    def show(self, row_key: str | None = None) -> None:
        """Bring the whole screen up to date."""
        self.form.show(list(self.rows()), row_key)
        title = Content.assemble((self.app.title, "bold $accent"), f" · {self.heading()}")
        self._put("#heading", title)
        self._put("#notice", self.notice())
        self.query_one("#notice").display = bool(self.notice())
        self._show_details()

    def action_move(self, way: int) -> None:
        (self.form.action_cursor_down if way > 0 else self.form.action_cursor_up)()

    def action_turn(self, way: int) -> None:
        if self.form.row and self.form.row.turn:
            self.form.row.turn(way)

    def action_press(self) -> None:
        self.form.press()

    def action_rules(self) -> None:
        from goose_tui.ui.screens.sheet import SheetScreen

        if table := self.table():
            self.app.push_screen(SheetScreen(table[0]))

    def _show_details(self) -> None:
        table = self.table()
        self.query_one(Preview).rules = table[0] if table else None
        self._show_outlook()
        self._put("#meaning", self.form.row.help if self.form.row else "")
        self.refresh_bindings()

    def _show_outlook(self) -> None:
        rules, players = self.table() or (None, 0)
        words = Content()
        if rules and players > 1 and self.painted and self.is_active:
            for odds in self._outlook.odds(rules, [State.at(rules, [START] * players)]):
                words = Content.assemble(f"{outlook(odds)} ", (warning(odds), "bold $accent"))
        self._put("#outlook", words)

    def _put(self, selector: str, words: Content | str) -> None:
        label = self.query_one(selector, Static)
        if label.content != words:
            label.update(words, layout=False)
