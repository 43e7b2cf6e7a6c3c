"""The value that every panel of the game screen is bound to."""

from typing import NamedTuple

from goose_tui.engine import Dice, Game
from goose_tui.odds import Odds
from goose_tui.table import Moment


class Prompt(NamedTuple):
    """What the viewer is asked or told, in a palette's ink."""

    text: str = ""
    ink: str = "muted"


class Scene(NamedTuple):
    """The moment being shown, with what this viewer knows and has done besides."""

    moment: Moment
    game: Game
    caption: str
    prompt: Prompt
    remarks: tuple[str, ...]
    """A word on who is in each seat, such as `bot` or `away`."""
    typed: Dice | None
    """The dice typed so far, while the table waits for real ones."""
    pointed: int | None
    """The square under the mouse."""
    shows_odds: bool
    odds: Odds | None
    shows_result: bool
    chart: tuple[Odds, ...]
    """The odds before and after each throw of a finished race, once they are known."""
