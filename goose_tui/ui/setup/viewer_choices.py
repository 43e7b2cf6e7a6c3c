"""The settings that are one viewer's own, and apply at once."""

from collections.abc import Iterator, Sequence
from functools import partial

from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import Text, _, pgettext, press_or_tap
from goose_tui.narration.seats import SPEED_NAMES
from goose_tui.playback.viewer import SPEEDS
from goose_tui.rooms import Guest
from goose_tui.storage.settings import THEME_CHOICES
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.form import Form, Row, Section, heading, next_choice

_SPEEDS = {
    "manual": press_or_tap(
        _("One effect for each press of space."), _("One effect for each tap on Next.")
    ),
    "slow": _("Slow enough to count the squares aloud."),
    "normal": _("Pawns count their way, and rest at each effect."),
    "fast": _("Pawns hurry."),
    "instant": _("Each throw shows only its end. The log still has every effect."),
}
_THEMES = {
    "auto": (
        _("auto"),
        _("Night or day to suit the terminal, or its own colours if it has only 16."),
    ),
    "night": (_("night"), _("Bright colours on a dark board.")),
    "day": (_("day"), _("Soft colours on a light board.")),
    "terminal": (_("terminal"), _("The terminal's own colours and background.")),
}


class ViewerChoices(Section):
    """Language, speed, theme, odds and sound. A guest also has the bell and the others' phrases."""

    def __init__(self, guest: Guest | None) -> None:
        super().__init__()
        self._guest = guest

    def describe(self) -> Iterator[Row]:
        speed, theme = self.app.settings.speed, self.app.settings.theme
        yield heading(pgettext("the settings of one's own screen", "Watching"))
        yield language_row(self.app)
        yield self._row("speed", _("Speed"), SPEED_NAMES[speed], _SPEEDS[speed], SPEEDS)
        yield self._row("theme", _("Theme"), *_THEMES[theme], THEME_CHOICES)
        meaning = press_or_tap(
            _("Show each player's chance of winning. In a game, press o."),
            _("Show each player's chance of winning."),
        )
        yield self._switch("odds", _("Chances"), meaning)
        if self.app.HAS_SOUND:
            meaning = press_or_tap(
                _("Hear the dice, each hop and a tune for the win. In a game, press e."),
                _("Hear the dice, each hop and a tune for the win."),
            )
            yield self._switch("sound", _("Sound"), meaning)
        if guest := self._guest:
            yield self._switch(
                "bell", _("Bell"), _("Ring the terminal's bell when it is your turn.")
            )
            meaning = _(
                "Show the phrases that the others call out. At a table, c calls and m mutes."
            )
            value = pgettext("phrases", "muted") if guest.is_muting else _("on")
            yield Row("phrases", _("Phrases"), value, meaning, partial(self._mute, guest))

    def _row(
        self, name: str, title: Text, value: Text, meaning: Text, choices: Sequence[object]
    ) -> Row:
        def turn(way: int) -> None:
            chosen = next_choice(choices, getattr(self.app.settings, name), way)
            self.app.change_settings(**{name: chosen})

        return Row(name, title, value, meaning, turn)

    def _switch(self, name: str, title: Text, meaning: Text) -> Row:
        value = _("on") if getattr(self.app.settings, name) else _("off")
        return self._row(name, title, value, meaning, (False, True))

    def _mute(self, guest: Guest, _way: int) -> None:
        guest.is_muting = not guest.is_muting
        self.query_ancestor(Form).update()


def language_row(app: GooseApp) -> Row:
    current = app.translate.language

    def turn(way: int) -> None:
        app.set_language(next_choice(list(LANGUAGES), app.translate.language, way))

    meaning = press_or_tap(
        _("The language that you read. You can also press z."), _("The language that you read.")
    )
    return Row("language", _("Language"), LANGUAGES[current].name, meaning, turn)
