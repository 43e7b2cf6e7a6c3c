"""How a guest chooses a game: a ready-made one, or one of the server's own boards."""

from collections.abc import Callable, Sequence

from textual import getters, on
from textual.app import ComposeResult
from textual.binding import Binding

from goose_tui.engine import Rules, Variant
from goose_tui.i18n.messages import N_, _
from goose_tui.terminal.widths import PaddingTranslator
from goose_tui.ui.dialogs.questions import Dialog
from goose_tui.ui.keys import under, with_priority
from goose_tui.ui.widgets.board_labels import board_labels
from goose_tui.ui.widgets.chooser import Chooser, Cursor
from goose_tui.ui.widgets.form import Row
from goose_tui.ui.widgets.game_caption import GameCaption
from goose_tui.ui.widgets.game_cards import GameCards, ready_made_game

GAME_KEY = Binding("g", "choose_game", N_("Game"), tooltip=N_("Choose the game"), id="game")


def game_row(
    rules: Rules,
    boards: Sequence[Variant],
    translate: PaddingTranslator,
    press: Callable[[], object],
) -> Row:
    """The row of a form that names the game."""
    if game := ready_made_game(rules):
        return Row("game", _("Game"), game.short_title, game.sentence, press=press)
    board = rules.variant
    label = board_labels(boards, translate).get(board, board.name)
    return Row("game", _("Game"), label, board.about, press=press)


class GameDialog(Dialog[None]):
    """All the games as cards. A click on one shows its caption, and a second chooses it."""

    BINDINGS = with_priority(
        Binding("enter,space", "choose", N_("Choose"), id="choose"),
        *under(
            N_("Move"),
            Binding("left,h,shift+tab", "move(-1)", N_("The card before"), id="choice-before"),
            Binding("right,l,tab", "move(1)", N_("The next card"), id="choice-after"),
        ),
        Binding("up,k", "move_row(-1)", show=False),
        Binding("down,j", "move_row(1)", show=False),
        Binding("escape", "close", N_("Cancel"), id="cancel"),
    )

    cards = getters.query_one(GameCards)

    def __init__(
        self,
        rules: Rules,
        boards: Sequence[Variant],
        players: int,
        choose: Callable[[Rules], object],
    ) -> None:
        super().__init__()
        self._rules = rules
        self._boards = boards
        self._players = players
        self._choose = choose

    def compose_box(self) -> ComposeResult:
        yield self.label(_("Which game"), "heading")
        yield GameCards(wraps=True)
        yield GameCaption()

    def on_mount(self) -> None:
        self.cards.show(self._boards, self._rules)
        self._point_at(self.cards.number)

    @on(Chooser.Clicked)
    def use_clicked_card(self, event: Chooser.Clicked) -> None:
        if event.number == self.cards.cursor.at:
            self.action_choose()
        else:
            self._point_at(event.number)

    def action_move(self, way: int) -> None:
        self._point_at(self.cards.number_beside(way))

    def action_move_row(self, way: int) -> None:
        """To the card above or below, or where there is none to the one before or after."""
        boxes = self.cards.boxes
        here = boxes.get(self.cards.number)
        there = here and here.translate((0, way * here.height))
        beyond = (number for number, box in boxes.items() if box == there)
        self._point_at(next(beyond, self.cards.number_beside(way)))

    def action_choose(self) -> None:
        if self.is_active:
            rules = self.cards.rules_at(self.cards.number)
            self.dismiss()
            with self.app.toasting_errors():
                self._choose(rules)

    def _point_at(self, number: int) -> None:
        self.cards.cursor = Cursor(number)
        self.query_one(GameCaption).description = self.cards.describe(self._players)
