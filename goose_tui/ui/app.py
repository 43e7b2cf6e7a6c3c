"""What the local app and each SSH guest's app have in common."""

from collections.abc import Sequence
from dataclasses import replace
from typing import Any

from rich.console import Console
from textual import events
from textual.app import App
from textual.binding import Binding
from textual.driver import Driver
from textual.filter import LineFilter
from textual.notifications import SeverityLevel
from textual.reactive import var
from textual.screen import Screen
from textual.widget import AwaitMount

from goose_tui.bundled_files import bundled
from goose_tui.odds import Advisor
from goose_tui.storage.settings import Settings
from goose_tui.ui.terminal.abilities import Abilities
from goose_tui.ui.terminal.filter import filters_for
from goose_tui.ui.themes import THEMES

_VI_KEYS = {"left": "h", "down": "j", "up": "k", "right": "l"}  # where no arrow can be drawn


class GooseApp(App[None], inherit_bindings=False):
    """One viewer's terminal, preferences and stack of screens."""

    TITLE = "Game of the Goose"
    CSS_PATH = [bundled("styles") / f"{name}.tcss" for name in ("base", "game", "forms")]
    ENABLE_COMMAND_PALETTE = False  # its screenshot command would write a file on an SSH host
    ALLOW_SELECT = False
    BINDINGS = [
        Binding("q,ctrl+c,ctrl+q", "quit", "Quit", key_display="q", priority=True, tooltip="Quit"),
    ]

    settings: var[Settings] = var(Settings, init=False)

    def __init__(
        self,
        settings: Settings,
        abilities: Abilities,
        advisor: Advisor,
        driver_class: type[Driver] | None = None,
    ) -> None:
        super().__init__(driver_class)
        self.abilities = abilities
        self.advisor = advisor
        self.animation_level = "none"
        # The filter has reduced the colours already, so the console must write them as they are.
        self.console = Console(
            color_system="truecolor", file=self.console.file, force_terminal=True, emoji=False
        )
        for theme in THEMES:
            self.register_theme(theme)
        self.set_reactive(GooseApp.settings, settings)
        self.set_reactive(App.theme, abilities.theme(settings.theme))
        self.stylesheet.set_variables(self.get_css_variables())

    def change(self, **settings: Any) -> None:
        """Change some of the viewer's settings, with effect at once."""
        self.settings = replace(self.settings, **settings)

    def watch_settings(self, settings: Settings) -> None:
        self.theme = self.abilities.theme(settings.theme)

    def get_line_filters(self) -> Sequence[LineFilter]:
        return filters_for(self.abilities)

    async def on_event(self, event: events.Event) -> None:
        """A key typed ahead may be for a screen that is still being built, so wait for that."""
        if isinstance(event, events.Key) and self.screen_stack and not self.screen.is_mounted:
            await AwaitMount(self.screen, [self.screen])
        if isinstance(event, events.Key) and event.key == "escape":
            self.clear_notifications()
        await super().on_event(event)

    def get_key_display(self, binding: Binding) -> str:
        """Keys by the words printed on them, which a child can match and any terminal can show."""
        if self.abilities.ascii_only and binding.key in _VI_KEYS:
            return _VI_KEYS[binding.key] if binding.key_display else binding.key
        if binding.key in ("enter", "backspace") or "+" in binding.key:
            return binding.key_display or binding.key
        return super().get_key_display(binding)

    def tell(self, text: str, severity: SeverityLevel = "information") -> None:
        """Show a toast for a while, or until `esc`. The text is never read as markup."""
        seconds = min(4 + len(text) / 20, 15)
        self.notify(text, severity=severity, timeout=seconds, markup=False)

    def go_to(self, screen: Screen[Any]) -> None:
        """Close every screen and show this one."""
        while len(self.screen_stack) > 1:
            self.pop_screen()
        self.push_screen(screen)
