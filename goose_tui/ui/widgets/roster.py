"""The roster: whose turn it is, each square, each wait and each chance."""

from collections.abc import Iterator
from math import ceil
from typing import NamedTuple

from rich.cells import cell_len
from textual import work
from textual.content import Content
from textual.geometry import Size
from textual.reactive import reactive, var

from goose_tui.engine import HELD, Pawn, State
from goose_tui.lobby import Presence
from goose_tui.narration.chances import percent
from goose_tui.narration.seats import REMARKS
from goose_tui.odds import Odds
from goose_tui.ui.cells import pad
from goose_tui.ui.optimisations import repaint_changes, share_lines, skip_text_layout
from goose_tui.ui.runs import Run, chip
from goose_tui.ui.terminal.widths import roomy
from goose_tui.ui.widgets.base import MomentWidget
from goose_tui.wording import Text, Words, _, ngettext, series

_SQUARE, _STATUS, _CHANCE = 6, 7, 5  # the columns' widths; the status takes what is spare too
_ROOMY = 33
_CROWD = 9  # more players than this may leave no line to spare for a held one
_DICE, _LOG_AT_LEAST = 1, 5


class Standing(NamedTuple):
    """One player's line."""

    chip: Run
    name: str
    pawn: Pawn
    trap: str
    """The name of the square on which the pawn waits."""
    presence: Presence
    to_move: bool
    won: bool
    chance: str


class Roster(MomentWidget):
    """One line for each player, and one more for a player who is held if there is room."""

    presences: var[tuple[Presence, ...]] = var((), init=False)
    shows_odds = var(False, init=False)
    odds: var[dict[State, Odds | None]] = var(dict, init=False)
    """For the position at the cursor, and ahead of time for the one after the move in play."""
    lines: var[list[Standing | Words]] = var(list, init=False)
    lines_wanted = reactive(0, layout=True)
    footnote: var[Text] = var("", init=False)

    def on_mount(self) -> None:
        self.border_title = Content(self.app.translate(_("Players")))
        skip_text_layout(self, self._line)
        share_lines(self, lambda: self.lines)
        for name in ("moment", "presences", "odds"):
            self.watch(self, name, self.follow)

    def on_resize(self) -> None:
        self.follow()

    def follow(self) -> None:
        moment, (width, height) = self.moment, self.size
        waits, odds = moment.settled.waits, self.odds.get(moment.position)
        self.lines_wanted = len(waits) + waits.count(HELD)
        lines = list(self._standings(odds, width, with_held_lines=height >= self.lines_wanted))
        top = max(0, min((moment.actor or 0) - height // 2, len(lines) - height))
        self.lines = lines[top : top + height]
        if HELD in waits and len(waits) > _CROWD:
            self.footnote = _("held until a pawn lands")
        else:
            self.footnote = series(", ", _left_unsaid(odds)) if odds else ""

    def watch_lines(self, old: list[Standing | Words], new: list[Standing | Words]) -> None:
        repaint_changes(self, old, new)

    def watch_footnote(self, footnote: Text) -> None:
        self.border_subtitle = Content(self.app.translate(footnote))

    def watch_shows_odds(self) -> None:
        self.watch_moment()

    def watch_moment(self) -> None:
        position, throw = self.moment.position, self.moment.beat.throw
        wanted = [position, throw.after if throw else position] if self.shows_odds else []
        if not self.odds.keys() >= set(wanted) or (self.odds and not wanted):
            self.odds = {state: self.odds.get(state) for state in wanted}
            self.follow_odds(list(self.odds))

    @work(exclusive=True)
    async def follow_odds(self, positions: list[State]) -> None:
        async for odds in self.app.odds.ask(self.moment.setup.rules, positions):
            self.odds = dict(zip(positions, odds, strict=True))

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        log = _LOG_AT_LEAST if container.height > 2 * _LOG_AT_LEAST else 0
        return max(1, min(self.lines_wanted, container.height - _DICE - log))

    def render(self) -> Content:
        return Content("\n").join(map(self._line, range(len(self.lines))))

    def _standings(
        self, odds: Odds | None, width: int, with_held_lines: bool
    ) -> Iterator[Standing | Words]:
        setup, state, actor = self.moment.setup, self.moment.settled, self.moment.actor
        presences = self.presences or tuple(map(Presence.of, setup.seats))
        chip_width = 3 if width >= _ROOMY else 1
        room = width - chip_width - 2 - _SQUARE - _STATUS - (_CHANCE if self.shows_odds else 0)
        names = list(map(roomy, setup.names))
        name_width = min(max(map(cell_len, names)), room)
        for seat, piece in enumerate(state.pawns):
            chance = percent(odds.wins[seat]) if odds else "…"
            yield Standing(
                chip=chip(setup.pieces[seat], chip_width),
                name=pad(names[seat], name_width),
                pawn=piece,
                trap=setup.rules.variant.special[piece.square].name if piece.wait else "",
                presence=presences[seat],
                to_move=seat == actor,
                won=seat == state.winner,
                chance=chance.rjust(_CHANCE) if self.shows_odds else "",
            )
            if piece.wait == HELD and with_held_lines:
                yield _("until a pawn lands on {at}", at=piece.square)

    def _line(self, y: int) -> Content:
        if y >= len(self.lines):
            return Content()
        line, width, translate = self.lines[y], self.container_size.width, self.app.translate
        if isinstance(line, Words):
            return Content.styled(f"   {translate(line)}", "$text-muted")
        mark, style = ("▸", "bold $accent") if line.to_move else (" ", "")
        square = line.pawn.square or translate(_("start"))
        place = f" {line.name}{square:>{_SQUARE}} "
        room = width - cell_len(mark + line.chip.text + place + line.chance)
        wordings = [translate(each) for each in _statuses(line)]
        status = next((each for each in wordings if cell_len(each) <= room), wordings[-1])
        return Content.assemble(
            (mark, style),
            line.chip,
            (place, style),
            (pad(status, room), "bold $warning" if line.pawn.wait else "$text-muted"),
            (line.chance, "bold"),
        )


def _statuses(line: Standing) -> list[Text]:
    """Ways to say how a player stands, the fullest first."""
    turns, remark = line.pawn.wait, REMARKS[line.presence]
    if line.won:
        return [_("wins!")]
    if not turns:
        return [remark]
    wait = _("held") if turns == HELD else ngettext("{count} left", "{count} left", turns)
    in_full = series(": ", [line.trap, wait])
    if line.presence in (Presence.HERE, Presence.BOT):
        return [in_full, wait]
    shortest = series(",", [wait if turns == HELD else turns, remark])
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
