"""The choice of a pawn."""

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.widgets import Footer, Label

from goose_tui.lobby import Chair, Member
from goose_tui.narration.seats import PAWN_NAMES, SHAPE_NAMES
from goose_tui.table import SHAPES, Piece
from goose_tui.ui.menus.display import Cursor
from goose_tui.ui.menus.parade import Walker
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.dialogs import Dialog
from goose_tui.ui.widgets.choosers import Chooser, Parade
from goose_tui.wording import N_, _


class PawnDialog(Dialog[str]):
    """All twelve pawns. It may close with another action on the seat, for its screen to run."""

    BINDINGS = with_priority(
        Binding("enter,space,f", "take", N_("Choose"), id="choose"),
        Binding("left,h,shift+tab", "move(-1)", N_("Move"), False, id="pawn-before"),
        Binding("right,l,tab", "move(1)", N_("Move"), False, id="pawn-after"),
        Binding("up,k", "move_row(-1)", N_("Move"), False, id="pawn-above"),
        Binding("down,j", "move_row(1)", N_("Move"), False, id="pawn-below"),
        Binding("escape", "close", N_("Cancel"), id="cancel"),
        Binding("e", "close('rename')", N_("Rename"), id="rename"),
        Binding("b", "close('switch_bot')", N_("Bot or person"), id="bot"),
        Binding("x", "close('remove')", N_("Remove"), id="remove"),
    )

    parade = getters.query_one(Parade)

    def __init__(self, member: Member, chair: Chair) -> None:
        super().__init__()
        self._member = member
        self._chair = chair

    def compose(self) -> ComposeResult:
        question = _("Which pawn for {name}?", name=self._chair.name)
        parade = Parade()
        parade.set_reactive(Parade.walkers, tuple(map(self._walker, SHAPES)))
        parade.set_reactive(Parade.cursor, Cursor(SHAPES.index(self._chair.pawn)))
        with Vertical(classes="dialog -large"):
            yield Label(self.app.translate(question), markup=False, classes="heading")
            yield parade
            yield Footer(compact=True)

    def on_mount(self) -> None:
        self.listen(self._member.room.listeners, self.follow)

    def follow(self) -> None:
        self.parade.walkers = tuple(map(self._walker, SHAPES))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if parameters == ("switch_bot",):
            return self._member.seating.may_switch_bot(self._chair)
        return parameters != ("remove",) or self._member.seating.may_remove(self._chair)

    @on(Chooser.Clicked)
    def take_clicked_pawn(self, event: Chooser.Clicked) -> None:
        self.parade.cursor = Cursor(event.number)
        self.action_take()

    def action_move(self, by: int) -> None:
        self.parade.cursor = Cursor(((self.parade.cursor.at or 0) + by) % len(SHAPES))

    def action_move_row(self, way: int) -> None:
        tops = [box.y for box in self.parade.boxes.values()]
        self.action_move(way * tops.count(min(tops, default=0)))

    def action_take(self) -> None:
        if self.is_active:
            with self.app.telling_errors():
                self._member.seating.choose_pawn(self._chair, SHAPES[self.parade.cursor.at or 0])
                self.dismiss()

    def _walker(self, shape: str) -> Walker:
        """A pawn that is taken has its player's name. A free one has its own."""
        setup, translate = self._member.room.arrangement.setup, self.app.translate
        for name, piece in zip(setup.names, setup.pieces, strict=True):
            if piece.shape == shape:
                return Walker((translate(name),), piece)
        return Walker(
            (translate(PAWN_NAMES[shape]), translate(SHAPE_NAMES[shape])), Piece(shape, "")
        )
