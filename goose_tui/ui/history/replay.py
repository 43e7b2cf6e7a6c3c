"""A saved game, watched again."""

from textual.binding import Binding

from goose_tui.i18n.messages import N_, Words, _, press_or_tap
from goose_tui.narration.evening import verdict
from goose_tui.narration.seats import SPEED_NAMES
from goose_tui.playback.moment import Moment
from goose_tui.playback.viewer import ReplayViewer, Viewer
from goose_tui.rooms import Presence
from goose_tui.table import Table
from goose_tui.ui.game.prompts import Prompt
from goose_tui.ui.game.viewer_screen import ViewerScreen
from goose_tui.ui.keys import WATCHING_KEYS, with_priority


class ReplayScreen(ViewerScreen):
    """The same stepping keys, with play and pause."""

    INTRODUCTION = _("This is a replay: nothing that you press changes the saved game.")
    BINDINGS = with_priority(
        Binding("space,enter", "throw", N_("Play/pause"), tooltip=N_("Play or pause"), id="play"),
        *WATCHING_KEYS,
        Binding(
            "b,backspace",
            "app.leave_replay",
            N_("Back"),
            tooltip=N_("Leave this replay"),
            id="leave-replay",
        ),
    )

    def __init__(self, table: Table, viewer: Viewer | None = None) -> None:
        """`viewer` goes on from where another screen had got to."""
        super().__init__(viewer or ReplayViewer.of(table, self.app.settings.speed))
        self.table = table
        self.presences = tuple(map(Presence.of, table.setup.players))

    def watch_viewer(self, old: Viewer, viewer: Viewer) -> None:
        super().watch_viewer(old, viewer)
        moment = viewer.moment
        self.caption = moment.setup.rules.variant.name, SPEED_NAMES[viewer.speed]
        self.prompt = Prompt(self._status(moment), "notice")

    def action_throw(self) -> None:
        assert isinstance(self.viewer, ReplayViewer)
        self.viewer = self.viewer.play_or_pause()

    def _status(self, moment: Moment) -> Words:
        if moment.at_rest:
            return verdict(moment.setup, moment.state) if moment.state.over else _("Not finished")
        if self.viewer.speed == "manual":
            return press_or_tap(_("Replay · space: next effect"), _("Replay · tap Play/pause"))
        return (
            press_or_tap(_("Paused · space plays"), _("Paused"))
            if moment.looking_back
            else _("Replay")
        )
