"""Beside the workshop's board: the picked square, where pawns land, and the keys."""

from collections import Counter
from collections.abc import Iterator
from math import ceil
from statistics import mean

from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import VerticalGroup
from textual.content import Content
from textual.reactive import reactive
from textual.style import Style
from textual.widgets import Sparkline

from goose_tui.engine import Rules
from goose_tui.i18n.messages import Text, _, ngettext, series
from goose_tui.narration.chances import minutes, percent
from goose_tui.odds import Survey
from goose_tui.terminal.cells import pad
from goose_tui.ui.keys import main_keys
from goose_tui.ui.widgets.base import GooseWidget, TranslatedLabel

_RAREST = 3
_MOST_BARS = 21
_CHARTED = 0.98  # of all games: the few longest would squeeze the rest


class KeyList(GooseWidget):
    """The screen's main keys that its footer does not show. Each can be clicked."""

    ids: reactive[tuple[str, ...]] = reactive((), layout=True)

    def on_mount(self) -> None:
        self.auto_links = False
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh(layout=True))

    def render(self) -> Content:
        keys = main_keys(each.binding for each in self.screen.active_bindings.values())
        return Content("\n").join(self._line(k) for k in keys if k.id in self.ids and not k.show)

    def _line(self, key: Binding) -> Content:
        action = key.action if "." in key.action else f"screen.{key.action}"
        name = (self.app.get_key_display(key), "bold $accent")
        line = Content.assemble(name, f" {key.description}")
        return line.stylize(Style.from_meta({"@click": action}))


class Landings(VerticalGroup):
    """The stories that are told least, and how long a game takes."""

    def compose(self) -> ComposeResult:
        yield _Rarest()
        yield TranslatedLabel(id="length")
        yield Sparkline()
        yield _Axis()

    def show(self, rules: Rules, survey: Survey | None, players: int) -> None:
        self.query_one("#length", TranslatedLabel).words = _length(survey, players)
        told = (
            (survey.visits[s.at], s.at, s.name)
            for s in rules.squares.values()
            if s.story and survey
        )
        self.query_one(_Rarest).stories = sorted(told)[:_RAREST]
        lengths = survey.lengths[: ceil(len(survey.lengths) * _CHARTED)] if survey else ()
        chart, axis = self.query_one(Sparkline), self.query_one(_Axis)
        chart.display = axis.display = bool(lengths)
        if lengths:
            chart.data, axis.ends = (
                [0, *_bars(lengths)],
                (minutes(lengths[0]), minutes(lengths[-1])),
            )


def _length(survey: Survey | None, players: int) -> Text:
    if survey is None:
        return _("Playing many games.")
    if survey.endless or not survey.lengths:
        return _("Warning: some games may never end.")
    return ngettext(
        "{players} players take about {count} minute:",
        "{players} players take about {count} minutes:",
        minutes(mean(survey.lengths)),
        players=players,
    )


def _bars(lengths: tuple[int, ...]) -> list[int]:
    """How many games there are of each length, from the shortest to the longest."""
    span = (lengths[-1] - lengths[0]) // _MOST_BARS + 1
    games = Counter((throws - lengths[0]) // span for throws in lengths)
    return [games[bar] for bar in range(max(games) + 1)]


class _Rarest(GooseWidget):
    stories: reactive[list[tuple[float, int, str]]] = reactive(list, layout=True)

    def render(self) -> Content:
        return Content("\n").join(self._lines() if self.stories else [])

    def _lines(self) -> Iterator[Content]:
        yield Content.styled(self.app.translate(_("Stories (*) told least:")), "$text-muted")
        for share, at, name in self.stories:
            place = self.app.translate(series(" ", [at, name]))
            yield Content(f"{pad(place, self.size.width - 5)}{percent(share):>5}")


class _Axis(GooseWidget):
    ends = reactive((0, 0))

    def render(self) -> Content:
        last = self.app.translate(ngettext("{count} minute", "{count} minutes", self.ends[1]))
        first = str(self.ends[0])
        return Content.styled(first + last.rjust(self.size.width - len(first)), "$text-muted")
