"""A list of saved games that reads only those in view."""

from functools import cache
from pathlib import Path

from rich.segment import Segment
from textual import events, getters
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from goose_tui.storage.games import Summary, summarise
from goose_tui.ui.app import GooseApp
from goose_tui.ui.cells import pad
from goose_tui.wording import _, ngettext


class GameList(ScrollView, can_focus=False):
    """Thousands of games open as fast as a few. A click selects, and a second opens."""

    COMPONENT_CLASSES = {"game-list--cursor"}

    class Opened(Message):
        """The selected game was clicked."""

    app = getters.app(GooseApp)

    paths: reactive[tuple[Path, ...]] = reactive((), init=False)
    cursor = reactive(0, init=False)

    def __init__(self) -> None:
        super().__init__()
        self._summary = cache(summarise)

    @property
    def selected(self) -> Summary | None:
        return self._summary(self.paths[self.cursor]) if self.paths else None

    def watch_paths(self, paths: tuple[Path, ...]) -> None:
        self.virtual_size = Size(0, len(paths))
        self.cursor = self.validate_cursor(self.cursor)

    def validate_cursor(self, cursor: int) -> int:
        return clamp(cursor, 0, max(0, len(self.paths) - 1))

    def watch_cursor(self, cursor: int) -> None:
        self.scroll_to_region(Region(0, cursor, 1, 1), animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        index = self.scroll_offset.y + offset.y
        if index == self.cursor:
            self.post_message(self.Opened())
        elif index < len(self.paths):
            self.cursor = index

    def render_line(self, y: int) -> Strip:
        index, width = self.scroll_offset.y + y, self.scrollable_content_region.width
        text, style = "", self.visual_style.rich_style
        if index == self.cursor and self.paths:
            text = "▸" + self._describe(self._summary(self.paths[index]), width - 1)
            style = self.get_component_rich_style("game-list--cursor")
        elif index < len(self.paths):
            text = " " + self._describe(self._summary(self.paths[index]), width - 1)
        elif index == 0:
            text = " " + self.app.translate(
                _("No games yet. Every game that you play will be here.")
            )
        return Strip([Segment(pad(text, width), style)])

    def _describe(self, game: Summary, width: int) -> str:
        translate, when = self.app.translate, f"{game.last_played:%Y-%m-%d %H:%M}"
        if game.problem:
            problem = translate(_("Cannot be opened: {problem}", problem=game.problem))
            return f"{when}  {problem}"
        if game.winner:
            result = _("{name} won", name=game.winner)
        else:
            result = _("a draw") if game.finished else _("unfinished")
        names = pad(translate(", ".join(game.names)), max(8, width - 60))
        throws = translate(ngettext("{count} throw", "{count} throws", game.throws))
        return (
            f"{when}  {pad(translate(game.variant), 12)} {names} {throws:>11}  {translate(result)}"
        )
