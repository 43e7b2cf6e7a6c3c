"""A guest's settings: their own always, and the table's while they run its waiting room."""

from collections.abc import Iterator
from functools import partial

from goose_tui.engine import Rules
from goose_tui.ssh.rooms.doings import PATIENCES, Doings
from goose_tui.ssh.screens.base import GuestScreen
from goose_tui.storage.variants import Entry
from goose_tui.ui.keys import ROW_KEYS, key
from goose_tui.ui.screens.rows import RuleRows, viewing_rows
from goose_tui.ui.widgets.form import Row, heading, turned

_LISTING = {
    False: ("by code only", "Only those who know the code can join."),
    True: ("in the lobby", "Anyone on this server can see the table and join it."),
}


class GuestSettingsScreen(GuestScreen):
    """Every change applies at once, and the others in the waiting room see it."""

    INTRODUCTION = "The opener chooses the rules before the race. The rest is yours alone."
    BINDINGS = [
        key("enter,escape,s", "done", "Done", "Done"),
        *ROW_KEYS,
        key("d", "reset", "Reset the conventions to the variant's own"),
        key("r", "rules", "The rule sheet of this table", "Rules"),
    ]

    def __init__(self, doings: Doings | None) -> None:
        super().__init__()
        self._doings = doings
        self._rules: RuleRows | None = None
        if doings and doings.is_opener and not doings.room.table:
            rules, boards = doings.room.arrangement.rules, self.visit.house.hall.boards
            entry = next(
                (b for b in boards if b.variant == rules.variant), Entry("", rules.variant)
            )
            self._rules = RuleRows(entry, rules, lambda: boards, self._apply_rules)

    def heading(self) -> str:
        return "Settings"

    def table(self) -> tuple[Rules, int] | None:
        room = self._doings.room if self._doings else None
        return (room.arrangement.rules, max(2, len(room.chairs))) if room else None

    def rows(self) -> Iterator[Row]:
        doings = self._doings
        if doings and self._rules:
            table = doings.room.arrangement
            yield from self._rules
            yield heading("Table")
            yield Row(
                "listed",
                "Joining",
                *_LISTING[table.listed],
                partial(self._turn, "listed", (False, True)),
            )
            meaning = "When a player is away or idle this long, their dice throw themselves."
            turn = partial(self._turn, "patience", PATIENCES)
            yield Row("patience", "Wait for a player", f"{table.patience} seconds", meaning, turn)
        yield from viewing_rows(self.app, self.show, bell=True)
        if doings and doings.is_opener and doings.room.table and not doings.room.racing:
            meaning = "Go back to the waiting room, to change the rules or seat those who watched."
            yield heading("Table")
            yield Row(
                "reopen",
                "Change the table",
                help=meaning,
                press=partial(self.visit.attempt, doings.reopen),
            )

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        return {"reset": bool(self._rules), "rules": bool(self._doings)}.get(action, True)

    def action_done(self) -> None:
        if self.is_active:
            self.app.pop_screen()

    def action_reset(self) -> None:
        if self._rules:
            self._rules.reset()

    def _apply_rules(self) -> None:
        if self._doings and self._rules:
            self.visit.attempt(partial(self._doings.choose, self._rules.rules))
            self._rules.rules = self._doings.room.arrangement.rules
        self.show()

    def _turn(self, option: str, choices: tuple[int, ...], way: int) -> None:
        if doings := self._doings:
            value = turned(choices, getattr(doings.room.arrangement, option), way)
            self.visit.attempt(lambda: doings.choose(None, **{option: value}))
        self.show()
