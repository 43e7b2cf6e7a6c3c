"""A game at a table with other keyboards: the turn clock, the watchers and the talk."""

from dataclasses import replace
from functools import partial
from math import ceil
from time import monotonic

from textual.binding import Binding
from textual.geometry import Region
from textual.reactive import var

from goose_tui.i18n.messages import N_, Text, _, press_or_tap
from goose_tui.narration.seats import HAS_ASKED, asks_for_seat, watching
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import Viewer
from goose_tui.rooms import Call, Member, SeatTiming
from goose_tui.ui.board.widget import Board
from goose_tui.ui.dialogs.questions import Choose, begin_or_ask
from goose_tui.ui.game.bubble import SpeechBubble
from goose_tui.ui.game.captions import Prompt
from goose_tui.ui.game.screen import GameScreen
from goose_tui.ui.game.watch import Phase
from goose_tui.ui.keypad import Button
from goose_tui.ui.keys import CLAIM_KEY, COMPANY_KEYS, INVITE_KEY
from goose_tui.ui.optimisations import LOAD, stride_at
from goose_tui.ui.screen import with_priority
from goose_tui.ui.timer import ResettableTimer

KEY_REPEAT = 0.3
"""Over a link, presses pile up and arrive together. Those this soon after a throw make no other."""


