"""The first screen: who plays, and which game."""

import asyncio
from contextlib import suppress
from dataclasses import replace
from pathlib import Path

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Horizontal
from textual.reactive import var

from goose_tui.engine import PLAYERS, Player, Rules
from goose_tui.i18n.messages import N_, _, pgettext, sentences
from goose_tui.rooms import Member
from goose_tui.storage.games import to_carry_on
from goose_tui.storage.preferences import Preferences
from goose_tui.storage.settings import Settings
from goose_tui.table import PlayerNameError
from goose_tui.ui.app import GameChosen, GameRequested
from goose_tui.ui.board.preview import Preview
from goose_tui.ui.dialogs.rule_sheet import SheetScreen
from goose_tui.ui.keys import (
    BEGIN_KEY,
    LOCAL_SEAT_KEYS,
    PAST_GAMES_KEY,
    ROW_KEYS,
    RULES_KEY,
    SEAT_KEYS,
)
from goose_tui.ui.optimisations import LastingFooter
from goose_tui.ui.screen import with_priority
from goose_tui.ui.setup.seats import SeatsScreen
from goose_tui.ui.title.games import ReadyMade, own_title, own_wordings, ready_made
from goose_tui.ui.title.widgets import (
    BeginButton,
    GameCaption,
    GameDescription,
    LanguagePlate,
    UnfinishedGame,
)
from goose_tui.ui.widgets.card_row import Card, CardRow
from goose_tui.ui.widgets.chooser import Chooser, Cursor
from goose_tui.ui.widgets.landscape import Landscape
from goose_tui.ui.widgets.pawn_row import FEW, PawnItem, PawnRow, pawn_items

_ADDERS = (("plus", pgettext("one to add", "Player")), ("robot", pgettext("one to add", "Bot")))


