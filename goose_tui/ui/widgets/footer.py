"""The line of keys beneath a screen."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import accumulate, pairwise
from typing import Any

from rich.cells import cell_len
from textual import on
from textual.app import ComposeResult
from textual.binding import ActiveBinding, Binding
from textual.compose import compose
from textual.events import Mount
from textual.screen import Screen
from textual.widget import Widget
from textual.widgets import Footer, Label

from goose_tui.i18n.messages import Words, _
from goose_tui.ui.app import GooseApp
from goose_tui.ui.keys import main_keys
from goose_tui.ui.widgets.base import TranslatedLabel

_LAST = ("tally", "language", "help", "quit")
_MOST_NEEDED = ("help", "quit", "throw", "answer", "rematch", "chart", "play-on")
"""A short footer has room for these before any others."""
_GAP = 2


def footer() -> ComposeResult:
    """With the line that covers everything in a window that is too small."""
    yield IncrementalFooter(compact=True)
    yield TranslatedLabel(_("More room, please"), id="cramped")


def listed_keys(
    app: GooseApp, active: Mapping[str, ActiveBinding], first: tuple[str, ...]
) -> dict[str, ActiveBinding]:
    """What the footer and the help list, translated and in order: the bindings that have ids."""
    order = (*first, None, *_LAST)
    ranks = {name: rank for rank, name in enumerate(order)}
    keys = [key for key in active if active[key].binding.id]
    keys.sort(key=lambda key: ranks.get(active[key].binding.id, ranks[None]))
    bindings = {key: _translated(app, active[key].binding) for key in keys}
    # A touch screen has buttons in place of the footer.
    crowded = () if app.capabilities.is_touch else _entries_that_do_not_fit(app, bindings.values())
    bindings |= {key: replace(b, show=False) for key, b in bindings.items() if _entry(b) in crowded}
    return {key: active[key]._replace(binding=b, tooltip=b.tooltip) for key, b in bindings.items()}


def _translated(app: GooseApp, binding: Binding) -> Binding:
    tooltip = binding.tooltip and app.translate(Words(binding.tooltip))
    description, group = app.translate(Words(binding.description)), binding.group
    group = group and replace(group, description=app.translate(Words(group.description)))
    return replace(binding, description=description, tooltip=tooltip, group=group)


def _entry(binding: Binding) -> object:
    """What stands or falls as one in the footer."""
    return binding.group or binding.id


def _entries_that_do_not_fit(app: GooseApp, bindings: Iterable[Binding]) -> list[object]:
    """The last entries, for which the footer has no room. It would cut them short."""
    widths: dict[object, int] = dict.fromkeys(_MOST_NEEDED, 0)
    for binding in main_keys(each for each in bindings if each.show):
        label = cell_len(f" {(binding.group or binding).description}") + _GAP
        so_far = widths.get(_entry(binding)) or label
        widths[_entry(binding)] = so_far + cell_len(app.get_key_display(binding))
    ends = accumulate(widths.values())
    return [entry for entry, end in zip(widths, ends, strict=True) if end > app.size.width + 1]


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
                wanted, shown = _by_label(compose(self)), _by_label(self.children)
                if list(wanted) != list(shown):
                    await self.remove_children([shown[each] for each in shown.keys() - wanted])
                    await self.mount_all(wanted[each] for each in wanted if each not in shown)
                    order = [shown.get(label, new) for label, new in wanted.items()]
                    self.sort_children(key=order.index)


def _by_label(parts: Iterable[Widget]) -> dict[object, Widget]:
    """A footer's parts by what they show. A group of keys is known by the label after it."""

    def label(part: Any, following: Any) -> object:
        if isinstance(following, Label):
            return "keys", following.content
        if isinstance(part, Label):
            return part.content
        return part.key, part.description, part.has_class("-disabled")

    return {label(part, following): part for part, following in pairwise([*parts, None]) if part}
