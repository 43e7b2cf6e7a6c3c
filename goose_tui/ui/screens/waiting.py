"""The waiting room of a shared table."""

from collections.abc import Iterator

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Vertical
from textual.content import Content
from textual.reactive import var
from textual.widgets import Static

from goose_tui.lobby import Chair, Directions, Member
from goose_tui.narration.conventions import describe
from goose_tui.narration.seats import REMARKS, who_will_begin
from goose_tui.table import Piece
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.game import CLAIM_KEY
from goose_tui.ui.screens.keys import (
    ROW_KEYS,
    RULES_KEY,
    SEAT_KEYS,
)
from goose_tui.ui.screens.seats_form import SeatsForm, seat_key
from goose_tui.ui.widgets.choosers import FEW, Parade
from goose_tui.ui.widgets.form import Row, heading
from goose_tui.ui.widgets.landscape import Landscape
from goose_tui.ui.widgets.preview import Preview
from goose_tui.wording import N_, Text, _, sentences, series


class WaitingScreen(SeatsForm):
    """Who has sat down so far, and the rules that they will play by."""

    INTRODUCTION = _("Friends join with the table's code. The opener presses enter to begin.")
    BINDINGS = with_priority(
        Binding("enter", "begin", N_("Begin"), tooltip=N_("Begin the game"), id="begin"),
        *ROW_KEYS,
        Binding("b", "add_bot", N_("Bot"), tooltip=N_("Add a bot"), id="add-bot"),
        *SEAT_KEYS,
        RULES_KEY,
        Binding("s", "app.settings", N_("Settings"), id="settings"),
        Binding("l", "app.leave", N_("Leave"), tooltip=N_("Leave for the lobby"), id="leave"),
        CLAIM_KEY,
    )

    notice: var[Text] = var("", init=False)
    is_opener = var(False, bindings=True)
    is_watcher = var(False, bindings=True)
    may_claim = var(False, bindings=True)

    def __init__(self, member: Member, directions: Directions) -> None:
        super().__init__(member)
        self._directions = directions

    def compose_top(self) -> ComposeResult:
        yield Landscape(_("Table {code}", code=self.room.code))
        yield Static(id="notice", markup=False)

    def compose_side(self) -> ComposeResult:
        with Vertical(id="beside"):
            yield Parade()
            yield Preview()

    def on_mount(self) -> None:
        if mine := next(filter(self.member.holds, self.room.chairs), None):
            self.point_at(mine)

    def top_line(self, heading: Text) -> Content:
        return Content.styled(self.app.translate(heading), "bold $accent")

    def watch_notice(self, notice: Text) -> None:
        self.query_one("#notice", Static).update(self.app.translate(notice))

    def follow(self) -> None:
        self.set_class(len(self.room.chairs) > FEW, "-crowded")
        self.is_opener = self.member.is_opener
        self.is_watcher = self.member.owner is None
        self.may_claim = self.member.may_claim
        self.save_trouble = self.room.save_trouble
        invitation = _("Friends type: {line}", line=self._directions.invitation(self.room.code))
        self.notice = series("\n", [invitation, self.save_trouble or ""])
        super().follow()

    def describe_heading(self) -> Text:
        cue = _("press enter to begin") if self.is_opener else who_will_begin(self.room)
        return series(" · ", [_("Table {code}", code=self.room.code), cue])

    def describe_rows(self) -> Iterator[Row]:
        member, rules = self.member, self.room.arrangement.rules
        yield heading(_("Players") if member.owner else _("Players (full: you will watch)"))
        yield from map(self._seat_row, self.room.chairs, self.room.arrangement.setup.pieces)
        if self.is_opener:
            meaning = _("A bot throws by itself.")
            yield Row("bot", _("+ Add a bot"), help=meaning, press=self.action_add_bot)
        if member.owner:
            meaning = _("Several people at one keyboard can each have a seat.")
            yield Row("add", _("+ Add a player here"), help=meaning, press=self.action_add_player)
        yield heading(_("Rules"))
        choose = self._open_settings if self.is_opener else self.action_rules
        yield Row("variant", _("Variant"), rules.variant.name, rules.variant.about, press=choose)
        for key in rules.changes:
            yield Row(f"rule {key}", *describe(rules, key), press=choose, changed=True)
        if member.word:
            way_back = self._directions.way_back(self.room.code, member.word)
            yield heading(_("If you lose the link"))
            meaning = _("This gets your seat back: {line}", line=way_back)
            yield Row("word", _("Rejoin word"), member.word, meaning)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("begin", "add_bot"):
            return self.is_opener
        if action == "add_player":
            return not self.is_watcher
        if action == "claim":
            return self.may_claim
        return super().check_action(action, parameters)

    def action_begin(self) -> None:
        with self.app.telling_errors():
            self.member.begin()

    async def action_claim(self) -> None:
        await self.app.run_action("claim")

    def _open_settings(self) -> None:
        self.app.call_next(self.app.run_action, "settings")

    def _seat_row(self, chair: Chair, piece: Piece) -> Row:
        runs_it = chair.owner is not None and chair.owner == self.room.opener
        remark = series(
            ", ", [REMARKS[self.member.presence(chair)], _("opener") if runs_it else ""]
        )
        is_only_seat = list(filter(self.member.holds, self.room.chairs)) == [chair]
        keys = sentences(
            _("f chooses the pawn.") if self.member.may_rename(chair) else "",
            _("e renames this player.") if self.member.may_rename(chair) else "",
            _("x removes this player.")
            if self.member.may_remove(chair) and not is_only_seat
            else "",
        )
        key = seat_key(chair.name)
        return Row(key, chair.name, remark, keys, press=self.action_rename, piece=piece)
