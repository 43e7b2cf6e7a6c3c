"""The card that celebrates a win, or explains a draw."""

from collections.abc import Sequence

from rich.cells import cell_len
from textual.geometry import Size

from goose_tui.narration.chances import COMMON_DRAWS, percent, turned, turning_point
from goose_tui.narration.summary import summary, verdict
from goose_tui.ui.ink import Line, Run, centred, clip, pad, paragraph, pawn
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.scene_panel import ScenePanel

_BARS = " ▁▂▃▄▅▆▇█"
_CONFETTI = "* ◆ · ● + ▲ · "
_LONGEST_LABEL = 8
_LEAST_BOARD = 6  # fewer lines of board than this around the card would only look like a fault


class ResultCard(ScenePanel):
    """The verdict, a summary of the race, and a chart of everyone's chances over it."""

    BORDER_SUBTITLE = "v shows the board"

    def on_mount(self) -> None:
        self.display = self.scene.shows_result

    def watch_scene(self, old: Scene, new: Scene) -> None:
        if (old.shows_result, old.chart) != (new.shows_result, new.chart):
            self.display = new.shows_result
            self.redraw()
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        room = container.height
        lines = len(self.draw(width, room))
        return lines if lines < room - _LEAST_BOARD else room

    def draw(self, width: int, height: int) -> list[Line]:
        scene = self.scene
        if not scene.shows_result:
            return []
        setup, game = scene.moment.setup, scene.game
        told = [line for text in summary(setup, game) for line in paragraph(text, width, 2)]
        chart: list[Line] = []
        if scene.chart[1:]:
            point = turning_point(game, scene.chart)
            chart = [*self._chart(width, point.number)]
            chart += paragraph(turned(setup, game, point), width, 3, "accent")
        told = told[: max(0, height - len(chart) - 1)]
        gap: list[Line] = [()] * (height >= len(told) + len(chart) + 3)
        return [self._title(width), *gap, *told, *gap, *chart][:height]

    def _title(self, width: int) -> Line:
        setup, state = self.scene.moment.setup, self.scene.game.state
        if state.winner is None:
            return centred([Run(f" {verdict(setup, state)} ", "cursor")], width)
        words = Run(clip(f"  {verdict(setup, state)}!  ", width), f"pawn-{state.winner}")
        count = (width - cell_len(words.text)) // 2
        confetti = [
            Run(_CONFETTI[n % len(_CONFETTI)], f"player-{n // 2 % 5}") for n in range(1, count + 1)
        ]
        return centred([*reversed(confetti), words, *confetti], width)

    def _chart(self, width: int, turning: int) -> list[Line]:
        setup, chart = self.scene.moment.setup, self.scene.chart
        label = min(max(4, *map(cell_len, setup.names)), _LONGEST_LABEL)
        columns = max(2, width - label - 3)
        shown = [round(column * (len(chart) - 1) / (columns - 1)) for column in range(columns)]
        series = [
            (pawn(setup.letters[seat], seat), name, f"player-{seat}", [o.wins[seat] for o in chart])
            for seat, name in enumerate(setup.names)
        ]
        if any(odds.draw >= COMMON_DRAWS for odds in chart):
            series.append((Run(" "), "draw", "muted", [odds.draw for odds in chart]))
        top = max(max(chances[:-1]) for *_, chances in series) or 1
        rows = max(1, 6 // len(series))
        lines: list[Line] = []
        for chip, name, ink, chances in series:
            *upper, lowest = _bars([chances[n] / top for n in shown], rows)
            lines += [(Run(" " * (label + 3) + bar, ink),) for bar in upper]
            lines.append((chip, Run(f" {pad(name, label)} "), Run(lowest, ink)))
        mark = label + 3 + next(column for column, n in enumerate(shown) if n >= turning)
        axis = (
            Run(pad(f"0-{percent(top)}", mark), "muted"),
            Run("▴", "accent", "go_to_turning_point"),
        )
        return [*lines, axis]


def _bars(chances: Sequence[float], rows: int) -> list[str]:
    """Columns of blocks, from the top row down."""
    eighths = [max(round(chance * rows * 8), chance > 0) for chance in chances]
    return [
        "".join(_BARS[max(0, min(8, height - row * 8))] for height in eighths)
        for row in reversed(range(rows))
    ]
