"""The small widgets of the title screen."""

from functools import lru_cache

from textual.content import Content
from textual.reactive import reactive

from goose_tui.art.palette import PAINTS, RGB, WHITE
from goose_tui.engine import PLAYERS, Player
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import _, listed, ngettext, pgettext, series
from goose_tui.rooms import Member
from goose_tui.storage.games import Summary
from goose_tui.terminal.cells import clip
from goose_tui.ui.setup.seat_editor import SeatActions
from goose_tui.ui.widgets.base import GooseWidget, PixelView, TranslatedLabel
from goose_tui.ui.widgets.chooser import Chooser, Cursor, pixel_style
from goose_tui.ui.widgets.pawn_row import PawnItem, PawnRow, pawn_items
from goose_tui.ui.widgets.runs import Run, Runs, centred

_ADDERS = (("plus", pgettext("one to add", "Player")), ("robot", pgettext("one to add", "Bot")))
_GREEN = PAINTS["green"]


class UnfinishedGame(TranslatedLabel):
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
                names=listed(game.next_names or game.names, most=3),
            )
        self.words = words
        self.display = True

    async def on_click(self) -> None:
        await self.run_action("screen.carry_on")


class NameInvitation(TranslatedLabel):
    """Hidden unless there is someone to invite. A click does what its key does."""

    def invite(self, player: Player | None) -> None:
        self.display = player is not None
        if player:
            self.words = _("Hello, {name}! Press n to give your name.", name=player.name)

    async def on_click(self) -> None:
        await self.run_action("screen.give_name")


class LanguagePlate(GooseWidget):
    """Shows the key that changes the language, and does the same when it is clicked."""

    def render(self) -> Content:
        name = LANGUAGES[self.app.translate.language].name
        return Content.assemble((" z ", "bold $accent"), f"{name} ▾ ")

    async def on_click(self) -> None:
        await self.run_action("app.language")


class NewBoardPlate(GooseWidget):
    """The same for the key that opens the workshop. It says if drafts are waiting there."""

    drafts = reactive(0, layout=True)

    def render(self) -> Content:
        waiting = ngettext("{count} draft", "{count} drafts", self.drafts) if self.drafts else ""
        words = self.app.translate(series(" · ", [_("New board"), waiting]))
        return Content.assemble((" w ", "bold $accent"), f"{words} ")

    async def on_click(self) -> None:
        await self.run_action("app.new_board")


class BeginButton(PixelView):
    """Says which key begins the game, and does the same when it is clicked."""

    def draw(self) -> None:
        if self.size:
            words = self.app.translate(_("press enter to begin"))
            self.lines = button(words, *self.size, self.app.palette)

    async def on_click(self) -> None:
        await self.run_action("screen.play")


@lru_cache(maxsize=16)
def button(words: str, width: int, height: int, palette: str | None) -> list[Runs]:
    """Three lines with a point on the right, or one where there is no room or no palette."""
    style = pixel_style(WHITE, _GREEN, palette) if palette else "$notice"
    face = centred((Run(clip(f"▸ {words}", width), style),), width, style)
    if palette is None or height < 3:
        return [()] * ((height - 1) // 2) + [face]
    edge, body = RGB[palette][_GREEN], Run(" " * (width - 3), style)
    top, bottom = ((Run(half, edge), body, Run(half, edge)) for half in "▄▀")
    return [top, face, bottom]


class PlayerRow(PawnRow, SeatActions):
    """The players' pawns, and after them the places that add a person and a bot."""

    def __init__(self, member: Member) -> None:
        super().__init__()
        self.member, self.room = member, member.room

    @property
    def place(self) -> int:
        return self.cursor.at or 0

    @property
    def player(self) -> Player | None:
        return self.room.players[self.place] if self.place < len(self.room.players) else None

    def point_at(self, player: Player) -> None:
        self.cursor = Cursor(self.room.players.index(player))

    def show_players(self) -> None:
        setup = self.room.setup
        items = list(pawn_items(setup.players, self.app.translate, counting_of=setup.counting_of))
        for picture, words in _ADDERS if len(items) < PLAYERS[-1] else ():
            label = self.app.translate(words)
            items.append(PawnItem((f"+ {label}", label), prop=picture))
        self.pawns = tuple(items)
        self.cursor = self.cursor._replace(at=min(self.place, len(items) - 1))

    def press(self) -> None:
        if self.player:
            self.choose_pawn()
        elif self.place == len(self.room.players):
            self.add_player()
        else:
            self.add_bot()
            self.point_at(self.room.players[-1])

    def on_chooser_clicked(self, event: Chooser.Clicked) -> None:
        if self.screen.is_active:
            self.cursor = Cursor(event.number)
            self.press()
