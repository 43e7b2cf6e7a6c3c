"""The keys that work now."""

from collections.abc import Iterator
from itertools import groupby
from typing import Any

from textual.binding import Binding
from textual.screen import Screen

from goose_tui.ui.ink import Line, Run, width_of
from goose_tui.ui.widgets.panel import Panel

_LAST = {"help": 1, "quit": 2}  # these stay when other hints make way


def bindings_of(screen: Screen[Any]) -> list[list[Binding]]:
    """The bindings that work on a screen now, grouped by what they do, in the screen's order."""
    listed = [each.tooltip for each in screen.BINDINGS if isinstance(each, Binding)]
    groups: dict[str, list[Binding]] = {tooltip: [] for tooltip in listed}
    for _, binding, enabled, tooltip in screen.active_bindings.values():
        if enabled and tooltip:
            groups.setdefault(tooltip, []).append(binding)
    return sorted(filter(None, groups.values()), key=lambda group: _LAST.get(group[0].action, 0))


class KeyBar(Panel):
    """A footer in one widget. Textual's own has a widget for each key, which guests add up."""

    def on_mount(self) -> None:
        self.screen.bindings_updated_signal.subscribe(self, lambda _: self.redraw())

    def draw(self, width: int, height: int) -> list[Line]:
        hints = list(self._hints())
        while len(hints) > len(_LAST) and sum(map(width_of, hints)) > width + 1:
            del hints[-len(_LAST) - 1]
        return [tuple(run for hint in hints for run in hint)]

    def _hints(self) -> Iterator[Line]:
        shown = (binding for binding, *_ in bindings_of(self.screen) if binding.show)
        for words, group in groupby(shown, key=lambda binding: binding.description):
            keys = [Run(self.app.get_key_display(each), "accent", each.action) for each in group]
            yield (Run(" "), *keys, Run(f" {words} ", "", keys[0].action))
