"""The choice of a pawn."""

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding

from goose_tui.engine import Player
from goose_tui.i18n.messages import N_, _
from goose_tui.narration.seats import PAWN_NAMES, SHAPE_NAMES
from goose_tui.rooms import Member
from goose_tui.table import SHAPES, PawnLook
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.keys import with_priority
from goose_tui.ui.widgets.chooser import Chooser, Cursor
from goose_tui.ui.widgets.pawn_row import PawnItem, PawnRow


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
        Binding("x", "close('remove_player')", N_("Remove"), id="remove"),
    )

    pawn_row = getters.query_one(PawnRow)

    def __init__(self, member: Member, player: Player) -> None:
        super().__init__()
        self._member = member
        self._player = player

    def compose_box(self) -> ComposeResult:
        question = _("Which pawn for {name}?", name=self._player.name)
        pawn_row = PawnRow()
        pawn_row.set_reactive(PawnRow.pawns, tuple(map(self._item, SHAPES)))
        pawn_row.set_reactive(PawnRow.cursor, Cursor(SHAPES.index(self._player.pawn)))
        yield self.label(question, "heading")
        yield pawn_row

    def on_mount(self) -> None:
        self.listen(self._member.room.listeners, self.show_pawns)

    def show_pawns(self) -> None:
        self.pawn_row.pawns = tuple(map(self._item, SHAPES))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if parameters == ("switch_bot",):
            return self._member.seating.may_switch_bot(self._player)
        return parameters != ("remove_player",) or self._member.seating.may_remove(self._player)

    @on(Chooser.Clicked)
    def take_clicked_pawn(self, event: Chooser.Clicked) -> None:
        self.pawn_row.cursor = Cursor(event.number)
        self.action_take()

    def action_move(self, by: int) -> None:
        self.pawn_row.cursor = Cursor(((self.pawn_row.cursor.at or 0) + by) % len(SHAPES))

    def action_move_row(self, way: int) -> None:
        tops = [box.y for box in self.pawn_row.boxes.values()]
        self.action_move(way * tops.count(min(tops, default=0)))

    def action_take(self) -> None:
        if self.is_active:
            with self.app.toasting_errors():
                self._member.seating.choose_pawn(self._player, SHAPES[self.pawn_row.cursor.at or 0])
                self.dismiss()

    def _item(self, shape: str) -> PawnItem:
        """A pawn that is taken has its player's name. A free one has its own."""
        setup, translate = self._member.room.setup, self.app.translate
        for name, look in zip(setup.names, setup.looks, strict=True):
            if look.shape == shape:
                return PawnItem((translate(name),), look)
        return PawnItem(
            (translate(PAWN_NAMES[shape]), translate(SHAPE_NAMES[shape])), PawnLook(shape, "")
        )
