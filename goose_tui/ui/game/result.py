"""The card that gives the verdict, the tally, and a chart of the race."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import chain

from rich.cells import cell_len
from textual import work
from textual.content import Content
from textual.message import Message
from textual.reactive import reactive

from goose_tui.engine import State
from goose_tui.i18n.messages import Text, Translator, _, pgettext, press_or_tap
from goose_tui.narration.chances import COMMON_DRAWS, describe_turning_point, percent, turning_point
from goose_tui.narration.evening import PLACES, pot_stays, verdict
from goose_tui.odds import Odds
from goose_tui.table import SHAPES, Setup, Timeline
from goose_tui.terminal.cells import clip, pad, wrapped
from goose_tui.terminal.widths import pad_ambiguous_width
from goose_tui.ui.widgets.base import GooseWidget
from goose_tui.ui.widgets.runs import Run, chip
from goose_tui.ui.widgets.tally_table import tally_table

CHART_MARGIN = 0.02  # finer than a chart's blocks can show
_BARS = " ▁▂▃▄▅▆▇█"
_CONFETTI = "* ◆ · ● + ▲ · "
_LONGEST_LABEL = 8
_CHART_LINES = 6  # which the players share, unless there are more of them
_OTHER_LINES = 6  # the title, the scale, the turning point and the keys
PODIUM_HEIGHT = 4
_FROM_THE_LEFT = (2, 1, 3)
_WIDEST_STEP = 14


def result_heights(players: int, scores: int, draws_podium: bool) -> tuple[int, int]:
    """The lines that the card needs for the verdict and the tally, and for all that it has."""
    tally = scores + 1 + (PODIUM_HEIGHT if draws_podium else 0)
    return tally + 1, tally + max(players, _CHART_LINES // players * players) + _OTHER_LINES


class ResultCard(GooseWidget):
    """The verdict, the tally, and a chart of everyone's chances over the race."""

    @dataclass
    class Charted(Message):
        """The chart is ready, and the throw with this number turned the race."""

        turning_point: int

    finished: reactive[Timeline | None] = reactive(None, init=False)
    """The game, once the viewer has seen it end."""
    chart: reactive[tuple[Odds, ...]] = reactive((), init=False)
    """The odds before and after each event of the race for the win."""

    def __init__(self) -> None:
        super().__init__()
        self.auto_links = False

    def watch_finished(self, finished: Timeline | None) -> None:
        self.chart = ()
        self.workers.cancel_node(self)
        if finished:
            self.work_out_chart(finished)

    @work
    async def work_out_chart(self, finished: Timeline) -> None:
        positions = finished.positions()
        answers = self.app.odds.ask(finished.game.rules, positions, CHART_MARGIN)
        *_rough, final = [odds async for odds in answers]  # rough odds could name the wrong throw
        if final and all(final):
            self.chart = tuple(filter(None, final))
            self.post_message(self.Charted(turning_point(finished, self.chart).number))

    def render(self) -> Content:
        return Content("\n").join(self._lines(*self.size))

    def _lines(self, width: int, height: int) -> list[Content]:
        """The title and the tally, and as there is room the keys, turning point and chart."""
        if self.finished is None:
            return []
        last, parts = self.finished.beats[-1], list[list[Content]]()
        title = self._title(last.setup, last.step.state, width)
        top = [title, *tally_table(last.tally, last.setup, width, self.app.translate)]
        if last.purse and last.purse.pot:
            top += self._paragraph(pot_stays(last.purse.pot), width, "$accent")
        if len(top) > height > 1:
            more = press_or_tap(_("y: the whole tally"), _("The whole tally is under More"))
            return [*top[: height - 1], *self._paragraph(more, width, "$text-muted")]
        if last.step.state.places and not self.app.palette and len(top) + PODIUM_HEIGHT <= height:
            top[1:1] = drawn_podium(last.setup, last.step.state, width, self.app.translate)
        keys = press_or_tap(_("t turning point · v closes") if self.chart else _("v closes"), "")
        if self.chart:
            point = turning_point(self.finished, self.chart)
            sentence = self._paragraph(
                describe_turning_point(self.finished, point), width, "bold $accent"
            )
            space = min(2 * _CHART_LINES, height - len(top) - len(sentence) - 2)
            parts += [
                list(self._chart_lines(last.setup, width, space, point.position)),
                sentence,
            ]
        parts.append(self._paragraph(keys, width, "$text-muted"))
        while parts and sum(map(len, parts)) > height - len(top):
            parts.pop(0)
        if sum(map(len, parts)) < height - len(top):
            top.append(Content())
        return [*top, *chain.from_iterable(parts)]

    def _paragraph(self, text: Text, width: int, style: str = "") -> list[Content]:
        return [Content.styled(line, style) for line in wrapped(self.app.translate(text), width)]

    def _title(self, setup: Setup, state: State, width: int) -> Content:
        if (winner := state.winner) is None:
            words = self.app.translate(verdict(setup, state))
            title = Content.styled(f" {words} ", "$notice")
        else:
            words = self.app.translate(_("{name} wins!", name=setup.names[winner]))
            words = clip(f"  {words}  ", width)
            banner = (words, f"$pawn-{setup.looks[winner].shape}")
            confetti = [
                (_CONFETTI[n % len(_CONFETTI)], f"$player-{SHAPES[n // 2 % 5]}")
                for n in range(1, (width - cell_len(words)) // 2 + 1)
            ]
            title = Content.assemble(*reversed(confetti), banner, *confetti)
        return title.pad_left(max(0, width - title.cell_length) // 2)

    def _chart_lines(
        self, setup: Setup, width: int, height: int, turning: int
    ) -> Iterator[Content]:
        chart = self.chart
        names = list(map(pad_ambiguous_width, setup.names))
        series = []
        for seat, look in enumerate(setup.looks):
            chances = [odds.of_seat(seat) for odds in chart]
            series.append((chip(look, 1), names[seat], f"$player-{look.shape}", chances))
        if any(odds.draw >= COMMON_DRAWS for odds in chart):
            name = self.app.translate(pgettext("a row of the chart", "draw"))
            series.append((Run(" "), name, "$text-muted", [odds.draw for odds in chart]))
        label = min(max(4, *(cell_len(name) for _pawn, name, *_rest in series)), _LONGEST_LABEL)
        columns = max(2, width - label - 3)
        shown = [round(column * (len(chart) - 1) / (columns - 1)) for column in range(columns)]
        top = max(max(chances[:-1]) for *_labels, chances in series) or 1
        for pawn, name, style, chances in series:
            *upper, lowest = _bars(
                [chances[n] / top for n in shown], max(1, min(4, height // len(series)))
            )
            yield from (Content.styled(" " * (label + 3) + bar, style) for bar in upper)
            yield Content.assemble(pawn, f" {pad(name, label)} ", (lowest, style))
        mark = label + 3 + next(column for column, n in enumerate(shown) if n >= turning)
        yield Content.assemble(
            (pad(f"0-{percent(top)}", mark), "$text-muted"),
            ("▴", "bold $accent @click=screen.turning_point"),
        )


def _bars(chances: Sequence[float], rows: int) -> list[str]:
    """Columns of blocks, from the top row down. A live chance has at least the lowest."""
    eighths = [max(round(chance * rows * 8), 1) if chance > 0 else 0 for chance in chances]
    return [
        "".join(_BARS[max(0, min(8, height - row * 8))] for height in eighths)
        for row in reversed(range(rows))
    ]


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
