"""The tally as a small table of text."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from rich.cells import cell_len
from textual.content import Content

from goose_tui.i18n.messages import Translator, ngettext, pgettext
from goose_tui.narration.evening import PLACES
from goose_tui.table import Score, Setup, Tally
from goose_tui.terminal.cells import pad
from goose_tui.ui.widgets.runs import COUNTER, chip

_CHIP, _LEAST_NAME = 3, 8


class _Column(NamedTuple):
    title: str
    value: Callable[[Score], int | str]
    style: str = ""

    @property
    def width(self) -> int:
        return max(3, cell_len(self.title)) + 1


def tally_table(tally: Tally, setup: Setup, width: int, translate: Translator) -> Iterator[Content]:
    """A heading, and a line for each player. Where there is no room, the lowest places go."""
    scores = tally.ranking
    looks = {player.id: look for player, look in zip(setup.players, setup.looks, strict=True)}
    columns = _columns(tally, width - _CHIP - 1 - _LEAST_NAME, translate)
    games = translate(ngettext("{count} game", "{count} games", tally.games))
    longest = max(cell_len(each) for each in (games, *(translate(s.name) for s in scores)))
    names = min(longest + 1, width - _CHIP - 1 - sum(column.width for column in columns))
    titles = (" " * (each.width - cell_len(each.title)) + each.title for each in columns)
    yield Content.styled(pad(games, _CHIP + 1 + names) + "".join(titles), "$text-muted")
    for score in scores:
        look = looks.get(score.id)
        yield Content.assemble(
            chip(look, _CHIP) if look else " " * _CHIP,
            f" {pad(translate(score.name), names)}",
            *((f"{each.value(score):>{each.width}}", each.style) for each in columns),
        )


def _columns(tally: Tally, space: int, translate: Translator) -> list[_Column]:
    def times(place: int) -> _Column:
        return _Column(translate(PLACES[place]), lambda score: score.times(place) or "·")

    lowest = max((len(score.places) for score in tally.scores), default=0)
    won = translate(pgettext("a column of the tally", "won"))
    wins = _Column(won, lambda score: score.wins, "bold")
    optional = [times(place) for place in range(2, lowest + 1)]
    if any(score.games < tally.games for score in tally.scores):
        played = translate(pgettext("a column of the tally", "played"))
        optional.append(_Column(played, lambda score: score.games))
    last = [] if tally.pot is None else [_Column(COUNTER, lambda score: score.counters, "$accent")]
    while optional and sum(column.width for column in (wins, *optional, *last)) > space:
        optional.pop()
    return [wins, *optional, *last]
