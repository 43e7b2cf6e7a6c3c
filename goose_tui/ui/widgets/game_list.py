"""A list of saved games that reads only those in view."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path

from textual import events, getters
from textual.geometry import Region, Size, clamp
from textual.message import Message
from textual.reactive import reactive
from textual.scroll_view import ScrollView
from textual.strip import Strip

from goose_tui.storage.games import Summary, summarise
from goose_tui.table import Table
from goose_tui.table.pawns import pieces_of
from goose_tui.ui.app import GooseApp
from goose_tui.ui.cells import as_many_as_fit, clip
from goose_tui.ui.chips import chip, chip_width
from goose_tui.ui.runs import Run, Runs, width_of
from goose_tui.ui.strips import strip_of
from goose_tui.wording import Text, _, ngettext

_LINES = 2  # for each game


class GameList(ScrollView, can_focus=False):
    """Thousands of games open as fast as a few. A click selects, and a second opens."""

    class Opened(Message):
        """The selected game was clicked."""

    app = getters.app(GooseApp)

    paths: reactive[tuple[Path, ...]] = reactive((), init=False)
    cursor = reactive(0, init=False)

    def __init__(self, unsaved: Mapping[Path, Table]) -> None:
        super().__init__()
        self._summary = cache(lambda path: summarise(path, unsaved.get(path)))

    @property
    def selected(self) -> Summary | None:
        return self._summary(self.paths[self.cursor]) if self.paths else None

    @property
    def page(self) -> int:
        """How many games are in view at once."""
        return self.size.height // _LINES

    def watch_paths(self, paths: tuple[Path, ...]) -> None:
        self.virtual_size = Size(0, len(paths) * _LINES)
        self.cursor = self.validate_cursor(self.cursor)

    def validate_cursor(self, cursor: int) -> int:
        return clamp(cursor, 0, max(0, len(self.paths) - 1))

    def watch_cursor(self, cursor: int) -> None:
        self.scroll_to_region(Region(0, cursor * _LINES, 1, _LINES), animate=False, immediate=True)

    def on_click(self, event: events.Click) -> None:
        if (offset := event.get_content_offset(self)) is None:
            return
        index = (self.scroll_offset.y + offset.y) // _LINES
        if index == self.cursor:
            self.post_message(self.Opened())
        elif index < len(self.paths):
            self.cursor = index

    def render_line(self, y: int) -> Strip:
        index, line = divmod(self.scroll_offset.y + y, _LINES)
        width, runs = self.scrollable_content_region.width, Runs()
        if index < len(self.paths):
            game, is_selected = self._summary(self.paths[index]), index == self.cursor
            if line == 0:
                runs = (Run("▸" if is_selected else " ", "$news"), *self._players(game, width - 1))
            else:
                known = list(filter(None, map(self.app.translate, self._facts(game))))
                facts = clip(as_many_as_fit(known, width - 3), width - 3)
                runs = (Run(" "), Run(f" {facts} ", "$notice" if is_selected else "$text-muted"))
        elif index == 0:
            advice = (_("No games yet."), _("Every game that you play will be here."))
            runs = (Run(clip(self.app.translate(advice[line]), width)),)
        return strip_of(runs, self.visual_style, width)

    def _players(self, game: Summary, width: int) -> Runs:
        """Each pawn with its name, or the pawns alone if that would be too long."""
        translate, pieces = self.app.translate, pieces_of(game.seats)
        if game.problem:
            problem = _("Cannot be opened: {problem}", problem=game.problem)
            return (Run(clip(translate(problem), width)),)
        named: Runs = ()
        for piece, name in zip(pieces, game.names, strict=True):
            named += (chip(piece, chip_width(pieces)), Run(f" {translate(name)}  ", "bold"))
        if width_of(named) - 2 <= width:
            return named
        return tuple(chip(piece, min(4, max(1, width // len(pieces)))) for piece in pieces)

    def _facts(self, game: Summary) -> list[Text]:
        when = f"{game.last_played:%Y-%m-%d %H:%M}"
        if game.problem:
            return [when]
        if game.winner:
            result = _("{name} won", name=game.winner)
        else:
            result = _("a draw") if game.finished else _("unfinished")
        throws = ngettext("{count} throw", "{count} throws", game.throws)
        number = _("game {number}", number=game.number) if game.number > 1 else ""
        return [result, number, game.variant, throws, when]
