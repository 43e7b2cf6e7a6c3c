"""A few words that follow the viewer's language."""

from textual import getters
from textual.content import Content
from textual.reactive import reactive
from textual.widget import Widget

from goose_tui.i18n.messages import Text
from goose_tui.ui.app import GooseApp


class TranslatedLabel(Widget):
    """Translates as it renders. The words are never read as markup."""

    app = getters.app(GooseApp)
    words: reactive[Text] = reactive("", layout=True)

    def __init__(self, words: Text = "", id: str | None = None) -> None:  # noqa: A002 (Textual's name)
        super().__init__(id=id)
        self.set_reactive(TranslatedLabel.words, words)

    def render(self) -> Content:
        return Content(self.app.translate(self.words))