class SharedGameScreen(GameScreen):
    """A watcher has the same screen, with other keys."""

    BINDINGS = [
        *GameScreen.BINDINGS,
        *with_priority(
            Binding("a", "ask", N_("Join in"), tooltip=N_("Ask the opener for a seat"), id="ask"),
            Binding(
                "a",
                "answer",
                N_("Answer"),
                tooltip=N_("Answer a watcher who asks for a seat"),
                id="answer",
            ),
            *COMPANY_KEYS,
            Binding("n", "leave", N_("Leave"), tooltip=N_("Leave for the lobby"), id="leave"),
            Binding("x", "leave_after", N_("Leave for the lobby"), show=False, id="leave-after"),
            Binding(
                "b",
                "take_over",
                N_("Take over"),
                tooltip=N_("Take your seat back from the bot"),
                id="take-over",
            ),
            CLAIM_KEY,
            INVITE_KEY,
        ),
    ]
    LISTED_FIRST = (
        "take-over",
        "throw",
        "ask",
        "stop",
        "back",
        "call",
        "settings",
        "leave",
        "claim",
        "rules",
    )

    called_at: var[object] = var(None, init=False)
    """The throw for which the turn last came to this keyboard."""
    must_answer = var(False, bindings=True, init=False)
    has_lent_seat = var(False, bindings=True, init=False)

    def __init__(self, member: Member) -> None:
        super().__init__(member)
        self._deaf_until = 0.0
        self._countdown = ResettableTimer(self, self.count_down)

    @property
    def is_shown(self) -> bool:
        return self.is_open and self.is_active and self.is_mounted

    def introduction(self) -> Text:
        if self.is_watcher:
            return press_or_tap(
                _("Step back with the arrow keys to see which rule did what."),
                _("Step back with the arrows to see which rule did what."),
            )
        return self.INTRODUCTION

    def on_unmount(self) -> None:
        self._countdown.set(None)

    def follow_room(self) -> None:
        self.must_answer = self.member.is_opener and bool(self.member.room.seat_requests)
        self.has_lent_seat = self.member.has_lent_seat
        super().follow_room()
        self.count_down()

    def count_down(self) -> None:
        """Show the seconds that are left of a turn, until the clock stops counting them."""
        seconds = self.member.room.clock.countdown
        self.prompt = self.describe_prompt(self.viewer.moment)
        self._countdown.set(seconds % 1 or 1 if seconds else None)

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        super().watch_viewer(old, viewer)
        if self.member.my_turn and not viewer.moment.playing:
            self.called_at = self.member.room.table, viewer.moment.game.throw_count

    def watch_called_at(self) -> None:
        if self.app.settings.bell:
            self.app.bell()

    def tick(self) -> None:
        self.viewer = replace(self.viewer.tick(), stride=stride_at(LOAD.share))

    def throw(self) -> bool:
        if thrown := monotonic() >= self._deaf_until and super().throw():
            self._deaf_until = monotonic() + KEY_REPEAT
        return thrown

    def rematch(self) -> None:
        self.member.check_rematch()
        begin_or_ask(self.app, self.member, self.member.rematch)

    def show_call(self, call: Call) -> None:
        """A bubble by the caller's pawn. A watcher's is in a corner of the board."""
        board, moment, others = self.query_one(Board), self.frame, []
        for bubble in self.query(SpeechBubble):
            if bubble.caller is call.guest:
                bubble.remove()
            else:
                others.append(bubble.place)
        look, at = None, Region(board.region.right, board.region.bottom, 0, 0)
        if call.seat is not None and call.seat in moment.state.on_board:
            look, at = (
                moment.setup.looks[call.seat],
                board.region_of(moment.state.squares[call.seat]),
            )
        self.mount(SpeechBubble(call, look, at, board.region, others))

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        match action:
            case "leave":
                return self.is_watcher or self.phase is Phase.RACE
            case "leave_after":  # when the usual key is the rematch's
                return not self.check_action("leave", ())
            case "take_over":
                return self.has_lent_seat
            case "claim" | "ask":
                return self.is_watcher
            case "answer":
                return self.must_answer
        return super().check_action(action, parameters)

    def main_button(self) -> Button | None:
        """What the large button of a touch screen does, where that is not its first key."""
        moment, member, is_manual = self.moment, self.member, self.viewer.speed == "manual"
        may_throw = self.check_action("throw", ())
        action, is_due = "throw" if may_throw else "skip", True
        if moment.looking_back:
            label = _("Now")
        elif self.has_lent_seat and self.phase is Phase.RACE and not member.my_turn:
            action, label = "take-over", _("Take over")
        elif is_manual and (moment.playing or (may_throw and member.bot_is_next)):
            label = _("Next")
        elif may_throw:
            label, is_due = _("Throw"), member.my_turn and not moment.playing
        else:
            return None
        return Button(action, self.app.translate(label), is_due)

    async def action_leave(self) -> None:
        await self.app.run_action("leave")

    async def action_leave_after(self) -> None:
        await self.action_leave()

    def action_take_over(self) -> None:
        seating = self.member.seating
        with self.app.toasting_errors():
            for player in [each for each in seating.own if each.bot]:
                seating.switch_bot(player)

    async def action_claim(self) -> None:
        await self.app.run_action("claim")

    def action_ask(self) -> None:
        offers = _seats_on_offer(self.member.seating.may_join_now)
        answers = [(words, partial(self._ask_for_seat, when)) for words, when in offers]
        self.app.push_screen(Choose(_("What would you like to ask the opener for?"), answers))

    def _ask_for_seat(self, when: SeatTiming) -> None:
        self.member.seating.ask_for_seat(when)
        self.app.clear_notifications()
        self.app.toast(HAS_ASKED)

    def action_answer(self) -> None:
        room = self.member.room
        if request := next(iter(room.seat_requests.items()), None):
            watcher, when = request
            self.app.clear_notifications()
            offers = [
                *_seats_on_offer(when is SeatTiming.NOW and room.can_be_joined),
                (_("No seat"), None),
            ]
            answers = [
                (words, partial(self.member.seating.answer, watcher, w)) for words, w in offers
            ]
            self.app.push_screen(Choose(asks_for_seat(room.watchers[watcher], when), answers))

    def describe_company(self) -> list[Text]:
        room = self.member.room
        first = list(room.seat_requests)[:1]
        asking = [_("{name} asks for a seat", name=room.watchers[guest]) for guest in first]
        return [*asking, watching(room), *super().describe_company()]

    def describe_table(self) -> list[Text]:
        member, (trouble, *rest) = self.member, super().describe_table()
        has_only_word = member.owner and not member.owner.key
        return [
            trouble,
            _("Table {code}", code=member.room.code),
            _("rejoin word {word}", word=member.word) if has_only_word else "",
            _("you asked for a seat") if member.is_asking else "",
            _("watching") if member.owner is None else "",
            _("a bot plays for you") if member.has_lent_seat else "",
            _("muted") if member.guest.is_muting else "",
            *rest,
        ]

    def describe_prompt(self, moment: Moment) -> Prompt:
        member, seconds = self.member, self.member.room.clock.countdown
        player = member.room.next_player
        if seconds is not None and player and (member.my_turn or moment.at_rest):
            left = max(1, ceil(seconds))
            if member.my_turn:
                return Prompt(
                    _("{name}, your turn: {seconds} s left", name=player.name, seconds=left),
                    "notice",
                )
            return Prompt(_("{name} has {seconds} s left", name=player.name, seconds=left), "news")
        if moment.looking_back and member.my_turn:
            return Prompt(
                press_or_tap(_("Your turn · esc returns"), _("Your turn · tap Now")), "notice"
            )
        return super().describe_prompt(moment)


def _seats_on_offer(now: bool) -> list[tuple[Text, SeatTiming]]:
    in_rematch = (_("A seat in the rematch"), SeatTiming.REMATCH)
    return [(_("A seat in this game"), SeatTiming.NOW), in_rematch] if now else [in_rematch]
