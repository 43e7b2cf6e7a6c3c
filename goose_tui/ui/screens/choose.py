"""A question with a few answers."""

from collections.abc import Callable, Sequence

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.widgets import Footer, Label, OptionList

from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import ActionList, Dialog
from goose_tui.wording import N_, Text


class Choose(Dialog[None]):
    """Each answer has a number, which is its key. A `GooseError` from its deed is told."""

    BINDINGS = with_priority(
        Binding("enter,space", "choose_highlighted", N_("Choose"), id="choose"),
        Binding("up,k", "move(-1)", N_("Move"), show=False, id="row-up"),
        Binding("down,j", "move(1)", N_("Move"), show=False, id="row-down"),
        Binding("escape", "close", N_("Cancel"), id="cancel"),
        *(Binding(str(number + 1), f"choose({number})", show=False) for number in range(9)),
    )

    answers = getters.query_one(OptionList)

    def __init__(
        self, question: Text, deeds: Sequence[tuple[Text, Callable[[], object]]], usual: int = 0
    ) -> None:
        super().__init__()
        self._question = question
        self._deeds = deeds
        self._usual = usual

    def compose(self) -> ComposeResult:
        options = (
            Content.assemble((f" {number} ", "bold"), self.app.translate(answer))
            for number, (answer, _deed) in enumerate(self._deeds, 1)
        )
        with Vertical(classes="dialog"):
            yield Label(self.app.translate(self._question), markup=False)
            yield ActionList(*options, compact=True)
            yield Footer(compact=True)

    def on_mount(self) -> None:
        self.answers.highlighted = self._usual

    @on(OptionList.OptionSelected)
    def choose_clicked(self, event: OptionList.OptionSelected) -> None:
        self.action_choose(event.option_index)

    def action_move(self, way: int) -> None:
        self.answers.highlighted = ((self.answers.highlighted or 0) + way) % len(self._deeds)

    def action_choose_highlighted(self) -> None:
        self.action_choose(self.answers.highlighted or 0)

    def action_choose(self, number: int) -> None:
        if self.is_active and number < len(self._deeds):
            self.dismiss()
            with self.app.telling_errors():
                self._deeds[number][1]()
