"""The base of every screen and dialog."""

from dataclasses import replace
from typing import TypeVar

from textual import getters
from textual.binding import ActiveBinding, Binding, BindingType
from textual.screen import Screen

from goose_tui.ui.app import GooseApp
from goose_tui.wording import Words

Result = TypeVar("Result")
_LAST = {"quit": 1, "help": 2}


def with_priority(*bindings: Binding) -> list[BindingType]:
    """Bindings that act before the next key is routed, since that may be for a screen they open."""
    return [replace(binding, priority=True) for binding in bindings]


class GooseScreen(Screen[Result], inherit_bindings=False):
    """A screen whose keys are described in its viewer's language."""

    app = getters.app(GooseApp)

    @property
    def active_bindings(self) -> dict[str, ActiveBinding]:
        """What the footer and the help list: the game's own bindings, which all have ids."""
        ours = [item for item in super().active_bindings.items() if item[1].binding.id]
        ours.sort(key=lambda item: _LAST.get(item[1].binding.id or "", 0))
        return {key: self._translated(active) for key, active in ours}

    def _translated(self, active: ActiveBinding) -> ActiveBinding:
        def translate(message: str) -> str:
            return self.app.translate(Words(message)) if message else ""

        description, tooltip = translate(active.binding.description), translate(active.tooltip)
        binding = replace(active.binding, description=description, tooltip=tooltip)
        return active._replace(binding=binding, tooltip=tooltip)
