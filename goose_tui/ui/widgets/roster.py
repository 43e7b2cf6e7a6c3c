"""The roster: whose turn it is, each square, each wait and each chance."""

from collections.abc import Iterator
from math import ceil

from rich.cells import cell_len
from textual import work
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var

from goose_tui.engine import HELD, State
from goose_tui.lobby import Presence
from goose_tui.narration.chances import percent
from goose_tui.narration.seats import REMARKS
from goose_tui.odds import Odds
from goose_tui.ui.board.runs import pawn
from goose_tui.ui.cells import pad
from goose_tui.ui.widgets.base import MomentWidget
from goose_tui.wording import Text, _, ngettext, series

_SQUARE, _STATUS, _CHANCE = 6, 7, 5  # the columns' widths; the status takes what is spare too
_ROOMY = 33
_CROWD = 9  # more players than this may leave no line to spare for a held one
_DICE, _LOG_AT_LEAST = 1, 5


class Roster(MomentWidget):
    """One line for each player, and one more for a player who is held if there is room."""

    presences: reactive[tuple[Presence, ...]] = reactive(())
    shows_odds = reactive(False, init=False)
    odds: reactive[Odds | None] = reactive(None, init=False)
    positions: var[tuple[State, ...]] = var((), init=False)
    """Those whose odds are wanted: at the cursor, and ahead of time after the move in play."""
    lines_wanted = reactive(0, layout=True)
    footnote: var[Text] = var("")

    def on_mount(self) -> None:
        self.border_title = Content(self.app.translate(_("Players")))

    def watch_moment(self) -> None:
        waits = self.moment.settled.waits
        self.lines_wanted = len(waits) + waits.count(HELD)
        self.watch_shows_odds()
        self.watch_odds()

    def watch_shows_odds(self) -> None:
        position, throw = self.moment.position, self.moment.beat.throw
        self.positions = (position, throw.after if throw else position) if self.shows_odds else ()

    def watch_odds(self) -> None:
        waits = self.moment.settled.waits
        if HELD in waits and len(waits) > _CROWD:
            self.footnote = _("held until a pawn lands")
        else:
            self.footnote = series(", ", _left_unsaid(self.odds)) if self.odds else ""

    def watch_footnote(self, footnote: Text) -> None:
        self.border_subtitle = Content(self.app.translate(footnote))

    def watch_positions(self, positions: tuple[State, ...]) -> None:
        self.follow_odds(positions)

    @work(exclusive=True)
    async def follow_odds(self, positions: tuple[State, ...]) -> None:
        async for odds in self.app.odds.ask(self.moment.setup.rules, positions):
            self.odds = odds[0] if odds else None

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        log = _LOG_AT_LEAST if container.height > 2 * _LOG_AT_LEAST else 0
        return max(1, min(self.lines_wanted, container.height - _DICE - log))

    def render(self) -> Content:
        moment, height = self.moment, self.size.height
        lines = []
        for seat, piece in enumerate(moment.settled.pawns):
            lines.append(self._line(seat))
            if piece.wait == HELD and height >= self.lines_wanted:
                until = self.app.translate(_("until a pawn lands on {at}", at=piece.square))
                lines.append(Content.styled(f"   {until}", "$text-muted"))
        top = max(0, min((moment.actor or 0) - height // 2, len(lines) - height))
        return Content("\n").join(lines[top : top + height])

    def _line(self, seat: int) -> Content:
        setup, piece = self.moment.setup, self.moment.settled.pawns[seat]
        mark, style = ("▸", "bold $accent") if seat == self.moment.actor else (" ", "")
        chip = pawn(setup.letters[seat], seat, 3 if self.size.width >= _ROOMY else 1)
        chance = ""
        if self.shows_odds:
            chance = (percent(self.odds.wins[seat]) if self.odds else "…").rjust(_CHANCE)
        room = self.size.width - len(chip.text) - 2 - _SQUARE - len(chance)
        name = pad(setup.names[seat], min(max(map(cell_len, setup.names)), room - _STATUS))
        square = piece.square or self.app.translate(_("start"))
        status = self._status(seat, room - cell_len(name) - 1)
        return Content.assemble(
            (mark, style),
            chip,
            (f" {name}{square:>{_SQUARE}} ", style),
            (status, "bold $warning" if piece.wait else "$text-muted"),
            (chance, "bold"),
        )

    def _status(self, seat: int, width: int) -> str:
        """The fullest wording that fits."""
        wordings = [self.app.translate(each) for each in self._statuses(seat)]
        return pad(
            next((each for each in wordings if cell_len(each) <= width), wordings[-1]), width
        )

    def _statuses(self, seat: int) -> list[Text]:
        presence = self.presences[seat] if self.presences else Presence.HERE
        piece, remark = self.moment.settled.pawns[seat], REMARKS[presence]
        if self.moment.settled.winner == seat:
            return [_("wins!")]
        if not piece.wait:
            return [remark]
        wait = _("held")
        if piece.wait != HELD:
            wait = ngettext("{count} left", "{count} left", piece.wait)
        trap = self.moment.setup.rules.variant.special[piece.square].name
        in_full = _("{square}: {wait}", square=trap, wait=wait)
        if presence in (Presence.HERE, Presence.BOT):
            return [in_full, wait]
        shortest = series(",", [wait if piece.wait == HELD else piece.wait, remark])
        return [series(", ", [in_full, remark]), series(", ", [wait, remark]), shortest]


def _left_unsaid(odds: Odds) -> Iterator[Text]:
    """What the column of chances does not show."""
    if odds.draw > 1e-9:
        yield _("draw {chance}", chance=percent(odds.draw))
    if odds.endless > 1e-9:
        yield _("endless {chance}", chance=percent(odds.endless))
    if not odds.exact:
        margin = ceil(odds.margin * 200) / 200  # up to half a point, so that it does not flicker
        yield _("estimate, +/-{margin}", margin=f"{margin:.1%}")
