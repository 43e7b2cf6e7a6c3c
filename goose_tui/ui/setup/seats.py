"""A screen that edits a room's seats: the title, the settings and the waiting room."""

from functools import partial

from textual import on

from goose_tui.engine import Player
from goose_tui.i18n.messages import _
from goose_tui.rooms import Member
from goose_tui.table import PLAYER
from goose_tui.ui.dialogs.questions import Ask, Confirm
from goose_tui.ui.full import FullScreen
from goose_tui.ui.setup.pawn_picker import PawnDialog
from goose_tui.ui.widgets.chooser import Chooser


class SeatsScreen(FullScreen):
    """Every change goes through the member, and the screen follows the room."""

    def __init__(self, member: Member) -> None:
        super().__init__()
        self.member = member
        self.room = member.room

    @property
    def player(self) -> Player | None:
        """The seat under the cursor."""
        raise NotImplementedError

    def point_at(self, player: Player) -> None:
        """Move the cursor to a seat as the room has it now."""
        raise NotImplementedError

    def follow(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.listen(self.room.listeners, self.follow)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("rename", "choose_pawn"):
            return self.player is not None and self.member.seating.may_rename(self.player)
        if action == "remove":
            return self.player is not None and self.member.seating.may_remove(self.player)
        if action == "switch_bot":
            return self.player is not None and self.member.seating.may_switch_bot(self.player)
        if action == "reorder":
            return self.player is not None and not self.room.shared
        return True

    @on(Chooser.Clicked, "PawnRow")
    def choose_clicked_pawn(self, event: Chooser.Clicked) -> None:
        if self.is_active and event.number < len(self.room.players):
            self.point_at(self.room.players[event.number])
            self.action_choose_pawn()

    def action_choose_pawn(self) -> None:
        def run(action: str | None) -> None:
            if action:
                self.call_later(self.run_action, action)

        if (player := self.player) and self.member.seating.may_rename(player):
            self.app.push_screen(PawnDialog(self.member, player), run)

    def action_add_player(self) -> None:
        def add(name: str) -> None:
            self.member.seating.add_player(name)
            self.point_at(self.room.players[-1])

        with self.app.toasting_errors():
            self.member.seating.check_spare_seat()
            name = self.member.seating.new_name(self.app.translate(PLAYER))
            self.app.push_screen(Ask(_("What is this player's name?"), add, name))

    def action_add_bot(self) -> None:
        with self.app.toasting_errors():
            self.member.seating.add_bot()

    def action_rename(self) -> None:
        if (player := self.player) and self.member.seating.may_rename(player):
            rename = partial(self.member.seating.rename, player)
            self.app.push_screen(Ask(_("What is this player's name?"), rename, player.name))

    def action_remove(self) -> None:
        if (player := self.player) is None:
            return
        with self.app.toasting_errors():
            self.member.seating.check_removal(player)
            if self.room.owner_of(player) and not self.member.holds(player):
                question = _("Remove {name} from the table?", name=player.name)
            elif self.room.racing and self.room.seat_of(player) is not None:
                question = _("Take {name} out of this race for good?", name=player.name)
            else:
                self._remove(player)
                return
            self.app.push_screen(Confirm(question, partial(self._remove, player)))

    def action_switch_bot(self, way: int = 1) -> None:
        if self.player:
            with self.app.toasting_errors():
                self.member.seating.switch_bot(self.player)

    def action_reorder(self, way: int) -> None:
        if player := self.player:
            with self.app.toasting_errors():
                self.member.seating.move(player, way)
                self.point_at(player)

    def _remove(self, player: Player) -> None:
        was_last = player == self.room.players[-1]
        self.member.seating.remove(player)
        if was_last:
            self.point_at(self.room.players[-1])
