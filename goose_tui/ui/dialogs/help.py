"""The help, made from the bindings of the screen beneath."""

from collections.abc import Iterable

from textual import on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Footer, Label, OptionList

from goose_tui.i18n.messages import N_, Text, _
from goose_tui.ui.dialogs.questions import ActionList, Dialog
from goose_tui.ui.screen import with_priority


class HelpScreen(Dialog[str]):
    """Lists every action with its keys. Choosing one does it, so all can be had by mouse."""

    BINDINGS = with_priority(Binding("escape,question_mark,f1", "close", N_("Close"), id="close"))

    def __init__(self, introduction: Text, bindings: Iterable[Binding]) -> None:
        super().__init__()
        self._introduction = introduction
        self._by_meaning: dict[str, list[Binding]] = {}
        for binding in bindings:
            self._by_meaning.setdefault(binding.tooltip or binding.description, []).append(binding)

    def compose(self) -> ComposeResult:
        """A touch screen's buttons say what they do, so it needs no list."""
        has_keys = not self.app.capabilities.is_touch
        with Vertical(classes="dialog -large" if has_keys else "dialog"):
            yield Label(self.app.translate(_("Help")), markup=False, classes="heading")
            yield Label(self.app.translate(self._introduction), markup=False)
            if has_keys:
                yield ActionList(*map(self._option, self._by_meaning), compact=True)
            yield Footer(compact=True)

    def on_mount(self) -> None:
        for keys in self.query(OptionList):
            keys.highlighted = None

    @on(OptionList.OptionSelected)
    def choose(self, event: OptionList.OptionSelected) -> None:
        actions = {each.action for each in list(self._by_meaning.values())[event.option_index]}
        self.action_close(actions.pop() if len(actions) == 1 else None)

    def _option(self, meaning: str) -> Content:
        keys = (Binding(each.key, "") for each in self._by_meaning[meaning])
        return Content.assemble(
            (" ".join(map(self.app.get_key_display, keys)).ljust(18), "bold"), meaning
        )
