"""How a guest chooses one of the ready-made games."""

from collections.abc import Callable
from functools import cache, partial

from textual.binding import Binding

from goose_tui.engine import Rules
from goose_tui.i18n.messages import N_, _
from goose_tui.narration.games import READY_MADE, ReadyMade
from goose_tui.storage.boards import load_variant
from goose_tui.ui.dialogs.questions import Choose
from goose_tui.ui.widgets.form import Row

GAME_KEY = Binding("g", "choose_game", N_("Game"), tooltip=N_("Choose the game"), id="game")
_shipped = cache(load_variant)


def game_row(rules: Rules, press: Callable[[], object]) -> Row:
    """The row of a form that names the game."""
    if game := _game_of(rules):
        return Row("game", _("Game"), game.short_title, game.sentence, press=press)
    return Row("game", _("Game"), rules.variant.name, rules.variant.about, press=press)


def game_dialog(current: Rules, choose: Callable[[Rules], object]) -> Choose:
    answers = [(game.title, partial(choose, game.rules(_shipped))) for game in READY_MADE]
    return Choose(_("Which game"), answers, READY_MADE.index(_game_of(current) or READY_MADE[0]))


def _game_of(rules: Rules) -> ReadyMade | None:
    return next((game for game in READY_MADE if game.is_played_by(rules, _shipped)), None)
