"""A guest's settings before a game: their own, and the table's if they run its waiting room."""

from collections.abc import Iterator, Sequence

from textual.binding import Binding

from goose_tui.engine import PLAYERS, Rules, Variant
from goose_tui.i18n.messages import N_, Text, _, ngettext
from goose_tui.rooms import PATIENCES, Guest, Member
from goose_tui.ui.keys import CHOICE_KEYS, ROW_KEYS, RULES_KEY
from goose_tui.ui.screen import with_priority
from goose_tui.ui.setup.form import FormScreen
from goose_tui.ui.setup.rows import RESET_KEY, TableRows, phrases_row, viewing_rows
from goose_tui.ui.widgets.form import Row, heading

_LISTING: dict[bool, tuple[Text, Text]] = {
    False: (_("by code only"), _("Only those who know the code can join.")),
    True: (_("in the lobby"), _("Anyone on this server can see the table and join it.")),
}
_PATIENCE = _("When a player is away or idle this long, their dice throw themselves.")


class GuestSettingsScreen(FormScreen):
    """Every change applies at once, and the others in the waiting room see it."""

    INTRODUCTION = _("The opener chooses the rules before the race. The rest is yours alone.")
    BINDINGS = with_priority(
        Binding("enter,escape,s", "close", N_("Done"), id="close"),
        *ROW_KEYS,
        *CHOICE_KEYS,
        RESET_KEY,
        RULES_KEY,
    )

    def __init__(self, guest: Guest, member: Member | None, boards: Sequence[Variant]) -> None:
        super().__init__()
        self._guest = guest
        self._member = member
        self._table_rows = None
        if member and member.is_opener:
            self._table_rows = TableRows(self.app, member, lambda: boards, self.follow)

    def on_mount(self) -> None:
        if self._member:
            self.listen(self._member.room.listeners, self.follow)

    def describe_heading(self) -> Text:
        return _("Settings")

    def describe_table(self) -> tuple[Rules | None, int]:
        if self._member is None:
            return None, 0
        return self._member.room.setup.rules, max(PLAYERS[0], len(self._member.room.players))

    def has_stakes(self) -> bool:
        return self._member is not None and self._member.room.setup.stakes

    def describe_rows(self) -> Iterator[Row]:
        member, table_rows = self._member, self._table_rows
        if member and table_rows:
            waits: dict[int, tuple[Text, Text]] = {
                seconds: (ngettext("{count} second", "{count} seconds", seconds), _PATIENCE)
                for seconds in sorted({*PATIENCES, member.room.setup.patience})
            }
            yield from table_rows.rules()
            yield heading(_("Table"))
            yield table_rows.option("listed", _("Joining"), _LISTING)
            yield table_rows.option("patience", _("Wait for a player"), waits)
        yield from viewing_rows(self.app, bell=True)
        yield phrases_row(self._guest, self.follow)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "reset":
            return self._table_rows is not None
        return self._member is not None if action == "rules" else True

    def action_reset(self) -> None:
        if self._table_rows:
            self._table_rows.reset()
