"""The help, made from the bindings of the screen beneath."""

from typing import Any

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.screen import Screen
from textual.widgets import Label, OptionList

from goose_tui.ui.keys import key
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.ui.widgets.key_bar import KeyBar, bindings_of


class HelpScreen(Dialog[str]):
    """Lists every action with its keys. Choosing one does it, so all can be had by mouse."""

    BINDINGS = [key("escape,question_mark,f1", "close", "Close", "Close")]

    def __init__(self, screen: Screen[Any], introduction: str) -> None:
        super().__init__()
        self._introduction = introduction
        self._groups = bindings_of(screen)

    def compose(self) -> ComposeResult:
        with Vertical(classes="dialog -large"):
            yield Label("Help", classes="heading")
            yield Label(self._introduction, markup=False, classes="paragraphs")
            yield OptionList(*map(self._option, self._groups), compact=True)
            yield KeyBar()

    def on_mount(self) -> None:
        self.query_one(OptionList).highlighted = None

    def on_option_list_option_selected(self, event: OptionList.OptionSelected) -> None:
        actions = {binding.action for binding in self._groups[event.option_index]}
        self.close(actions.pop() if len(actions) == 1 else None)

    def _option(self, group: list[Binding]) -> Content:
        keys = " ".join(self.app.get_key_display(Binding(each.key, "")) for each in group)
        return Content.assemble((f"{keys:<18}", "bold"), group[0].tooltip)
