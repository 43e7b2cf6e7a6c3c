"""A game in play, at one keyboard or at a shared table."""

from dataclasses import replace
from time import monotonic

from textual.binding import Binding
from textual.reactive import var

from goose_tui.engine import FACES, Dice
from goose_tui.lobby import Member
from goose_tui.narration.log import announced
from goose_tui.narration.seats import SPEED_NAMES
from goose_tui.narration.summary import verdict
from goose_tui.table import PACES, Moment, Timeline, Viewer
from goose_tui.ui.optimisations import LOAD, stride_at
from goose_tui.ui.screens.base import with_priority
from goose_tui.ui.screens.watch import WATCHING_KEYS, Phase, WatchScreen
from goose_tui.ui.widgets.captions import Prompt
from goose_tui.wording import N_, Text, _, series

KEY_REPEAT = 0.3
"""Over a link, presses pile up and arrive together. Those this soon after a throw make no other."""
CLAIM_KEY = Binding(
    "w", "claim", N_("My seat"), tooltip=N_("Claim a seat by its rejoin word"), id="claim"
)


class GameScreen(WatchScreen):
    """Adds playing. An action asks the room for a change, and the screen follows the room."""

    INTRODUCTION = _(
        "Press space to throw, and watch. The first pawn home wins. Step back with the arrow keys "
        "to see which rule did what: looking back never changes the game."
    )
    BINDINGS = with_priority(
        Binding(
            "space,enter",
            "throw",
            N_("Throw"),
            tooltip=N_("Throw, or skip to the end of a move"),
            id="throw",
        ),
        Binding("space,enter", "skip", N_("Skip to the end of a move"), show=False, id="skip"),
        *(
            Binding(str(n), f"type_die({n})", N_("Type a die"), show=False, id=f"die-{n}")
            for n in FACES
        ),
        Binding("backspace", "take_back_die", N_("Take back a die"), show=False, id="take-back"),
        Binding("u", "undo", N_("Undo"), tooltip=N_("Take back the last throw"), id="undo"),
        *WATCHING_KEYS,
        Binding("s", "app.settings", N_("Settings"), id="settings"),
        Binding(
            "n", "rematch", N_("Rematch"), tooltip=N_("Play the same table again"), id="rematch"
        ),
        Binding("n", "new_game", N_("New"), tooltip=N_("New game"), id="new-game"),
        Binding("n", "leave", N_("Leave"), tooltip=N_("Leave for the lobby"), id="leave"),
        CLAIM_KEY,
    )

    dice_so_far: var[Dice] = var((), init=False)
    called_at: var[Timeline | None] = var(None, init=False)
    """The game as it stood when the turn came to this keyboard, at a shared table."""
    is_watcher = var(False, bindings=True, init=False)

    def __init__(self, member: Member) -> None:
        assert member.room.table
        super().__init__(Viewer.of(member.room.table, self.app.settings.speed))
        self.member = member
        self.set_reactive(GameScreen.is_watcher, member.owner is None)
        self._deaf_until = 0.0

    def introduction(self) -> Text:
        if self.is_watcher:
            return _("Step back with the arrow keys to see which rule did what.")
        return self.INTRODUCTION

    def on_mount(self) -> None:
        self.listen(self.member.room.listeners, self.follow_room)
        self.follow_room()

    def on_screen_suspend(self) -> None:
        self.pace_bots()

    def on_screen_resume(self) -> None:
        self.pace_bots()

    def follow_room(self) -> None:
        room = self.member.room
        if room.table:
            self.presences = self.member.presences
            self.is_watcher = self.member.owner is None
            self.save_trouble = room.save_trouble
            self.viewer = self.viewer.following(room.table)

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        super().watch_viewer(old, viewer)
        moment, my_turn = viewer.moment, self.member.my_turn
        if moment.timeline is not old.moment.timeline:
            self.dice_so_far = ()
        self.caption = self._caption()
        self.gist = self._gist()
        self.prompt = self._prompt(moment)
        self._show_typed_dice()
        if self.member.room.shared and my_turn and not moment.playing:
            self.called_at = moment.timeline
        self.pace_bots()

    def watch_dice_so_far(self) -> None:
        self._show_typed_dice()

    def watch_called_at(self) -> None:
        if self.app.settings.bell:
            self.app.bell()

    def tick(self) -> None:
        stride = stride_at(LOAD.share) if self.member.room.shared else 1
        self.viewer = replace(self.viewer.tick(), stride=stride)

    def pace_bots(self) -> None:
        """Bots wait for this viewer while a move plays, and while they look at anything else."""
        moment, speed = self.viewer.moment, self.viewer.speed
        ready = moment.at_rest and self.is_active and speed != "manual"
        self.member.ready(moment.timeline, PACES[speed].turn if ready else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        plays, shared = not self.is_watcher, self.member.room.shared
        match action:
            case "throw":
                return plays and self.phase is Phase.RACE
            case "skip":
                return self.phase is Phase.REVIEW or (self.is_watcher and self.phase is Phase.RACE)
            case "type_die" | "take_back_die" | "undo":
                return self.moment.setup.own_dice
            case "new_game":
                return self.phase is Phase.RACE and not shared
            case "leave":
                return shared and (self.is_watcher or self.phase is Phase.RACE)
            case "rematch":
                return plays and self.phase is not Phase.RACE
            case "claim":
                return self.is_watcher
        return super().check_action(action, parameters)

    def action_skip(self) -> None:
        if self.moment.looking_back:
            self.viewer = self.viewer.to_present()
        elif self.moment.playing:
            self.viewer = self.viewer.skip()

    def action_throw(self) -> None:
        if self.moment.looking_back or self.moment.playing:
            self.action_skip()
        elif monotonic() >= self._deaf_until:
            thrown = self.member.throw(self.moment.timeline)
            if thrown and self.member.room.shared:
                self._deaf_until = monotonic() + KEY_REPEAT

    def action_type_die(self, face: int) -> None:
        """A real die has been thrown, so it counts whatever the screen was in the middle of."""
        self.member.hurry_bots()
        self.follow_room()
        self.action_look_at(self.moment.timeline.last)
        if self.member.my_turn:
            self.dice_so_far += (face,)
            if len(self.dice_so_far) == self.moment.setup.rules.variant.dice:
                self.member.throw(self.moment.timeline, self.dice_so_far)

    def action_take_back_die(self) -> None:
        self.dice_so_far = self.dice_so_far[:-1]

    def action_undo(self) -> None:
        if self.moment.looking_back:
            self.viewer = self.viewer.to_present()
        else:
            self.member.undo()

    def action_rematch(self) -> None:
        if not self.member.room.racing:  # or another player was quicker
            with self.app.telling_errors():
                self.member.rematch()

    async def action_new_game(self) -> None:
        await self.app.run_action("new_game")

    async def action_leave(self) -> None:
        await self.app.run_action("leave")

    async def action_claim(self) -> None:
        await self.app.run_action("claim")

    def _show_typed_dice(self) -> None:
        waiting = self.moment.setup.own_dice and self.moment.at_rest and self.member.my_turn
        self.typed = self.dice_so_far if waiting else None

    def _gist(self) -> Text:
        if self.save_trouble:
            return _("NOT SAVED")
        return self.member.room.code if self.member.room.shared else ""

    def _caption(self) -> tuple[Text, ...]:
        member, parts = self.member, list[Text]()
        if self.save_trouble:
            parts.append(_("NOT SAVED"))
        if member.room.shared:
            parts.append(_("Table {code}", code=member.room.code))
        if member.owner and member.word and not member.owner.key:
            parts.append(_("rejoin word {word}", word=member.word))
        if member.owner is None:
            parts.append(_("watching"))
        board = self.moment.setup.rules.variant.name
        return *parts, board, SPEED_NAMES[self.viewer.speed]

    def _prompt(self, moment: Moment) -> Prompt:
        names, state, manual = moment.setup.names, moment.game.state, self.viewer.speed == "manual"
        if moment.looking_back and self.member.room.shared and self.member.my_turn:
            return Prompt(_("Your turn · esc returns"), "notice")
        if moment.looking_back:
            return Prompt(_("Looking back · esc returns"), "notice")
        if moment.index + moment.beat.remaining < moment.timeline.last:
            name = names[moment.game.throws[-1].seat]
            return Prompt(_("{name} threw · end catches up", name=name), "news")
        if moment.playing and manual:
            return Prompt(_("space: next effect"))
        if moment.playing:
            seat = moment.beat.step.seat
            throws = _("{name} throws", name=names[seat])
            words = throws if moment.tumbling else announced(moment.setup, moment.beat)
            return Prompt(words, piece=moment.setup.pieces[seat])
        if state.turn is None:
            result = verdict(moment.setup, state)
            return Prompt(
                series(" · ", [result, "" if self.is_watcher else _("n plays again")]), "notice"
            )
        name, piece = names[state.turn], moment.setup.pieces[state.turn]
        if self.member.my_turn and moment.setup.own_dice:
            return Prompt(_("{name}, your turn: type your dice", name=name), piece=piece)
        if self.member.my_turn:
            return Prompt(_("{name}, your turn: press space", name=name), piece=piece)
        if not self.member.bot_is_next:
            return Prompt(_("Waiting for {name}", name=name))
        if manual and not self.is_watcher:
            return Prompt(_("space: {name} throws next", name=name))
        return Prompt(_("{name} throws next", name=name))
