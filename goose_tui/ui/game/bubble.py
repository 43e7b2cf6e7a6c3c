"""A speech bubble over the board."""

from collections.abc import Iterable

from rich.cells import cell_len
from textual import getters
from textual.content import Content
from textual.geometry import Region
from textual.widgets import Static

from goose_tui.rooms import Call
from goose_tui.table import PawnLook
from goose_tui.terminal.cells import clip
from goose_tui.ui.app import GooseApp

SECONDS = 4
_HEIGHT, _LONGEST_NAME = 3, 12
_TAIL = 3  # the column of the mark that points at the speaker


class SpeechBubble(Static):
    """A phrase in a frame of the caller's colour. It removes itself after a while."""

    app = getters.app(GooseApp)

    def __init__(
        self,
        call: Call,
        look: PawnLook | None,
        at: Region,
        within: Region,
        others: Iterable[Region],
    ) -> None:
        """It points `at` the caller's pawn, and keeps `within` the board and clear of `others`."""
        phrase = self.app.translate(call.phrase)
        name = clip(self.app.translate(call.name), _LONGEST_NAME)
        super().__init__(Content(phrase))
        self.caller = call.guest
        width = max(cell_len(phrase) + 4, cell_len(name) + 8)
        above = Region(at.x + at.width // 2 - _TAIL, at.y - _HEIGHT, width, _HEIGHT)
        below = above.translate((0, _HEIGHT + at.height))
        self.place = _first_free(above, below, within, list(others))
        shift = max(0, min(above.x - self.place.x, width - 2 * _TAIL - 1))
        is_below = look is not None and self.place.y == below.y and shift <= 1
        is_above = look is not None and self.place.y == above.y
        self.border_title = Content(f"▴ {name}" if is_below else name)
        self.border_subtitle = Content("─" * shift + "▼" if is_above else "")
        self.styles.offset, self.styles.width = self.place.offset, width
        if look:
            colour = self.app.theme_variables[f"player-{look.shape}"]
            self.styles.border = ("round", colour)
            self.styles.border_title_color = self.styles.border_subtitle_color = colour

    def on_mount(self) -> None:
        self.set_timer(SECONDS, self.remove)


def _first_free(above: Region, below: Region, within: Region, others: list[Region]) -> Region:
    """The nearest place above or below that covers no other bubble, if there is one."""
    places = [
        place.translate((0, way * step * _HEIGHT))
        for step in range(within.height // _HEIGHT + 1)
        for place, way in ((above, -1), (below, 1))
    ]
    inside = [
        each.translate_inside(within)
        for each in places
        if within.y <= each.y <= within.bottom - _HEIGHT
    ]
    free = (place for place in inside if not any(map(place.overlaps, others)))
    return next(free, above.translate_inside(within))
