"""A game in play. `shared_game.py` adds what a table with other keyboards has."""

from typing import ClassVar

from textual.binding import Binding
from textual.reactive import var

from goose_tui.engine import FACES, Dice, may_play_on
from goose_tui.i18n.messages import N_, Text, _, press_or_tap, series
from goose_tui.narration.evening import verdict
from goose_tui.narration.log import announced
from goose_tui.narration.seats import SPEED_NAMES, waiting_for_rematch
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import Viewer
from goose_tui.rooms import Member
from goose_tui.table import Beat
from goose_tui.ui.game.captions import Prompt
from goose_tui.ui.game.watch import WATCHING_KEYS, Phase, WatchScreen
from goose_tui.ui.screen import with_priority


class GameScreen(WatchScreen):
    """Adds playing. An action asks the room for a change, and the screen follows the room."""

    INTRODUCTION = press_or_tap(
        _(
            "Press space to throw, and watch. The first pawn home wins. Step back with the arrow "
            "keys to see which rule did what: looking back never changes the game."
        ),
        _(
            "Tap Throw, and watch. The first pawn home wins. Step back with the arrows to see "
            "which rule did what: looking back never changes the game."
        ),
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
        Binding("p", "stop", N_("Stop"), tooltip=N_("Stop playing on"), id="stop"),
        *WATCHING_KEYS,
        Binding("s", "app.settings", N_("Settings"), id="settings"),
        Binding(
            "n", "rematch", N_("Rematch"), tooltip=N_("Play the same table again"), id="rematch"
        ),
        Binding("n", "new_game", N_("New"), tooltip=N_("New game"), id="new-game"),
        Binding("p", "play_on", N_("Play on"), tooltip=N_("Play on for places"), id="play-on"),
    )

    LISTED_FIRST: ClassVar[tuple[str, ...]] = ("throw", "stop")

    dice_so_far: var[Dice] = var((), init=False)
    may_play_on = var(False, bindings=True, init=False)
    is_playing_on = var(False, bindings=True, init=False)
    is_watcher = var(False, bindings=True, init=False)

    def __init__(self, member: Member) -> None:
        assert member.room.table
        super().__init__(Viewer.of(member.room.table, self.app.settings.speed))
        self.member = member
        self.set_reactive(GameScreen.is_watcher, member.owner is None)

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
            self.notes = tuple(filter(None, self.describe_company()))
            self.is_watcher = self.member.owner is None
            self.save_error = room.save_error
            self.viewer = self.viewer.following(room.table)

    def describe_company(self) -> list[Text]:
        """Lines for the roster about those who are at the table, but not in the game."""
        return [waiting_for_rematch(self.member.room)]

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        super().watch_viewer(old, viewer)
        moment = viewer.moment
        if moment.timeline is not old.moment.timeline:
            self.dice_so_far = ()
        has_seen_win = moment.ended or moment.index == moment.timeline.last
        self.may_play_on = has_seen_win and may_play_on(moment.game.state)
        self.is_playing_on = moment.game.state.is_playing_on
        self.caption = tuple(filter(None, self.describe_table()))
        self.gist = _("NOT SAVED") if self.save_error else self.member.room.code
        self.prompt = self.describe_prompt(moment)
        self._show_typed_dice()
        self.pace_bots()

    def watch_dice_so_far(self) -> None:
        self._show_typed_dice()

    def pace_bots(self) -> None:
        """Bots wait for this viewer while a move plays, and while they look at anything else."""
        moment, speed = self.viewer.moment, self.viewer.speed
        ready = moment.at_rest and self.is_active and speed != "manual"
        self.member.ready(moment.timeline, self.viewer.rest if ready else None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        plays = not self.is_watcher
        match action:
            case "throw":
                return plays and self.phase is Phase.RACE
            case "skip":
                return self.phase is Phase.REVIEW or (self.is_watcher and self.phase is Phase.RACE)
            case "type_die" | "take_back_die" | "undo":
                return self.moment.setup.own_dice
            case "new_game":
                return self.phase is Phase.RACE and not self.member.room.shared
            case "rematch":
                return plays and self.phase is not Phase.RACE
            case "play_on":
                return plays and self.may_play_on
            case "stop":
                return plays and self.is_playing_on
        return super().check_action(action, parameters)

    def action_skip(self) -> None:
        if self.moment.looking_back:
            self.viewer = self.viewer.to_present()
        elif self.moment.playing:
            self.viewer = self.viewer.skip()

    def action_throw(self) -> None:
        if self.moment.looking_back or self.moment.playing:
            self.action_skip()
        else:
            self.throw()

    def throw(self) -> bool:
        return self.member.throw(self.moment.timeline)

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
            with self.app.toasting_errors():
                self.member.undo()

    def action_rematch(self) -> None:
        if not self.member.room.racing:  # or another player was quicker
            with self.app.toasting_errors():
                self.rematch()

    def rematch(self) -> None:
        self.member.rematch()

    async def action_new_game(self) -> None:
        await self.app.run_action("new_game")

    def action_play_on(self) -> None:
        if not self.member.room.racing:  # or another player was quicker
            self.viewer = self.viewer.to_present()
            with self.app.toasting_errors():
                self.member.play_on()

    def action_stop(self) -> None:
        from goose_tui.ui.dialogs.questions import Confirm  # noqa: PLC0415 (for a quick start)

        question = _("Stop here? Those who are not home get no place.")
        self.app.push_screen(Confirm(question, self.member.stop))

    def _show_typed_dice(self) -> None:
        waiting = self.moment.setup.own_dice and self.moment.at_rest and self.member.my_turn
        self.typed = self.dice_so_far if waiting else None

    def describe_table(self) -> list[Text]:
        """The banner's facts, the most important first."""
        trouble = _("NOT SAVED") if self.save_error else ""
        return [trouble, self.moment.setup.rules.variant.name, SPEED_NAMES[self.viewer.speed]]

    def describe_prompt(self, moment: Moment) -> Prompt:
        names, state, manual = moment.setup.names, moment.game.state, self.viewer.speed == "manual"
        if moment.looking_back:
            return Prompt(
                press_or_tap(_("Looking back · esc returns"), _("Looking back · tap Now")),
                "notice",
            )
        if moment.index + moment.beat.remaining < moment.timeline.last:
            return Prompt(_latest_news(moment.timeline.beats[-1]), "news")
        if moment.playing and manual:
            return Prompt(press_or_tap(_("space: next effect"), _("Tap Next")))
        if moment.playing:
            seat = moment.beat.step.seat
            throws = _("{name} throws", name=names[seat])
            words = throws if moment.tumbling else announced(moment.beat)
            return Prompt(words, look=moment.setup.looks[seat], short=names[seat])
        if state.turn is None:
            result = verdict(moment.setup, state) if state.racing else _("Everyone is home")
            return Prompt(
                series(
                    " · ", [result, "" if self.is_watcher else press_or_tap(_("n plays again"), "")]
                ),
                "notice",
            )
        name, look = names[state.turn], moment.setup.looks[state.turn]
        if self.member.my_turn and moment.setup.own_dice:
            return Prompt(_("{name}, your turn: type your dice", name=name), look=look)
        if self.member.my_turn:
            return Prompt(
                press_or_tap(
                    _("{name}, your turn: press space", name=name),
                    _("{name}, your turn: tap Throw", name=name),
                ),
                look=look,
            )
        if not self.member.bot_is_next:
            return Prompt(_("Waiting for {name}", name=name))
        if manual and not self.is_watcher:
            return Prompt(
                press_or_tap(
                    _("space: {name} throws next", name=name),
                    _("Tap Next: {name} throws", name=name),
                )
            )
        return Prompt(_("{name} throws next", name=name))


def _latest_news(beat: Beat) -> Text:
    if beat.throw is None:
        return press_or_tap(_("The table has changed · end catches up"), _("The table has changed"))
    name = beat.setup.names[beat.throw.seat]
    return press_or_tap(_("{name} threw · end catches up", name=name), _("{name} threw", name=name))
