"""The base of every screen that fills the window."""

from functools import partial

from textual import on
from textual.binding import Binding
from textual.content import Content
from textual.events import ScreenResume
from textual.reactive import var
from textual.widget import Widget

from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import N_, Text, _, series
from goose_tui.narration.seats import SAVED_AGAIN
from goose_tui.storage.settings import Settings
from goose_tui.ui.optimisations import set_breakpoints, skip_first_restyle
from goose_tui.ui.screen import GooseScreen, with_priority
from goose_tui.ui.widgets.worded import TranslatedLabel

TALLEST = 34


class FullScreen(GooseScreen[None]):
    """A screen with help, and with classes that tell the stylesheets how much room there is."""

    INTRODUCTION: Text = ""
    """What the help says above the keys."""

    HORIZONTAL_BREAKPOINTS = [(0, "-no-width"), (28, "-narrow"), (60, "-wide")]
    VERTICAL_BREAKPOINTS = [
        (0, "-no-height"),
        (7, "-lowest"),
        (12, "-lower"),
        (18, "-low"),
        (22, "-tall"),
        (TALLEST, "-tallest"),
    ]
    BINDINGS = with_priority(
        Binding("z", "language", N_("Language"), show=False, id="language"),
        Binding("question_mark,f1", "help", N_("Help"), tooltip=N_("This help"), id="help"),
    )

    save_error: var[Text | None] = var(None, init=False)
    """Why the room that this screen shows is not being saved."""

    def __init__(self) -> None:
        super().__init__()
        set_breakpoints(self)

    def introduction(self) -> Text:
        return self.INTRODUCTION

    def cramped(self) -> TranslatedLabel:
        """The line that covers everything in a window that is too small."""
        return TranslatedLabel(_("More room, please"), id="cramped")

    def titled(self, words: Text) -> Content:
        """The game's name, and then these words."""
        return Content.assemble((self.app.title, "bold $accent"), f" · {self.app.translate(words)}")

    def follow_settings(self, settings: Settings) -> None:
        """Called when the screen is mounted, and whenever the viewer's settings change."""

    def follow_language(self) -> None:
        """A widget that translates as it renders needs no more than this."""
        for widget in self.walk_children(Widget):
            widget.refresh(layout=True)
        self.refresh_bindings()

    def watch_save_error(self, before: Text | None, trouble: Text | None) -> None:
        if trouble and not before:
            self.app.toast(trouble, "warning")
        elif not trouble:
            self.app.toast(SAVED_AGAIN)

    def on_mount(self) -> None:
        self.app.settings_signal.subscribe(self, self.follow_settings, immediate=True)
        self.follow_settings(self.app.settings)

    def on_language_changed(self) -> None:
        self.follow_language()

    @on(ScreenResume)
    def keep_styles(self, event: ScreenResume) -> None:
        skip_first_restyle(self, event)

    def on_unmount(self) -> None:
        self.app.settings_signal.unsubscribe(self)

    @property
    def is_current(self) -> bool:
        """Textual counts the screen under an opaque one too, and repaints both as it moves."""
        if not super().is_current:
            return False
        stack = self.app.screen_stack
        return not any(isinstance(each, FullScreen) for each in stack[stack.index(self) + 1 :])

    def action_close(self) -> None:
        if self.is_active:
            self.dismiss()

    def action_language(self) -> None:
        from goose_tui.ui.dialogs.questions import Choose  # noqa: PLC0415 (for a quick start)

        answers = [
            (each.name, partial(self.app.set_language, code)) for code, each in LANGUAGES.items()
        ]
        current = list(LANGUAGES).index(self.app.translate.language)
        self.app.push_screen(Choose(_("Language"), answers, current))

    def action_help(self) -> None:
        from goose_tui.ui.dialogs.help import HelpScreen  # noqa: PLC0415 (for a quick start)

        def run(action: str | None) -> None:
            if action:
                self.call_later(self.run_action, action)

        bindings = [active.binding for active in self.active_bindings.values()]
        introduction = series("\n", [self.introduction(), self.app.about_viewer()])
        self.app.push_screen(HelpScreen(introduction, bindings), run)
