"""The podium in text, for terminals that have no stage."""

from collections.abc import Iterator

from rich.cells import cell_len
from textual.content import Content

from goose_tui.engine import State
from goose_tui.narration.evening import PLACES
from goose_tui.table import Setup
from goose_tui.ui.cells import clip
from goose_tui.wording import Translator

PODIUM_HEIGHT = 4
_FROM_THE_LEFT = (2, 1, 3)
_WIDEST_STEP = 14


def drawn_podium(
    setup: Setup, state: State, width: int, translate: Translator
) -> Iterator[Content]:
    """Each of the first three stands on a step that bears their place."""
    step, home = min(width // 3, _WIDEST_STEP), dict(enumerate(state.places, 1))

    def cell(place: int, line: int) -> tuple[str, str]:
        if line == place - 1 and place in home:
            name = translate(setup.names[home[place]])
            return _centred(name, step), f"bold $player-{setup.pieces[home[place]].shape}"
        if line < place:
            return " " * step, ""
        return _centred(translate(PLACES[place]) if line == place else "", step), "$notice"

    for line in range(PODIUM_HEIGHT):
        yield Content.assemble(*(cell(place, line) for place in _FROM_THE_LEFT))


def _centred(text: str, width: int) -> str:
    text = clip(text, width)
    spare = width - cell_len(text)
    return " " * (spare // 2) + text + " " * (spare - spare // 2)
