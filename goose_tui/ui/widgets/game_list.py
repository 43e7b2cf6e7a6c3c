"""A list of saved games that reads only those in view."""

from functools import cache
from pathlib import Path

from textual.reactive import var

from goose_tui.storage.games import Summary, summarise
from goose_tui.text import counted
from goose_tui.ui.ink import Line, Run, pad
from goose_tui.ui.widgets.panel import Panel


class GameList(Panel):
    """Thousands of games open as fast as a few. A click selects, and a second opens."""

    cursor = var(0, init=False)

    def __init__(self, paths: list[Path]) -> None:
        super().__init__()
        self.paths = paths
        self._top = 0
        self._summary = cache(summarise)

    @property
    def selected(self) -> Summary | None:
        return self._summary(self.paths[self.cursor]) if self.paths else None

    def forget(self, path: Path) -> None:
        """Take a game off the list."""
        self.paths.remove(path)
        self.cursor = self.cursor
        self.redraw()

    def validate_cursor(self, cursor: int) -> int:
        return max(0, min(cursor, len(self.paths) - 1))

    def watch_cursor(self) -> None:
        self.redraw()

    def on_mouse_scroll_down(self) -> None:
        self.cursor += 2

    def on_mouse_scroll_up(self) -> None:
        self.cursor -= 2

    def draw(self, width: int, height: int) -> list[Line]:
        if not self.paths:
            return [(Run(" No games yet. Every game that you play will be here.", "muted"),)]
        self._top = min(max(self._top, self.cursor - height + 1), self.cursor)
        lines: list[Line] = []
        for index, path in enumerate(self.paths[self._top : self._top + height], self._top):
            words = pad(_describe(self._summary(path), width - 1), width - 1)
            current = index == self.cursor
            run = (
                Run(f"▸{words}", "cursor", "open")
                if current
                else Run(f" {words}", "", f"select({index})")
            )
            lines.append((run,))
        return lines


def _describe(game: Summary, width: int) -> str:
    when = f"{game.last_played:%Y-%m-%d %H:%M}"
    if game.problem:
        return f"{when}  Cannot be opened: {game.problem}"
    result = f"{game.winner} won" if game.winner else "a draw" if game.finished else "unfinished"
    names = pad(", ".join(game.names), max(8, width - 60))
    return f"{when}  {pad(game.variant, 12)} {names} {counted(game.throws, 'throw'):>11}  {result}"
