"""The offer to go on with the last game, or with its evening."""

from goose_tui.storage.games import Summary
from goose_tui.ui.widgets.worded import Worded
from goose_tui.wording import listed, ngettext


class UnfinishedGame(Worded):
    """Hidden until there is a game to offer. A click does what its key does."""

    def offer(self, game: Summary) -> None:
        words = ngettext(
            "Press c to carry on with your last game: {names}, {board}, {count} throw",
            "Press c to carry on with your last game: {names}, {board}, {count} throws",
            game.throws,
            names=listed(game.names, most=3),
            board=game.variant,
        )
        if game.finished:
            words = ngettext(
                "Press c to carry on with your evening: {names}, {count} game so far",
                "Press c to carry on with your evening: {names}, {count} games so far",
                game.number,
                names=listed(game.names, most=3),
            )
        self.words = words
        self.display = True

    async def on_click(self) -> None:
        await self.run_action("screen.carry_on")
