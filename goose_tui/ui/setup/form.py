"""A screen around a form: the settings, the lobby and the waiting room."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual import getters, on
from textual.app import ComposeResult
from textual.containers import Horizontal
from textual.content import Content
from textual.reactive import var
from textual.widgets import OptionList, Static

from goose_tui.engine import PLAYERS, Rules
from goose_tui.i18n.messages import Text
from goose_tui.storage.settings import Settings
from goose_tui.ui.board.preview import Preview
from goose_tui.ui.dialogs.rule_sheet import SheetScreen
from goose_tui.ui.full import FullScreen
from goose_tui.ui.optimisations import LastingFooter
from goose_tui.ui.setup.outlook import OddsSummary
from goose_tui.ui.widgets.form import Form, Row


class FormScreen(FullScreen):
    """Rows on the left, a board on the right, and beneath them what the current row means.

    A subclass describes its rows, and calls `listen` with `follow` for what they depend on.
    """

    STYLES = ("menus", "forms")

    form = getters.query_one(Form)

    heading: var[Text] = var("", init=False)
    meaning: var[Text] = var("", init=False)

    def compose(self) -> ComposeResult:
        yield Static(id="heading")
        yield from self.compose_top()
        with Horizontal(id="sheet"):
            yield Form()
            yield from self.compose_side()
        yield Static(id="meaning", markup=False)
        yield OddsSummary()
        yield LastingFooter(compact=True)
        yield self.cramped()

    def compose_top(self) -> ComposeResult:
        """What stands between the heading and the form."""
        yield from ()

    def compose_side(self) -> ComposeResult:
        """What stands beside the form, which includes a `Preview`."""
        yield Preview()

    def describe_heading(self) -> Text:
        raise NotImplementedError

    def describe_rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def describe_table(self) -> tuple[Rules | None, int]:
        """The rules to preview, and the number of players to give odds for."""
        raise NotImplementedError

    def has_stakes(self) -> bool:
        """Whether the rule sheet tells of stakes."""
        return False

    def follow_settings(self, settings: Settings) -> None:
        self.set_class(self.app.palette is None, "-drawn")
        self.follow()

    def follow_language(self) -> None:
        super().follow_language()
        self.follow()
        self.mutate_reactive(FormScreen.heading)
        self.mutate_reactive(FormScreen.meaning)

    def follow(self) -> None:
        self.heading = self.describe_heading()
        self.form.rows = tuple(self.describe_rows())
        self.follow_cursor()

    def go_to_row(self, key: str) -> None:
        self.follow()
        self.form.go_to(key)
        self.follow_cursor()

    @on(OptionList.OptionHighlighted)
    def follow_highlight(self) -> None:
        self.follow_cursor()

    def follow_cursor(self) -> None:
        rules, players = self.describe_table()
        self.meaning = self.form.row.help if self.form.row else ""
        self.query_one(Preview).rules = rules
        self.query_one(OddsSummary).table = (
            (rules, players) if rules and players in PLAYERS else None
        )

    def watch_heading(self, heading: Text) -> None:
        self._rewrite("#heading", self.top_line(heading))

    def watch_meaning(self, meaning: Text) -> None:
        self._rewrite("#meaning", Content(self.app.translate(meaning)))

    def top_line(self, heading: Text) -> Content:
        return self.titled(heading)

    def _rewrite(self, selector: str, content: Content) -> None:
        """A text may hold a code, so it grows rather than be cut. A short one needs no layout."""
        line = self.query_one(selector, Static)
        longest = max(cell_len(str(line.content)), content.cell_length)
        line.update(content, layout=longest > line.size.width)

    def action_move(self, way: int) -> None:
        if way > 0:
            self.form.action_cursor_down()
        else:
            self.form.action_cursor_up()

    def action_turn(self, way: int) -> None:
        if self.form.row and self.form.row.turn:
            self.form.row.turn(way)

    def action_press(self) -> None:
        self.form.press()

    def action_rules(self) -> None:
        if rules := self.describe_table()[0]:
            self.app.push_screen(SheetScreen(rules, self.has_stakes()))
