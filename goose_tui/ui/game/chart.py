"""The chart of a finished race: each pawn's square over time, and on demand its chance."""

from collections.abc import Callable, Sequence
from itertools import pairwise
from math import ceil

from textual import work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.content import Content
from textual.reactive import reactive
from textual.widgets import Label

from goose_tui.i18n.messages import N_, _, sentences
from goose_tui.narration.chances import describe_turning_point, percent, turning_point
from goose_tui.narration.evening import summary
from goose_tui.odds import Odds, OddsClient
from goose_tui.table import PawnLook, Timeline
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.keys import with_priority
from goose_tui.ui.widgets.base import GooseWidget
from goose_tui.ui.widgets.runs import Run

Series = dict[PawnLook, list[float | None]]
"""For each pawn, a value from 0 to 1 at each position of the race, or None while it is absent."""

_MARGIN = 0.02  # finer than a chart can show
_AXIS, _LETTER_SPACING = 5, 12  # in columns


async def race_odds(client: OddsClient, race: Timeline) -> list[Odds]:
    """The odds at each position of a race, or none if some cannot be worked out."""
    answers = client.ask(race.game.rules, race.positions(), _MARGIN)
    *_rough, final = [odds async for odds in answers]  # rough odds could name the wrong throw
    return list(filter(None, final)) if all(final) else []


class ChartDialog(Dialog[None]):
    """The race as lines, how it went in words, and the throw that turned it."""

    BINDINGS = with_priority(
        Binding("escape,v,enter,space", "close", N_("Close"), id="close"),
        Binding("t", "turning_point", N_("Turning point"), id="turning-point"),
    )

    def __init__(self, race: Timeline, go_to_turning_point: Callable[[], object]) -> None:
        super().__init__()
        self._race, self._go_to_turning_point = race, go_to_turning_point
        looks, winner = enumerate(race.beats[-1].setup.looks), race.game.state.winner
        self._looks = dict(sorted(looks, key=lambda each: each[0] == winner))  # who is drawn on top

    def compose_box(self) -> ComposeResult:
        race, positions = self._race, self._race.positions()
        finish = race.game.rules.variant.finish
        squares: Series = {
            look: [s.squares[seat] / finish if seat in s.on_board else None for s in positions]
            for seat, look in self._looks.items()
        }
        yield self.label(_("The race, square by square"), "heading")
        yield Chart(squares, str(finish))
        yield self.label(sentences(*summary(race.beats[-1], race.game)), "summary")

    def on_mount(self) -> None:
        self.add_odds()

    @work
    async def add_odds(self) -> None:
        if not ((odds := await race_odds(self.app.odds, self._race)) and self.is_open):
            return
        point, shows_odds = turning_point(self._race, odds), self.app.settings.odds
        words = self.query_one(".summary", Label)
        turned = describe_turning_point(self._race, point, with_chances=shows_odds)
        added: list[Label | Chart] = [self.label(turned, "heading")]
        if shows_odds:
            top = max(max(each.wins) for each in odds[:-1]) or 1
            chances: Series = {
                look: [min(1, each.of_seat(seat) / top) for each in odds]
                for seat, look in self._looks.items()
            }
            added[:0] = self.label(_("The chances"), "heading"), Chart(chances, percent(top))
        await self.query_one(".dialog").mount_all(added, before=words)
        for chart in self.query(Chart):
            chart.marked = point.position

    def action_turning_point(self) -> None:
        self.action_close()
        self._go_to_turning_point()


class Chart(GooseWidget):
    """A line for each pawn, in its colour and with its letters along it."""

    marked: reactive[int | None] = reactive(None)
    """A position to point at."""

    def __init__(self, series: Series, top: str) -> None:
        super().__init__()
        self._series, self._top = series, top

    def render(self) -> Content:
        width, height = max(2, self.size.width - _AXIS), max(2, self.size.height - 1)
        grid = [[Run(" ")] * width for _row in range(height)]
        last = max(map(len, self._series.values())) - 1
        shown = [round(column * last / (width - 1)) for column in range(width)]
        lines = {
            look: [
                None if (value := values[at]) is None else ceil((1 - value) * (height - 1))
                for at in shown
            ]
            for look, values in self._series.items()
        }
        for look, rows in lines.items():
            _plot(grid, rows, f"bold $player-{look.shape}")
        for number, (look, rows) in enumerate(reversed(lines.items())):
            _label(grid, rows, look, shift=2 * number)
        base = [Run("─", "$text-muted")] * width
        if self.marked is not None:
            base[next(x for x, at in enumerate(shown) if at >= self.marked)] = Run("▴", "$news")
        axis = [f"{self._top}┤", *["│"] * (height - 2), "0┤", "╰"]
        return Content("\n").join(
            Content.assemble((label.rjust(_AXIS), "$text-muted"), *line)
            for label, line in zip(axis, [*grid, base], strict=True)
        )


def _plot(grid: list[list[Run]], rows: Sequence[int | None], style: str) -> None:
    for x, (was, now) in enumerate(pairwise([*rows[:1], *rows])):
        if was is None or now is None:
            continue
        for row in range(min(was, now), max(was, now)):
            grid[row][x] = Run("│", style)
        leaving, arriving = "──" if was == now else "╯╭" if now < was else "╮╰"
        grid[was][x], grid[now][x] = Run(leaving, style), Run(arriving, style)


def _label(grid: list[list[Run]], rows: Sequence[int | None], look: PawnLook, shift: int) -> None:
    """A pawn's letters along its line. `shift` keeps them from meeting another's."""
    width = len(look.letters)
    for x in range(len(rows) - width - shift % _LETTER_SPACING, 0, -_LETTER_SPACING):
        if (y := rows[x + width - 1]) is not None:
            grid[y][x : x + width] = (Run(each, f"$pawn-{look.shape}") for each in look.letters)
