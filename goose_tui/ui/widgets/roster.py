"""The roster: whose turn it is, each square, and each wait."""

from math import ceil

from rich.cells import cell_len
from textual.geometry import Size

from goose_tui.engine import HELD
from goose_tui.narration.chances import percent
from goose_tui.odds import Odds
from goose_tui.ui.ink import Line, Run, clip, pad, pawn
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.scene_panel import ScenePanel

_SQUARE, _STATUS, _CHANCE = 6, 7, 5  # the columns' widths; the status takes what is spare too
_ROOMY = 33
_CROWD = 9  # more players than this may leave no line to spare for a held one
_DICE, _LOG_AT_LEAST = 1, 5


class Roster(ScenePanel):
    """One line for each player, and one more for a player who is held if there is room."""

    BORDER_TITLE = "Players"
    _note = ""

    def watch_scene(self, old: Scene, new: Scene) -> None:
        if _height(old) != _height(new):
            self.refresh(layout=True)
        crowded = HELD in new.moment.settled.waits and len(new.remarks) > _CROWD
        note = "held until a pawn lands" if crowded else _odds_note(new.odds)
        if note != self._note:
            self._note = self.border_subtitle = note
        self.redraw()

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        log = _LOG_AT_LEAST if container.height > 2 * _LOG_AT_LEAST else 0
        return max(1, min(_height(self.scene), container.height - _DICE - log))

    def draw(self, width: int, height: int) -> list[Line]:
        scene, moment = self.scene, self.scene.moment
        setup, wide = moment.setup, width >= _ROOMY
        room = width - (5 if wide else 3) - _SQUARE - _CHANCE * scene.shows_odds
        name_width = min(max(map(cell_len, setup.names)), room - _STATUS)
        lines: list[Line] = []
        for seat, piece in enumerate(moment.settled.pawns):
            ink = "accent" if seat == moment.actor else ""
            status = self._status(seat, room - name_width - 1)
            lines.append(
                (
                    Run("▸" if seat == moment.actor else " ", ink),
                    pawn(setup.letters[seat], seat, 3 if wide else 1),
                    Run(f" {pad(setup.names[seat], name_width)}{piece.square or 'start':>6} ", ink),
                    Run(status, "warning" if piece.wait else "muted"),
                    Run(f"{self._chance(seat):>{_CHANCE}}" * scene.shows_odds, "bold"),
                )
            )
            if piece.wait == HELD and height >= _height(scene):
                lines.append(
                    (Run(clip(f"   until a pawn lands on {piece.square}", width), "muted"),)
                )
        top = max(0, min((moment.actor or 0) - height // 2, len(lines) - height))
        return lines[top:]

    def _status(self, seat: int, width: int) -> str:
        moment, remark = self.scene.moment, self.scene.remarks[seat]
        piece = moment.settled.pawns[seat]
        wordings = [remark]
        if moment.state.winner == seat:
            wordings = ["wins!"]
        elif piece.wait:
            wait = HELD if piece.wait == HELD else f"{piece.wait} left"
            trap = moment.setup.rules.variant.special[piece.square].name
            wordings = [f"{trap}: {wait}", wait]
            if remark and not moment.setup.seats[seat].bot:
                wordings = [
                    f"{wordings[0]}, {remark}",
                    f"{wait}, {remark}",
                    f"{piece.wait},{remark}",
                ]
        return pad(
            next((each for each in wordings if cell_len(each) <= width), wordings[-1]), width
        )

    def _chance(self, seat: int) -> str:
        return percent(self.scene.odds.wins[seat]) if self.scene.odds else "…"


def _height(scene: Scene) -> int:
    waits = scene.moment.state.waits
    return len(waits) + waits.count(HELD)


def _odds_note(odds: Odds | None) -> str:
    """What the column of chances leaves unsaid."""
    if odds is None:
        return ""
    rest = {"draw": odds.draw, "endless": odds.endless}
    notes = [f"{name} {percent(chance)}" for name, chance in rest.items() if chance > 1e-9]
    margin = ceil(odds.margin * 200) / 200  # up to half a point, so that it does not flicker
    return ", ".join(notes + [f"estimate, +/-{margin:.1%}"] * (not odds.exact))
