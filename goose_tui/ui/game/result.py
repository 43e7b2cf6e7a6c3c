"""The card that names the winner, with the tally from an evening's second game on."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive

from goose_tui.engine import State
from goose_tui.i18n.messages import Translator, _, press_or_tap
from goose_tui.narration.evening import PLACES, verdict
from goose_tui.table import SHAPES, Beat, Setup
from goose_tui.terminal.cells import clip, wrapped
from goose_tui.ui.widgets.base import GooseWidget
from goose_tui.ui.widgets.tally_table import tally_table

_CONFETTI = "* ◆ · ● + ▲ · "
PODIUM_HEIGHT = 4
_FROM_THE_LEFT = (2, 1, 3)
_WIDEST_STEP = 14


class ResultCard(GooseWidget):
    """A band in the winner's colour."""

    result: reactive[Beat | None] = reactive(None, layout=True)
    """The last step of the game, while the viewer is there."""

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        return len(self._lines(width))

    def render(self) -> Content:
        lines, (width, height) = self._lines(self.size.width), self.size
        if self.result and self.result.tally.games > 1 and len(lines) > height > 1:
            more = press_or_tap(_("y: the whole tally"), _("The whole tally is under More"))
            lines[height - 1 :] = [Content.styled(clip(self.app.translate(more), width), "$news")]
        return Content("\n").join(lines)

    def _lines(self, width: int) -> list[Content]:
        if self.result is None:
            return []
        setup, state, tally = self.result.setup, self.result.step.state, self.result.tally
        lines = self._title(setup, state, width)
        if state.places and not self.app.palette:
            lines += drawn_podium(setup, state, width, self.app.translate)
        if tally.games > 1:
            return [*lines, *tally_table(tally, setup, width, self.app.translate)]
        return lines if state.winner is None else [_confetti(width, 0), *lines, _confetti(width, 5)]

    def _title(self, setup: Setup, state: State, width: int) -> list[Content]:
        words, style = verdict(setup, state), "$notice"
        if state.winner is not None:
            words = _("{name} wins!", name=setup.names[state.winner])
            style = f"$pawn-{setup.looks[state.winner].shape}"
        lines = wrapped(self.app.translate(words), width)
        return [Content.styled(_centred(line, width), style) for line in lines]


def _confetti(width: int, shift: int) -> Content:
    places = range(shift, shift + width)
    flakes = ((_CONFETTI[n % len(_CONFETTI)], f"$player-{SHAPES[n // 2 % 5]}") for n in places)
    return Content.assemble(*flakes)


def drawn_podium(
    setup: Setup, state: State, width: int, translate: Translator
) -> Iterator[Content]:
    """Each of the first three stands on a step that bears their place."""
    step, home = min(width // 3, _WIDEST_STEP), dict(enumerate(state.places, 1))

    def cell(place: int, line: int) -> tuple[str, str]:
        if line == place - 1 and place in home:
            name = translate(setup.names[home[place]])
            return _centred(name, step), f"bold $player-{setup.looks[home[place]].shape}"
        if line < place:
            return " " * step, ""
        return _centred(translate(PLACES[place]) if line == place else "", step), "$notice"

    for line in range(PODIUM_HEIGHT):
        yield Content.assemble(*(cell(place, line) for place in _FROM_THE_LEFT))


def _centred(text: str, width: int) -> str:
    text = clip(text, width)
    spare = width - cell_len(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)
