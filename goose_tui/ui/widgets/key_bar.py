"""The keys that work now."""

from collections.abc import Iterator
from itertools import groupby

from textual.binding import Binding
from textual.screen import Screen

from goose_tui.ui.ink import Line, Run, width_of
from goose_tui.ui.widgets.panel import Panel

_LAST = ("help", "quit")  # these stay when other hints make way


def bindings_of(screen: Screen[object]) -> list[Binding]:
    """One binding for each action that works on a screen now, in the screen's own order."""
    actions: dict[str, Binding] = {}
    for _, binding, enabled, _ in screen.active_bindings.values():
        if enabled and binding.id:
            actions.setdefault(binding.id, binding)
    listed = [each.id for each in screen.BINDINGS if isinstance(each, Binding)]
    order = dict.fromkeys([*listed, *(name for name in actions if name not in _LAST), *_LAST])
    return [actions[name] for name in order if name in actions]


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
        shown = (binding for binding in bindings_of(self.screen) if binding.show)
        for words, group in groupby(shown, key=lambda binding: binding.description):
            keys = [Run(self.app.get_key_display(each), "accent", each.action) for each in group]
            yield (Run(" "), *keys, Run(f" {words} ", "", keys[0].action))
