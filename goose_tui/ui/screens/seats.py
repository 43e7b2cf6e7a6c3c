"""A form that edits a room's seats: the local settings and the waiting room are both one."""

from functools import partial

from textual.binding import Binding

from goose_tui.engine import Rules
from goose_tui.lobby import Chair, Member
from goose_tui.table import free_name
from goose_tui.ui.screens.dialogs import Ask, Confirm
from goose_tui.ui.screens.form import FormScreen
from goose_tui.wording import N_, _

SEAT_KEYS = [
    Binding("a", "add_player", N_("Add"), tooltip=N_("Add a player at this keyboard"), id="add"),
    Binding("e,f2", "rename", N_("Rename this player"), show=False, id="rename"),
    Binding("x,delete", "remove", N_("Remove this player"), show=False, id="remove"),
]


def seat_key(name: str) -> str:
    """The key of a player's row, so that the cursor stays with them as the seats change."""
    return f"seat {name}"


class SeatsScreen(FormScreen):
    """Every change goes through the member, and the rows follow the room."""

    def __init__(self, member: Member) -> None:
        super().__init__()
        self.member = member
        self.room = member.room

    @property
    def chair(self) -> Chair | None:
        """The seat under the cursor."""
        key = self.form.row.key if self.form.row else None
        return next((chair for chair in self.room.chairs if seat_key(chair.name) == key), None)

    def on_mount(self) -> None:
        self.listen(self.room.listeners, self.follow)

    def describe_table(self) -> tuple[Rules, int]:
        return self.room.arrangement.rules, len(self.room.chairs)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("rename", "remove", "switch_bot", "reorder"):
            return self.chair is not None
        return True

    def action_add_player(self) -> None:
        def add(name: str) -> None:
            self.member.add_player(name)
            self.form.next_key = seat_key(self.room.chairs[-1].name)

        with self.app.telling_errors():
            self.member.check_spare_seat()
            name = free_name(self.room.arrangement.names)
            self.app.push_screen(Ask(_("What is this player's name?"), add, name))

    def action_rename(self) -> None:
        if (chair := self.chair) and self.member.may_rename(chair):
            rename = partial(self.member.rename, chair)
            self.app.push_screen(Ask(_("What is this player's name?"), rename, chair.name))

    def action_remove(self) -> None:
        if (chair := self.chair) is None:
            return
        if self.member.is_opener and chair.owner and not self.member.holds(chair):
            question = _("Remove {name} from the table?", name=chair.name)
            self.app.push_screen(Confirm(question, partial(self._remove, chair)))
        else:
            with self.app.telling_errors():
                self._remove(chair)

    def _remove(self, chair: Chair) -> None:
        was_last = chair == self.room.chairs[-1]
        self.member.remove(chair)
        if was_last:
            self.form.next_key = seat_key(self.room.chairs[-1].name)