class TitleScreen(SeatsScreen):
    """A row of players above a row of games. It shares its room with the settings."""

    STYLES = ("menus", "title")
    INTRODUCTION = _("Choose who plays and which game, then press enter to begin.")
    HORIZONTAL_BREAKPOINTS = [(0, "-no-width"), (28, "-narrow"), (72, "-wide")]
    BINDINGS = with_priority(
        replace(BEGIN_KEY, show=False),
        Binding(
            "left,h",
            "turn(-1)",
            N_("Choose"),
            key_display="←↓↑→",
            tooltip=N_("The player or game before"),
            id="choice-before",
        ),
        Binding("right,l", "turn(1)", N_("The next player or game"), False, id="choice-after"),
        *(replace(each, show=False) for each in ROW_KEYS),
        Binding("s", "app.settings", N_("Settings"), tooltip=N_("All the settings"), id="settings"),
        PAST_GAMES_KEY,
        *SEAT_KEYS,
        *LOCAL_SEAT_KEYS,
        Binding("d", "reset", N_("Forget the house rules"), show=False, id="reset"),
        Binding(
            "c", "carry_on", N_("Go on with the last game, or its evening"), False, id="carry-on"
        ),
        RULES_KEY,
    )

    pawn_row = getters.query_one(PawnRow)
    card_row = getters.query_one(CardRow)

    place = var(0, init=False)
    """The cursor among the players, after whom come the places that add one."""
    is_on_games = var(False, init=False)
    is_on_seat = var(True, bindings=True)

    def __init__(self, member: Member, preferences: Preferences, are_rules_chosen: bool) -> None:
        super().__init__(member)
        self._preferences = preferences
        self._find_board = preferences.board
        self._offer = preferences.game_to_offer(self.app.translate)
        self._are_rules_chosen = are_rules_chosen
        self._own_rules: Rules | None = None
        """The latest rules that were no ready-made game's. They have the last card."""
        self._unfinished: Path | None = None

    @property
    def player(self) -> Player | None:
        return self.room.players[self.place] if self.place < len(self.room.players) else None

    @property
    def games(self) -> list[ReadyMade]:
        return ready_made(self.app.translate.language)

    def compose(self) -> ComposeResult:
        yield UnfinishedGame()
        yield Landscape(_("Game of the Goose"))
        yield LanguagePlate()
        yield Preview()
        yield PawnRow()
        yield CardRow()
        with Horizontal(id="go"):
            yield GameCaption()
            yield BeginButton()
        yield LastingFooter(compact=True)
        yield self.cramped()

    def on_mount(self) -> None:
        self.offer_unfinished_game(self.query_one(UnfinishedGame))

    @work
    async def offer_unfinished_game(self, notice: UnfinishedGame) -> None:
        if game := await asyncio.to_thread(to_carry_on):
            self._unfinished = game.path
            notice.offer(game)

    def point_at(self, player: Player) -> None:
        self.place, self.is_on_games = self.room.players.index(player), False

    def follow_settings(self, settings: Settings) -> None:
        self.set_class(self.app.palette is None, "-drawn")
        self.follow()

    def follow_language(self) -> None:
        """Before a first game, the name and the rules that nobody has chosen follow it too."""
        super().follow_language()
        old, self._offer = self._offer, self._preferences.game_to_offer(self.app.translate)
        if not self._are_rules_chosen:
            self._choose_rules(self._offer.rules)
        if old.names != self._offer.names and self.room.players[0].name == old.names[0]:
            with suppress(PlayerNameError):  # someone has that name
                self.member.seating.rename(self.room.players[0], self._offer.names[0])
        self.follow()

    def follow(self) -> None:
        self._are_rules_chosen |= self.room.setup.rules != self._offer.rules
        self.pawn_row.border_title = self.app.translate(_("Who plays"))
        self.card_row.border_title = self.app.translate(_("Which game"))
        self._show_players()
        self._show_games()

    def watch_place(self) -> None:
        self._show_players()

    def watch_is_on_games(self) -> None:
        self.follow()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "carry_on":
            return self._unfinished is not None
        if action == "reset":
            return bool(self.room.setup.rules.changes)
        return super().check_action(action, parameters)

    @on(Chooser.Clicked, "PawnRow")
    def add_for_click(self, event: Chooser.Clicked) -> None:
        if self.is_active and event.number >= len(self.room.players):
            self.place, self.is_on_games = event.number, False
            self.action_press()

    @on(Chooser.Clicked, "CardRow")
    def choose_clicked_game(self, event: Chooser.Clicked) -> None:
        self.is_on_games = True
        self._choose_game(event.number)

    def action_move(self, way: int) -> None:
        self.is_on_games = not self.is_on_games

    def action_turn(self, way: int) -> None:
        if self.is_on_games:
            self._choose_game((self._game_number() + way) % len(self.card_row.cards))
        else:
            self.place = (self.place + way) % len(self.pawn_row.pawns)

    def action_press(self) -> None:
        if self.is_on_games:
            self.action_turn(1)
        elif self.player:
            self.action_choose_pawn()
        elif self.place == len(self.room.players):
            self.action_add_player()
        else:
            self.action_add_bot()
            self.point_at(self.room.players[-1])

    def action_begin(self) -> None:
        if self.is_on_games or self.player:
            self.action_play()
        else:
            self.action_press()

    def action_play(self) -> None:
        with self.app.toasting_errors():
            self.member.check_ready()
            self.post_message(GameRequested(self.member))

    def action_reset(self) -> None:
        self._choose_rules(Rules.of(self.room.setup.rules.variant))

    def action_rules(self) -> None:
        self.app.push_screen(SheetScreen(self.room.setup.rules, self.room.setup.stakes))

    def action_carry_on(self) -> None:
        if self._unfinished and self._unfinished.exists():
            self.post_message(GameChosen(self._unfinished, watch=False))
        else:
            self.app.toast(_("That game has been deleted."))

    def _game_number(self) -> int:
        rules = self.room.setup.rules
        played = (game.is_played_by(rules, self._find_board) for game in self.games)
        return next((number for number, is_it in enumerate(played) if is_it), len(self.games))

    def _choose_game(self, number: int) -> None:
        if number < len(self.games):
            self._choose_rules(self.games[number].rules(self._find_board))
        elif self._own_rules:
            self._choose_rules(self._own_rules)

    def _choose_rules(self, rules: Rules) -> None:
        with self.app.toasting_errors():
            self.member.choose(rules=rules)

    def _show_players(self) -> None:
        translate = self.app.translate
        pawns = list(pawn_items(self.room.setup.players, translate))
        if len(pawns) < PLAYERS[-1]:
            for picture, words in _ADDERS:
                label = translate(words)
                pawns.append(PawnItem((f"+ {label}", label), prop=picture))
        self.pawn_row.pawns = tuple(pawns)
        self.set_class(len(pawns) > FEW, "-crowded")
        self.place = min(self.place, len(pawns) - 1)
        self.pawn_row.cursor = Cursor(self.place, not self.is_on_games)
        self.is_on_seat = self.player is not None

    def _show_games(self) -> None:
        translate, number = self.app.translate, self._game_number()
        rules = self.room.setup.rules
        if number == len(self.games):
            self._own_rules = rules
        cards = [
            Card((translate(game.title), translate(game.short_title)), game.picture, game.ground)
            for game in self.games
        ]
        if self._own_rules:
            wordings = translate(own_title(self._own_rules)), translate(_("Our own"))
            cards.append(Card(wordings, "book", "meadow"))
        self.card_row.cards = tuple(cards)
        self.card_row.cursor = Cursor(number, self.is_on_games)
        self.query_one(GameCaption).description = self._description(number)
        self.query_one(Preview).rules = rules

    def _description(self, number: int) -> GameDescription:
        table, players = self.room.setup, len(self.room.players)
        extras = sentences(
            _("For stakes.") if table.stakes else "",
            _("Bring your own dice.") if table.own_dice else "",
        )
        if number < len(self.games):
            game = self.games[number]
            title, wordings, throws = game.title, [game.sentence], game.length(players)
        else:
            title, wordings, throws = own_title(table.rules), own_wordings(table.rules), None
        with_extras = (sentences(each, extras) for each in wordings)
        return GameDescription(
            title, (*with_extras, *filter(None, [extras])), table.rules, players, throws
        )
