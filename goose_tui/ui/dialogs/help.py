"""The help, made from the bindings of the screen beneath."""

from typing import Any

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.widgets import OptionList

from goose_tui.i18n.messages import N_, _, series
from goose_tui.ui.dialogs.questions import ActionList, Dialog
from goose_tui.ui.keys import main_keys, with_priority
from goose_tui.ui.screen import GooseScreen

_PAGING = ("pageup", "pagedown")


class HelpDialog(Dialog[None]):
    """Lists every action with its main key. Choosing one does it, so all can be had by mouse."""

    BINDINGS = with_priority(Binding("escape,question_mark,f1", "close", N_("Close"), id="close"))

    def __init__(self, screen: GooseScreen[Any]) -> None:
        super().__init__()
        self._beneath = screen
        self._introduction = series("\n", [screen.introduction(), self.app.about_viewer()])
        self._by_meaning: dict[str, list[Binding]] = {}
        keys = main_keys(each.binding for each in screen.active_bindings.values() if each.enabled)
        for binding in sorted(keys, key=lambda each: (each.key in _PAGING, not each.show)):
            self._by_meaning.setdefault(binding.tooltip or binding.description, []).append(binding)

    def compose_box(self) -> ComposeResult:
        yield self.label(_("Help"), "heading")
        yield self.label(self._introduction)
        if not self.app.capabilities.is_touch:  # whose buttons say what they do
            yield ActionList(*map(self._option, self._by_meaning), compact=True)

    def on_mount(self) -> None:
        for keys in self.query(OptionList):
            keys.highlighted = None

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        actions = {each.action for each in list(self._by_meaning.values())[event.option_index]}
        if self.is_active and len(actions) == 1:
            self._beneath.call_later(self._beneath.run_action, actions.pop())
        self.action_close()

    def _option(self, meaning: str) -> Content:
        keys = (Binding(each.key, "") for each in self._by_meaning[meaning])
        return Content.assemble(
            (" ".join(map(self.app.get_key_display, keys)).ljust(12), "bold"), meaning
        )
