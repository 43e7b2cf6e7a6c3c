"""The container that lays the game's panels out by the floor plan."""

from textual import getters
from textual.geometry import NULL_OFFSET, NULL_SPACING, Size
from textual.layout import ArrangeResult, Layout, WidgetPlacement
from textual.reactive import var
from textual.widget import Widget

from goose_tui.ui.board.legend import Legend
from goose_tui.ui.board.widget import Board
from goose_tui.ui.floor_plan import Needs, Panel, floor_plan
from goose_tui.ui.game.captions import Note
from goose_tui.ui.game.dice import DiceTray
from goose_tui.ui.game.log import MoveLog
from goose_tui.ui.game.result import ResultCard
from goose_tui.ui.game.roster import Roster
from goose_tui.ui.stage.widget import Stage

_KINDS: dict[Panel, type[Widget]] = {
    "board": Board,
    "stage": Stage,
    "dice": DiceTray,
    "roster": Roster,
    "log": MoveLog,
    "result": ResultCard,
    "note": Note,
    "legend": Legend,
}


class FloorPlanLayout(Layout):
    """Places each child by its kind. One for which there is no room is left out."""

    name = "floor-plan"

    def arrange(
        self, parent: Widget, children: list[Widget], size: Size, greedy: bool = True
    ) -> ArrangeResult:
        assert isinstance(parent, Tabletop)
        needs = parent.needs._replace(remarks=parent.roster.remarks)
        panels = {type(child): child for child in children}
        return [
            WidgetPlacement(region, NULL_OFFSET, NULL_SPACING, panels[_KINDS[panel]])
            for panel, region in floor_plan(size, needs).items()
        ]


class Tabletop(Widget):
    """Holds one widget for each panel of the floor plan."""

    roster = getters.query_one(Roster)

    needs: var[Needs] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, needs: Needs) -> None:
        super().__init__()
        self.set_reactive(Tabletop.needs, needs)

    def watch_needs(self) -> None:
        """Textual arranges a container anew only for a child. A closing app may have built none."""
        for roster in self.query(Roster):
            roster.refresh(layout=True)

    @property
    def layout(self) -> Layout:
        return FloorPlanLayout()
