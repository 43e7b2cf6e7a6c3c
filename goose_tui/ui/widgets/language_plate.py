"""The name of the language, in a corner of the first screen."""

from textual import getters
from textual.content import Content
from textual.widget import Widget

from goose_tui.languages import LANGUAGES
from goose_tui.ui.app import GooseApp


class LanguagePlate(Widget):
    """Shows the key that changes the language, and does the same when it is clicked."""

    app = getters.app(GooseApp)

    def render(self) -> Content:
        name = LANGUAGES[self.app.translate.language].name
        return Content.assemble((" z ", "bold $accent"), f"{name} ▾ ")

    async def on_click(self) -> None:
        await self.run_action("screen.language")
