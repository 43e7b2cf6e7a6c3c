"""A saved game, watched again."""

from goose_tui.narration.summary import verdict
from goose_tui.table import Moment, Place, ReplayViewer, Table
from goose_tui.ui.keys import STEPPING_KEYS, key
from goose_tui.ui.scene import Prompt
from goose_tui.ui.screens.watch import WatchScreen


class ReplayScreen(WatchScreen):
    """The same stepping keys, with play and pause."""

    INTRODUCTION = "This is a replay: nothing that you press changes the saved game."
    BINDINGS = [
        key("space,enter", "throw", "Play or pause", "Play/pause"),
        *STEPPING_KEYS,
        key("b,backspace", "app.leave_replay", "Leave this replay", "Back"),
    ]

    def __init__(self, table: Table) -> None:
        self._player = ReplayViewer(table, self.app.settings.speed)
        super().__init__(Place(table), self._player)

    def prompt(self, moment: Moment) -> Prompt:
        if moment.at_rest:
            over = moment.state.over
            return Prompt(verdict(moment.setup, moment.state) if over else "Not finished", "cursor")
        if self.viewer.speed == "manual":
            return Prompt("Replay · space: next effect", "cursor")
        return Prompt("Paused · space plays" if moment.looking_back else "Replay", "cursor")

    def action_throw(self) -> None:
        self._player.play_or_pause()
        self.moved_cursor()
