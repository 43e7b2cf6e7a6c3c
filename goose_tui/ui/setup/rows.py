"""The rows that choose a table's rules, and those that choose how a viewer watches."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import Any

from textual.binding import Binding

from goose_tui.engine import Rules, Variant
from goose_tui.i18n.languages import LANGUAGES
from goose_tui.i18n.messages import (
    N_,
    SEMICOLON,
    Text,
    Words,
    _,
    pgettext,
    press_or_tap,
    sentences,
    series,
)
from goose_tui.narration.conventions import RARE, describe
from goose_tui.narration.seats import SPEED_NAMES
from goose_tui.playback.viewer import SPEEDS
from goose_tui.rooms import Guest, Member
from goose_tui.storage.settings import THEME_CHOICES
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.form import Row, heading, next_choice

Boards = Callable[[], Sequence[Variant]]
"""Gives the boards on offer. It may have to read them, so call it no sooner than needed."""
RESET_KEY = Binding(
    "d", "reset", N_("Reset the conventions to the variant's own"), show=False, id="reset"
)
_SPEEDS = {
    "manual": press_or_tap(
        _("One effect for each press of space."), _("One effect for each tap on Next.")
    ),
    "slow": _("Slow enough to count the squares aloud."),
    "normal": _("Pawns count their way, and rest at each effect."),
    "fast": _("Pawns hurry."),
    "instant": _("Each throw shows only its end. The log still has every effect."),
}
STAKES: dict[bool, tuple[Text, Text]] = {
    False: (
        pgettext("stakes", "off"),
        _("Turn this on to play for counters and a pot, as the old game was played."),
    ),
    True: (
        _("for counters"),
        _("Each begins the evening with 12 counters. Fines fill the pot, and the winner takes it."),
    ),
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


class TableRows:
    """Rows that change a room's arrangement, through the member who runs it."""

    def __init__(
        self, app: GooseApp, member: Member, boards: Boards, changed: Callable[[], object]
    ) -> None:
        """`changed` is called when the rows change though the room has not."""
        self._app = app
        self._changed = changed
        self._member = member
        self._boards = boards
        self._first_board = self._rules.variant
        self._left_as: dict[Variant, Rules] = {}  # so that a look at another variant loses nothing
        self._shows_rare = False
        self._turned: set[str] = set()  # so that no row vanishes from under the cursor

    def rules(self) -> Iterator[Row]:
        """The variant, each convention that matters on it, and the stakes. Rare ones are folded."""
        rules, changes, keys = self._rules, self._rules.changes, self._rules.applicable
        yield heading(
            press_or_tap(_("Rules  (* changed · d resets)"), _("Rules  (* changed)"))
            if changes
            else _("Rules")
        )
        yield Row(
            "variant", _("Variant"), rules.variant.name, rules.variant.about, self._turn_variant
        )
        rare = [key for key in keys if key in RARE]
        yield from (self._convention(key, key in changes) for key in keys if key not in rare)
        titles = series(SEMICOLON, (describe(rules, key).title for key in rare))
        meaning = _("Rules that few tables change: {titles}.", titles=titles)
        label = _("shown") if self._shows_rare else _("folded away")
        yield Row("rare", _("Rare rules"), label, meaning, self._turn_rare)
        in_view = rare if self._shows_rare else {*changes, *self._turned}
        yield from (self._convention(key, key in changes) for key in rare if key in in_view)
        yield self.option("stakes", _("Stakes"), STAKES)

    def option(self, name: str, title: Words, choices: dict[Any, tuple[Text, Text]]) -> Row:
        """One field of the arrangement. Each choice has a label and a meaning."""
        current = getattr(self._member.room.setup, name)

        def turn(way: int) -> None:
            self._choose(**{name: next_choice(list(choices), current, way)})

        return Row(name, title, *choices[current], turn)

    def reset(self) -> None:
        """Go back to the variant's own conventions."""
        self._choose(rules=Rules.of(self._rules.variant))

    @property
    def _rules(self) -> Rules:
        return self._member.room.setup.rules

    def _convention(self, key: str, is_changed: bool) -> Row:
        rules = self._rules
        title, label, sentence = describe(rules, key)
        meaning: Text = sentence
        if is_changed:
            usual = describe(Rules.of(rules.variant), key).label
            meaning = sentences(sentence, _("Usually: {choice}.", choice=usual))
        turn = partial(self._turn_convention, key)
        return Row(f"rule {key}", title, label, meaning, turn, changed=is_changed)

    def _turn_rare(self, _way: int) -> None:
        self._shows_rare, self._turned = not self._shows_rare, set()
        self._changed()

    def _turn_variant(self, way: int) -> None:
        self._left_as[self._rules.variant] = self._rules
        boards = list(dict.fromkeys([*self._boards(), self._first_board]))
        variant = next_choice(boards, self._rules.variant, way)
        self._choose(rules=self._left_as.get(variant, Rules.of(variant)))

    def _turn_convention(self, key: str, way: int) -> None:
        if choices := self._rules.choices.get(key):
            self._turned.add(key)
            value = next_choice(choices, self._rules.value(key), way)
            self._choose(rules=self._rules.changed(key, value))

    def _choose(self, **changes: Any) -> None:
        with self._app.toasting_errors():
            self._member.choose(**changes)


def viewing_rows(app: GooseApp, bell: bool = False) -> Iterator[Row]:
    """Language, speed, theme and odds, which apply at once."""

    def turn(name: str, choices: Sequence[object], way: int) -> None:
        app.change_settings(**{name: next_choice(choices, getattr(app.settings, name), way)})

    def switch(name: str, title: Words, meaning: Words) -> Row:
        value = _("on") if getattr(app.settings, name) else _("off")
        return Row(name, title, value, meaning, partial(turn, name, (False, True)))

    speed, theme = app.settings.speed, app.settings.theme
    yield heading(pgettext("the settings of one's own screen", "Watching"))
    yield language_row(app)
    yield Row(
        "speed", _("Speed"), SPEED_NAMES[speed], _SPEEDS[speed], partial(turn, "speed", SPEEDS)
    )
    yield Row("theme", _("Theme"), *_THEMES[theme], partial(turn, "theme", THEME_CHOICES))
    yield switch(
        "odds",
        _("Chances"),
        press_or_tap(
            _("Show each player's chance of winning. In a game, press o."),
            _("Show each player's chance of winning."),
        ),
    )
    if bell:
        yield switch("bell", _("Bell"), _("Ring the terminal's bell when it is your turn."))


def language_row(app: GooseApp) -> Row:
    current = app.translate.language

    def turn(way: int) -> None:
        app.set_language(next_choice(list(LANGUAGES), app.translate.language, way))

    meaning = press_or_tap(
        _("The language that you read. You can also press z."), _("The language that you read.")
    )
    return Row("language", _("Language"), LANGUAGES[current].name, meaning, turn)


def phrases_row(guest: Guest, changed: Callable[[], object]) -> Row:
    """Whether a guest hears what the others call out."""

    def turn(_way: int) -> None:
        guest.is_muting = not guest.is_muting
        changed()

    meaning = _("Show the phrases that the others call out. At a table, c calls and m mutes.")
    return Row(
        "phrases",
        _("Phrases"),
        pgettext("phrases", "muted") if guest.is_muting else _("on"),
        meaning,
        turn,
    )
