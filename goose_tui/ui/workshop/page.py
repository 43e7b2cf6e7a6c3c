"""The base of the two screens on which something is filled in: a square, and the whole board."""

from collections.abc import Callable, Hashable, Iterable
from typing import NamedTuple

from textual import events, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal, Vertical
from textual.geometry import clamp
from textual.widgets import Input, TextArea

from goose_tui.i18n.messages import N_, Text, _
from goose_tui.i18n.text import as_typed
from goose_tui.storage import values
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.drafts import Draft, Edit
from goose_tui.storage.problems import Problem
from goose_tui.ui.board.preview import Preview
from goose_tui.ui.dialogs.questions import Ask, LineInput
from goose_tui.ui.keys import CHOICE_KEYS, ROW_KEYS, with_priority
from goose_tui.ui.screen import GooseScreen
from goose_tui.ui.widgets.base import TranslatedLabel
from goose_tui.ui.widgets.footer import footer
from goose_tui.ui.widgets.form import Form, Row, Section
from goose_tui.ui.workshop.base import STYLES, in_words


class Field(NamedTuple):
    """Some text of the board."""

    key: str
    title: Text
    help: Text
    text: str
    """The valid text that the board has there, which may be a shipped board's or a default."""
    is_long: bool = False


class Page(GooseScreen[None]):
    """Fields above a form, beside the board. Each key goes into the draft at once."""

    CSS_PATH = STYLES
    AUTO_FOCUS = ""  # or a field would take the cursor after every question
    INTRODUCTION = _("Everything is saved in the draft as you go. Press esc when you are done.")
    BINDINGS = with_priority(
        Binding("escape", "close", N_("Done"), id="close"),
        *ROW_KEYS,
        *CHOICE_KEYS,
        Binding("enter,down,tab", "next(1)", N_("Next"), id="next"),
        Binding("up,shift+tab", "next(-1)", show=False),
        *(Binding(str(n), f"type_digit({n})", show=False) for n in range(10)),
        Binding("enter", "press", N_("Choose"), tooltip=N_("Choose the marked row"), id="enter"),
    )
    first_keys = ("close", "next", "enter")

    at: int | None = None
    """The square that this is about, if any."""

    def __init__(self, draft: Draft, first: str = "name") -> None:
        """`first` is the key of the field in which to begin."""
        super().__init__()
        self.draft = draft
        self.form = Form(Section(self.rows))
        """Kept, not queried: the footer may ask for the keys before the form is mounted."""
        self._first = first
        self._number_questions: dict[str | None, Callable[[str], None]] = {}
        self._fields = {field: self._input_for(field) for field in self.fields()}
        self._typed = {field: _text_in(widget) for field, widget in self._fields.items()}

    @property
    def source(self) -> BoardSource:
        return self.draft.source

    def heading(self) -> Text:
        raise NotImplementedError

    def fields(self) -> Iterable[Field]:
        raise NotImplementedError

    def rows(self) -> Iterable[Row]:
        raise NotImplementedError

    def with_text(self, source: BoardSource, key: str, text: str) -> BoardSource:
        raise NotImplementedError

    def problems(self) -> Iterable[Problem]:
        raise NotImplementedError

    def compose_extras(self) -> ComposeResult:
        yield from ()

    def compose(self) -> ComposeResult:
        yield TranslatedLabel(self.heading(), id="heading")
        with Horizontal():
            with Vertical(id="fields"):
                for field, widget in self._fields.items():
                    yield TranslatedLabel(field.title).add_class("field")
                    yield widget
                yield self.form
                yield from self.compose_extras()
            yield Preview()
        yield TranslatedLabel(id="meaning")
        yield from footer()

    def on_mount(self) -> None:
        self.set_focus(next(w for field, w in self._fields.items() if field.key == self._first))
        self.show_draft()
        self.watch(self.form, "index", self.show_row, init=False)
        self.watch(self, "focused", self.follow_focus)

    def change(self, edit: Edit, field: Hashable = None) -> None:
        """Edit the draft. A refusal is raised."""
        self.draft.change(edit, field)
        self.show_draft()

    def show_draft(self) -> None:
        self.save_error = self.draft.save_error
        self.query_one(Preview).rules = self.source.rules
        self.form.update()
        self.show_row()

    def follow_focus(self) -> None:
        self.form.is_active = self.focused is None
        self.show_row()

    def show_row(self) -> None:
        field = next((f for f, widget in self._fields.items() if widget is self.focused), None)
        meaning, problems = self.query_one("#meaning", TranslatedLabel), in_words(self.problems())
        meaning.words = problems or (field or self.form.row).help
        meaning.set_class(bool(problems), "problem")
        self.query_one(Preview).pointed = self.at or (None if field else self.form.row.at)
        self.refresh_bindings()

    def number_row(self, row: Row, number: int, span: range, take: Callable[[int], object]) -> Row:
        """The row with a number that the arrows count, or that is typed."""

        def turn(way: int) -> None:
            take(clamp(number + way, span[0], span[-1]))

        def ask(begun: str = "") -> None:
            question = Ask(row.title, lambda t: take(values.whole(t, span)), begun or str(number))
            question.is_begun = bool(begun)
            self.app.push_screen(question)

        self._number_questions[row.key] = ask
        return row._replace(value=row.value or str(number), turn=turn, press=ask)

    @on(Input.Changed)
    @on(TextArea.Changed)
    def take_typing(self) -> None:
        """It reads the fields and not the message, so a burst of keys is one change."""
        for field, widget in self._fields.items():
            if (text := _text_in(widget)) != self._typed[field]:
                self._typed[field] = text
                with self.app.toasting_errors():
                    self.change(lambda s: self.with_text(s, field.key, text), field)  # noqa: B023

    def on_mouse_down(self, event: events.MouseDown) -> None:
        if self.form.region.contains_point(event.screen_offset):
            self.set_focus(None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("move", "turn", "press", "type_digit", "next"):
            return (action == "next") == (self.focused is not None)
        return True

    def action_move(self, way: int) -> None:
        """Through the fields, and then through the rows."""
        stops = [*self._fields.values(), None]
        if self.focused is None and not self.form.is_at_end(way):
            self.form.move(way)
        elif (place := stops.index(self.focused) + way) in range(len(stops)):  # type: ignore[arg-type]
            self.set_focus(stops[place])
            self.form.move_to_first()

    def action_turn(self, way: int) -> None:
        with self.app.toasting_errors():
            self.form.turn(way)

    def action_press(self) -> None:
        with self.app.toasting_errors():
            self.form.press()

    def action_next(self, way: int) -> None:
        """The same for the keys of a field, which `check_action` tells from those of the rows."""
        self.action_move(way)

    def action_type_digit(self, digit: int) -> None:
        if ask := self._number_questions.get(self.form.row.key):
            ask(str(digit))

    def action_close(self, result: None = None) -> None:
        if self.is_active:
            self.take_typing()
            self.draft.end_field()
            self.dismiss()

    def _input_for(self, field: Field) -> Input | TextArea:
        """Text that the checker refuses is shown as it was written, to be mended."""
        written = self.source.written(self.at).get(field.key, "")
        shown = self.app.translate.plain(field.text)
        text = as_typed(shown if written == field.text else str(written))
        if field.is_long:
            area = TextArea(text, compact=True, highlight_cursor_line=False)
            area.cursor_blink = False
            area.move_cursor(area.document.end)
            return area
        line = LineInput(text, longest=0)
        line.placeholder = shown if not written else ""
        return line


def _text_in(widget: Input | TextArea) -> str:
    return " ".join(as_typed(widget.value if isinstance(widget, Input) else widget.text).split())
