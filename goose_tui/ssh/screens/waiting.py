"""The waiting room."""

from collections.abc import Iterator
from functools import partial

from goose_tui.engine import Rules
from goose_tui.narration.conventions import wording
from goose_tui.ssh.rooms.doings import Doings
from goose_tui.ssh.screens.base import GuestScreen
from goose_tui.storage.shared_tables import Chair
from goose_tui.text import listed
from goose_tui.ui.keys import ROW_KEYS, key
from goose_tui.ui.screens.dialogs import Ask, Confirm
from goose_tui.ui.widgets.form import Row, heading


class WaitingScreen(GuestScreen):
    """Who has sat down so far, and the rules that they will play by."""

    INTRODUCTION = "Friends join with the table's code. The opener presses enter to begin."
    BINDINGS = [
        key("enter", "begin", "Begin the game", "Begin"),
        *ROW_KEYS[:2],
        key("space", "press", "Use this row"),
        key("b", "add_bot", "Add a bot", "Bot"),
        key("a", "add_player", "Add another player at this keyboard", "Add"),
        key("e,f2", "rename", "Rename this player"),
        key("x,delete", "remove", "Remove this player"),
        key("r", "rules", "The rule sheet of this table", "Rules"),
        key("s", "app.settings", "Settings", "Settings"),
        key("l", "leave", "Give up your seat and go to the lobby", "Leave"),
    ]

    def __init__(self, doings: Doings) -> None:
        super().__init__()
        self._doings = doings
        self._room = doings.room

    def on_mount(self) -> None:
        self._room.listeners.add(self.post_stale)

    def on_unmount(self) -> None:
        self._room.listeners.remove(self.post_stale)

    def heading(self) -> str:
        opener = next((c.seat.name for c in self._room.chairs if c.owner == self._room.opener), "")
        cue = (
            "press enter to begin"
            if self._doings.is_opener
            else f"{opener or 'the opener'} will begin"
        )
        return f"Table {self._room.code} · {cue}"

    def notice(self) -> str:
        return f"Friends type: {self.visit.house.invitation(self._room.code)}"

    def table(self) -> tuple[Rules, int]:
        return self._room.arrangement.rules, len(self._room.chairs)

    def rows(self) -> Iterator[Row]:
        doings, rules = self._doings, self._room.arrangement.rules
        yield heading("Players" if doings.owner else "Players (full: you will watch)")
        for number, chair in enumerate(self._room.chairs):
            opener = "opener" if chair.owner and chair.owner == self._room.opener else ""
            remark = ", ".join(filter(None, (doings.remark(number), opener)))
            yield Row(
                f"seat {number}",
                chair.seat.name,
                remark,
                self._about(chair),
                press=self.action_rename,
            )
        if doings.is_opener:
            yield Row(
                "bot", "+ Add a bot", help="A bot throws by itself.", press=self.action_add_bot
            )
        meaning = "Several people at one keyboard can each have a seat."
        yield Row("add", "+ Add a player here", help=meaning, press=self.action_add_player)
        yield heading("Rules")
        choose = self.visit.action_settings if doings.is_opener else self.action_rules
        yield Row("variant", "Variant", rules.variant.name, rules.variant.about, press=choose)
        for name in rules.changes:
            yield Row(f"rule {name}", *wording(rules, name), press=choose, changed=True)
        if doings.word:
            yield heading("If you lose the link")
            meaning = f"This gets your seat back: {self.visit.house.way_back(doings)}"
            yield Row("word", "Rejoin word", doings.word, meaning)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("begin", "add_bot"):
            return self._doings.is_opener
        return self._chair is not None if action in ("rename", "remove") else True

    def action_begin(self) -> None:
        if not self._room.table:
            self.visit.attempt(self._doings.begin)

    def action_add_bot(self) -> None:
        self.visit.attempt(self._doings.add_bot)

    def action_add_player(self) -> None:
        self.app.push_screen(Ask("Who else is at your keyboard?", self._doings.add_player))

    def action_rename(self) -> None:
        if (chair := self._chair) and self._doings.may_rename(chair):
            rename = partial(self._doings.rename, chair)
            self.app.push_screen(Ask("What is this player's name?", rename, chair.seat.name))

    def action_remove(self) -> None:
        if chair := self._chair:
            remove = partial(self.visit.attempt, partial(self._doings.remove, chair))
            if self._doings.is_opener and chair.owner not in (None, self._doings.owner):
                self.app.push_screen(Confirm(f"Remove {chair.seat.name} from the table?", remove))
            else:
                remove()

    def action_leave(self) -> None:
        self.app.push_screen(Confirm("Give up your seat and go to the lobby?", self.visit.leave))

    @property
    def _chair(self) -> Chair | None:
        """The seat under the cursor."""
        chairs = {f"seat {number}": chair for number, chair in enumerate(self._room.chairs)}
        return chairs.get(self.form.row.key or "") if self.form.row else None

    def _about(self, chair: Chair) -> str:
        keys = ["e renames this player"] * self._doings.may_rename(chair)
        keys += ["x removes them"] * (self._doings.is_opener or chair.owner == self._doings.owner)
        return f"{listed(keys)}." if keys else ""
