"""The base of every screen and dialog."""

import asyncio
from collections.abc import Callable
from dataclasses import replace
from itertools import accumulate
from typing import ClassVar, TypeVar

from rich.cells import cell_len
from textual import events, getters
from textual.binding import ActiveBinding, Binding, BindingType

from goose_tui.i18n.messages import Words
from goose_tui.table import Listeners
from goose_tui.ui.app import GooseApp
from goose_tui.ui.optimisations import add_styles
from goose_tui.ui.sizing import LatestSizeScreen

Result = TypeVar("Result")
_ALWAYS_BEFORE, _ALWAYS_AFTER = ("answer", "rematch", "play-on"), ("help", "quit")
_ALWAYS_LISTED = (*_ALWAYS_BEFORE, *_ALWAYS_AFTER)
_LEAST_NEEDED = ("tally", "language")
_GAP = 2


def with_priority(*bindings: Binding) -> list[BindingType]:
    """Bindings that act before the next key is routed, since that may be for a screen they open."""
    return [replace(binding, priority=True) for binding in bindings]


class GooseScreen(LatestSizeScreen[Result], inherit_bindings=False):
    """A screen whose keys are described in its viewer's language."""

    LISTED_FIRST: ClassVar[tuple[str, ...]] = ()
    """The ids of the keys that matter most, where that is not the order of `BINDINGS`."""

    STYLES: ClassVar[tuple[str, ...]] = ()
    """The names of its files in `styles/`."""

    app = getters.app(GooseApp)

    def __init__(self, **naming: str | None) -> None:
        super().__init__(**naming)
        add_styles(self.app, self.STYLES)
        self._subscriptions: list[Callable[[], None]] = []

    @property
    def is_open(self) -> bool:
        return self.is_attached and self.app.is_running and self in self.app.screen_stack

    def listen(self, listeners: Listeners, callback: Callable[[], object]) -> None:
        """Call back when a room or the lobby changes, for as long as this screen is open."""

        def if_still_open() -> None:
            if self.is_open:
                callback()

        self._subscriptions.append(self.app.listen(listeners, if_still_open))

    def on_unmount(self) -> None:
        for stop in self._subscriptions:
            stop()

    async def on_event(self, event: events.Event) -> None:
        """Events can outlive a screen's widgets, or find that it closed before they were built."""
        if isinstance(event, events.Compose):
            # From Python 3.12 Textual starts a screen before it has put it on the stack.
            await asyncio.sleep(0)
        if self.is_open or isinstance(event, events.Unmount):
            await super().on_event(event)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """What the footer and the help list: the game's own bindings, which all have ids."""
        ours = [item for item in super().active_bindings.items() if item[1].binding.id]
        order = (*_ALWAYS_BEFORE, *self.LISTED_FIRST, None, *_LEAST_NEEDED, *_ALWAYS_AFTER)
        ranks = {name: rank for rank, name in enumerate(order)}
        ours.sort(key=lambda item: ranks.get(item[1].binding.id, ranks[None]))
        bindings = {key: self._translated(active) for key, active in ours}
        if self.app.capabilities.is_touch:  # which has buttons in place of the footer
            return bindings
        crowded = self._crowded_out([active.binding for active in bindings.values()])
        for key, active in bindings.items():
            if active.binding.id in crowded:
                bindings[key] = active._replace(binding=replace(active.binding, show=False))
        return bindings

    def on_resize(self, event: events.Resize) -> None:
        self.refresh_bindings()

    def _crowded_out(self, bindings: list[Binding]) -> list[str | None]:
        """The ids of the last keys, for which the footer has no room. It would cut them short."""
        widths: dict[str | None, int] = {}
        for binding in (each for each in bindings if each.show):
            label = f"{self.app.get_key_display(binding)} {binding.description}"
            widths.setdefault(binding.id, cell_len(label) + _GAP)
        others = [name for name in widths if name not in _ALWAYS_LISTED]
        room = self.app.size.width + 1 - sum(widths.get(name, 0) for name in _ALWAYS_LISTED)
        ends = accumulate(widths[name] for name in others)
        return [name for name, end in zip(others, ends, strict=True) if end > room]

    def _translated(self, active: ActiveBinding) -> ActiveBinding:
        def translate(message: str) -> str:
            return self.app.translate(Words(message)) if message else ""

        description, tooltip = translate(active.binding.description), translate(active.tooltip)
        binding = replace(active.binding, description=description, tooltip=tooltip)
        return active._replace(binding=binding, tooltip=tooltip)
