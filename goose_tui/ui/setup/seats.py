"""A screen that edits a room's seats: the title, the settings and the waiting room."""

from functools import partial

from textual import on

from goose_tui.i18n.messages import _
from goose_tui.rooms import Chair, Member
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
    def chair(self) -> Chair | None:
        """The seat under the cursor."""
        raise NotImplementedError

    def point_at(self, chair: Chair) -> None:
        """Move the cursor to a seat as the room has it now."""
        raise NotImplementedError

    def follow(self) -> None:
        raise NotImplementedError

    def on_mount(self) -> None:
        self.listen(self.room.listeners, self.follow)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("rename", "choose_pawn"):
            return self.chair is not None and self.member.seating.may_rename(self.chair)
        if action == "remove":
            return self.chair is not None and self.member.seating.may_remove(self.chair)
        if action == "switch_bot":
            return self.chair is not None and self.member.seating.may_switch_bot(self.chair)
        if action == "reorder":
            return self.chair is not None and not self.room.shared
        return True

    @on(Chooser.Clicked, "PawnRow")
    def choose_clicked_pawn(self, event: Chooser.Clicked) -> None:
        if self.is_active and event.number < len(self.room.chairs):
            self.point_at(self.room.chairs[event.number])
            self.action_choose_pawn()

    def action_choose_pawn(self) -> None:
        def run(action: str | None) -> None:
            if action:
                self.call_later(self.run_action, action)

        if (chair := self.chair) and self.member.seating.may_rename(chair):
            self.app.push_screen(PawnDialog(self.member, chair), run)

    def action_add_player(self) -> None:
        def add(name: str) -> None:
            self.member.seating.add_player(name)
            self.point_at(self.room.chairs[-1])

        with self.app.toasting_errors():
            self.member.seating.check_spare_seat()
            name = self.member.seating.new_name(self.app.translate(PLAYER))
            self.app.push_screen(Ask(_("What is this player's name?"), add, name))

    def action_add_bot(self) -> None:
        with self.app.toasting_errors():
            self.member.seating.add_bot()

    def action_rename(self) -> None:
        if (chair := self.chair) and self.member.seating.may_rename(chair):
            rename = partial(self.member.seating.rename, chair)
            self.app.push_screen(Ask(_("What is this player's name?"), rename, chair.name))

    def action_remove(self) -> None:
        if (chair := self.chair) is None:
            return
        with self.app.toasting_errors():
            self.member.seating.check_removal(chair)
            if chair.owner and not self.member.holds(chair):
                question = _("Remove {name} from the table?", name=chair.name)
            elif self.room.racing and self.room.seat_of(chair) is not None:
                question = _("Take {name} out of this race for good?", name=chair.name)
            else:
                self._remove(chair)
                return
            self.app.push_screen(Confirm(question, partial(self._remove, chair)))

    def action_switch_bot(self, way: int = 1) -> None:
        if self.chair:
            with self.app.toasting_errors():
                self.member.seating.switch_bot(self.chair)

    def action_reorder(self, way: int) -> None:
        if chair := self.chair:
            with self.app.toasting_errors():
                self.member.seating.move(chair, way)
                self.point_at(chair)

    def _remove(self, chair: Chair) -> None:
        was_last = chair == self.room.chairs[-1]
        self.member.seating.remove(chair)
        if was_last:
            self.point_at(self.room.chairs[-1])
