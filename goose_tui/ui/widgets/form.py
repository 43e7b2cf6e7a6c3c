"""A list of settings and actions that works by keyboard alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from textual import events
from textual.content import Content
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from goose_tui.ui.ink import clip, pad

Choice = TypeVar("Choice")
_TITLE, _VALUE = 18, 17


class Row(NamedTuple):
    """One line of a form. With no `key` it is a heading."""

    key: str | None
    title: str
    value: str = ""
    help: str = ""
    turn: Callable[[int], object] | None = None
    """Changes the value to the one before (-1) or after (1)."""
    press: Callable[[], object] | None = None
    changed: bool = False


def heading(title: str) -> Row:
    """A row that only names those beneath it."""
    return Row(None, title)


def turned(choices: Sequence[Choice], current: Choice | None, way: int) -> Choice:
    """The choice next to the current one, round and round."""
    index = choices.index(current) + way if current in choices else 0
    return choices[index % len(choices)]


class Form(OptionList, inherit_bindings=False):
    """Shows rows and keeps a cursor. The screen has the keys, so that its help can list them."""

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._rows: Sequence[Row] = ()
        self._clicked_at = 0

    @property
    def row(self) -> Row | None:
        """The row under the cursor."""
        return None if self.highlighted is None else self._rows[self.highlighted]

    def show(self, rows: Sequence[Row], key: str | None = None) -> None:
        """Show these rows, with the cursor on `key`, or else where it was."""
        wanted, index = key or (self.row and self.row.key), self.highlighted or 0
        same_rows = [row.key for row in rows] == [row.key for row in self._rows]
        self._rows = rows
        if not same_rows:
            self.set_options(Option("", disabled=row.key is None) for row in rows)
        choices = [number for number, row in enumerate(rows) if row.key]
        self.highlighted = min(choices, key=lambda n: (rows[n].key != wanted, abs(n - index)))
        self._write_prompts()

    def press(self, way: int = 1) -> None:
        """Do what the row under the cursor does."""
        if self.row and self.row.press:
            self.row.press()
        elif self.row and self.row.turn:
            self.row.turn(way)

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked_at = event.x - _TITLE - 2

    def on_option_list_option_selected(self) -> None:
        """A click on a title only selects. One on a value turns it: backwards on its left end."""
        if self._clicked_at >= 0 or (self.row and self.row.press):
            self.press(-1 if self._clicked_at <= 2 else 1)

    def on_option_list_option_highlighted(self) -> None:
        self._write_prompts()
        if self.highlighted == 1:
            self.scroll_home(animate=False)  # brings the first heading back too

    def _write_prompts(self) -> None:
        for number, row in enumerate(self._rows):
            if (prompt := _prompt(row, number == self.highlighted)) != self.options[number].prompt:
                self.replace_option_prompt_at_index(number, prompt)


def _prompt(row: Row, current: bool) -> Content:
    mark = "▸" if current else " "
    if row.key is None:
        return Content(row.title)
    if not row.value:
        return Content(f"{mark}{row.title}")
    value = f"‹ {clip(row.value, _VALUE)} ›" if row.turn else f"  {row.value}"
    return Content.assemble(
        f"{mark}{pad(row.title, _TITLE)} ",
        (value + "*" * row.changed, "bold" if row.changed else ""),
    )
