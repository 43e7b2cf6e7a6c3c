"""The line of keys beneath a screen."""

from collections.abc import Mapping
from dataclasses import replace
from itertools import accumulate
from typing import Any

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.compose import compose
from textual.events import Mount
from textual.screen import Screen
from textual.widgets import Footer

from goose_tui.i18n.messages import Words, _
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.base import TranslatedLabel

_ALWAYS_BEFORE, _ALWAYS_AFTER = ("answer", "rematch", "play-on"), ("help", "quit")
_ALWAYS_LISTED = (*_ALWAYS_BEFORE, *_ALWAYS_AFTER)
_LEAST_NEEDED = ("tally", "language")
_GAP = 2


def footer() -> ComposeResult:
    """With the line that covers everything in a window that is too small."""
    yield IncrementalFooter(compact=True)
    yield TranslatedLabel(_("More room, please"), id="cramped")


def listed_keys(
    app: GooseApp, active: Mapping[str, ActiveBinding], first: tuple[str, ...]
) -> dict[str, ActiveBinding]:
    """What the footer and the help list, translated and in order: the bindings that have ids."""
    order = (*_ALWAYS_BEFORE, *first, None, *_LEAST_NEEDED, *_ALWAYS_AFTER)
    ranks = {name: rank for rank, name in enumerate(order)}
    keys = [key for key in active if active[key].binding.id]
    keys.sort(key=lambda key: ranks.get(active[key].binding.id, ranks[None]))
    bindings = {key: _translated(app, active[key].binding) for key in keys}
    # A touch screen has buttons in place of the footer.
    crowded = (
        () if app.capabilities.is_touch else _ids_that_do_not_fit(app, list(bindings.values()))
    )
    bindings |= {key: replace(b, show=False) for key, b in bindings.items() if b.id in crowded}
    return {key: active[key]._replace(binding=b, tooltip=b.tooltip) for key, b in bindings.items()}


def _translated(app: GooseApp, binding: Binding) -> Binding:
    tooltip = binding.tooltip and app.translate(Words(binding.tooltip))
    return replace(binding, description=app.translate(Words(binding.description)), tooltip=tooltip)


def _ids_that_do_not_fit(app: GooseApp, bindings: list[Binding]) -> list[str | None]:
    """The ids of the last keys, for which the footer has no room. It would cut them short."""
    widths: dict[str | None, int] = {}
    for binding in (each for each in bindings if each.show):
        label = f"{app.get_key_display(binding)} {binding.description}"
        widths.setdefault(binding.id, cell_len(label) + _GAP)
    others = [name for name in widths if name not in _ALWAYS_LISTED]
    space = app.size.width + 1 - sum(widths.get(name, 0) for name in _ALWAYS_LISTED)
    ends = accumulate(widths[name] for name in others)
    return [name for name, end in zip(others, ends, strict=True) if end > space]


class IncrementalFooter(Footer):
    """A footer that replaces only the keys that have changed, where Textual's replaces them all."""

    @on(Mount)
    async def show_keys(self) -> None:
        super().bindings_changed(self.screen)
        await self.recompose()  # in time for the first frame

    def bindings_changed(self, screen: Screen[Any]) -> None:
        self.call_next(self.recompose)  # in time for the frame that shows what changed them

    async def recompose(self) -> None:
        async with self.batch():  # whose lock keeps two calls from adding the same key
            if self.is_attached and self.is_running:
                wanted, shown = compose(self), list(map(_label, self.children))
                if (labels := list(map(_label, wanted))) != shown:
                    gone = [key for key in self.children if _label(key) not in labels]
                    await self.remove_children(gone)
                    await self.mount_all(key for key in wanted if _label(key) not in shown)
                    self.sort_children(key=lambda key: labels.index(_label(key)))


def _label(key: Any) -> tuple[str, str]:
    return key.key, key.description
