"""A list of settings and actions that works by keyboard alone."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar

from rich.cells import cell_len
from textual import events, getters
from textual.content import Content
from textual.message import Message
from textual.reactive import var
from textual.widgets import OptionList
from textual.widgets.option_list import Option

from goose_tui.i18n.messages import Text
from goose_tui.table import PawnLook
from goose_tui.terminal.cells import clip, pad
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.runs import chip

Choice = TypeVar("Choice")
_TITLE, _VALUE, _CHIP = 18, 17, 3
_ROOMY = 44


class Row(NamedTuple):
    """One line of a form. With no `key` it is a heading."""

    key: str | None
    title: Text
    value: Text = ""
    help: Text = ""
    turn: Callable[[int], object] | None = None
    """Changes the value to the one before (-1) or after (1)."""
    press: Callable[[], object] | None = None
    changed: bool = False
    look: PawnLook | None = None
    """A pawn to show before the title."""


def heading(title: Text) -> Row:
    """A row that only names those beneath it."""
    return Row(None, title)


def next_choice(choices: Sequence[Choice], current: Choice | None, way: int) -> Choice:
    """The choice next to the current one, round and round."""
    index = choices.index(current) + way if current in choices else 0
    return choices[index % len(choices)]


class Form(OptionList, inherit_bindings=False):
    """Shows rows, and keeps the cursor on its row as they change. The screen has the keys.

    It is one `OptionList`, because twelve `Select`s would cost each guest 2.5 MB and 270 ms.
    """

    class PawnClicked(Message):
        """The pawn of the row under the cursor was clicked."""

    app = getters.app(GooseApp)

    rows: var[tuple[Row, ...]] = var((), init=False)

    def __init__(self) -> None:
        super().__init__(compact=True)
        self._clicked_at = 0

    @property
    def row(self) -> Row | None:
        """The row under the cursor."""
        return None if self.highlighted is None else self.rows[self.highlighted]

    def watch_rows(self, old: tuple[Row, ...], rows: tuple[Row, ...]) -> None:
        index = self.highlighted or 0
        wanted = old[index].key if old else None
        if [row.key for row in rows] != [row.key for row in old]:
            self.set_options(Option("", disabled=row.key is None) for row in rows)
        choices = [number for number, row in enumerate(rows) if row.key]
        self.highlighted = min(choices, key=lambda n: (rows[n].key != wanted, abs(n - index)))
        self._write_prompts()

    def go_to(self, key: str) -> None:
        """Move the cursor to a row, if there is one with this key."""
        numbers = (number for number, row in enumerate(self.rows) if row.key == key)
        self.highlighted = next(numbers, self.highlighted)

    def press(self, way: int = 1) -> None:
        """Do what the row under the cursor does."""
        if self.row and self.row.press:
            self.row.press()
        elif self.row and self.row.turn:
            self.row.turn(way)

    def on_language_changed(self) -> None:
        self._write_prompts()

    def on_resize(self) -> None:
        self._write_prompts()

    def on_mouse_down(self, event: events.MouseDown) -> None:
        self._clicked_at = event.x - self.gutter.left

    def on_option_list_option_selected(self) -> None:
        """A click on a title only selects. One on a value turns it: backwards on its left end."""
        in_value = self._clicked_at - _TITLE - 2
        if self.row and self.row.look and self._clicked_at <= _CHIP:
            self.post_message(self.PawnClicked())
        elif in_value >= -1 or (self.row and self.row.press):
            self.press(-1 if -1 <= in_value <= 1 else 1)

    def on_option_list_option_highlighted(self) -> None:
        self._write_prompts()
        if self.highlighted == 1:
            self.scroll_home(animate=False)  # brings the first heading back too

    def _write_prompts(self) -> None:
        for number, row in enumerate(self.rows):
            prompt = self._prompt(row, "▸" if number == self.highlighted else " ")
            if prompt != self.options[number].prompt:
                self.replace_option_prompt_at_index(number, prompt)

    def _prompt(self, row: Row, mark: str) -> Content:
        title, value = self.app.translate(row.title), self.app.translate(row.value)
        if row.key is None:
            rule = "─" * (self.size.width - cell_len(title) - 3)
            return Content.assemble(title, (f" {rule}", "not bold $text-muted"))
        pawn = (chip(row.look, _CHIP), " ") if row.look else ()
        if not value:
            return Content.assemble(mark, *pawn, title)
        gap = " " if self.app.size.width >= _ROOMY else ""
        value = f"‹{gap}{clip(value, _VALUE)}{gap}›" if row.turn else f" {gap}{value}"
        shown = (f"{value}*", "bold") if row.changed else value
        room = _TITLE - _CHIP - 1 if pawn else _TITLE
        return Content.assemble(mark, *pawn, f"{pad(title, room)} ", shown)
