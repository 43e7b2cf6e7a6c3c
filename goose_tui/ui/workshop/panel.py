"""Beside the workshop's board: the picked square, where pawns land, and the keys."""

from collections import Counter
from collections.abc import Iterator
from statistics import mean

from textual.app import ComposeResult
from textual.containers import VerticalGroup
from textual.content import Content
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
_MOST_BARS = 22
_CHARTED = 0.98  # of all games: the few longest would squeeze the rest


class KeyList(GooseWidget):
    """The screen's main keys that its footer does not show. Each can be clicked."""

    def __init__(self, ids: tuple[str, ...]) -> None:
        super().__init__()
        self._ids = ids

    def on_mount(self) -> None:
        self.auto_links = False
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.refresh(layout=True))

    def render(self) -> Content:
        keys = main_keys(each.binding for each in self.screen.active_bindings.values())
        return Content("\n").join(
            Content.assemble(
                (self.app.get_key_display(key), "bold $accent"), f" {key.description}"
            ).stylize(
                Style.from_meta(
                    {"@click": key.action if "." in key.action else f"screen.{key.action}"}
                )
            )
            for key in keys
            if key.id in self._ids and not key.show
        )


class Landings(VerticalGroup):
    """The stories that are told least, and how long a game takes."""

    def compose(self) -> ComposeResult:
        yield _Rarest()
        yield TranslatedLabel(id="length")
        yield Sparkline()
        yield _Axis()

    def show(self, rules: Rules, survey: Survey | None, players: int) -> None:
        stories = (each for each in rules.squares.values() if each.story and survey)
        shares = sorted((survey.visits[s.at], s.at, s.name) for s in stories if survey)
        rarest, axis = self.query_one(_Rarest), self.query_one(_Axis)
        rarest.stories, lengths = shares[:_RAREST], survey.lengths if survey else ()
        self.query_one("#length", TranslatedLabel).words = _length(survey, players)
        bars, axis.ends = _bars(lengths[: round(len(lengths) * _CHARTED)])
        self.query_one(Sparkline).data = bars
        self.query_one(Sparkline).display = bool(bars)
        for widget in (rarest, axis):
            widget.refresh(layout=True)


def _length(survey: Survey | None, players: int) -> Text:
    if survey is None:
        return _("Playing many games…")
    if survey.endless or not survey.lengths:
        return _("Warning: some games may never end.")
    return ngettext(
        "{players} players take about {count} minute:",
        "{players} players take about {count} minutes:",
        minutes(mean(survey.lengths)),
        players=players,
    )


def _bars(lengths: tuple[int, ...]) -> tuple[list[int], tuple[int, int] | None]:
    """How many games fall in each equal span of throws from 0, and the minutes at the ends."""
    if not lengths:
        return [], None
    span = lengths[-1] // _MOST_BARS + 1
    games = Counter(throws // span for throws in lengths)
    bars = [games[bar] for bar in range(lengths[-1] // span + 1)]
    return bars, (0, minutes(len(bars) * span))


class _Rarest(GooseWidget):
    stories: list[tuple[float, int, str]] = []

    def render(self) -> Content:
        return Content("\n").join(self._lines() if self.stories else [])

    def _lines(self) -> Iterator[Content]:
        yield Content.styled(self.app.translate(_("Stories (*) told least:")), "$text-muted")
        for share, at, name in self.stories:
            place = self.app.translate(series(" ", [at, name]))
            yield Content(f"{pad(place, self.size.width - 5)}{percent(share):>5}")


class _Axis(GooseWidget):
    ends: tuple[int, int] | None = None

    def render(self) -> Content:
        if self.ends is None:
            return Content()
        last = self.app.translate(ngettext("{count} minute", "{count} minutes", self.ends[1]))
        return Content.styled("0" + last.rjust(self.size.width - 1), "$text-muted")
