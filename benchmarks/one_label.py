"""The least that a Textual app can be: the yardstick for the other benchmarks."""

from textual.app import App, ComposeResult
from textual.widgets import Label


class OneLabel(App[None]):
    """Counts the keys pressed."""

    keys = 0

    def compose(self) -> ComposeResult:
        yield Label("Quit 0")

    def on_key(self) -> None:
        self.keys += 1
        self.query_one(Label).update(f"Quit {self.keys}")


if __name__ == "__main__":
    OneLabel().run()
