"""The rows that choose a table's rules, and those that choose how a viewer watches."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial

from goose_tui.engine import Rules
from goose_tui.narration.conventions import wording
from goose_tui.storage.settings import THEMES
from goose_tui.storage.variants import Entry
from goose_tui.table import SPEEDS
from goose_tui.ui.app import GooseApp
from goose_tui.ui.widgets.form import Row, heading, turned

_SPEEDS = {
    "manual": "One effect for each press of space.",
    "slow": "Slow enough to count the squares aloud.",
    "normal": "Pawns count their way, and rest at each effect.",
    "fast": "Pawns hurry.",
    "instant": "Each throw shows only its end. The log still has every effect.",
}
_THEMES = {
    "auto": "Night or day to suit the terminal, or its own colours if it has only 16.",
    "night": "Bright colours on a dark board.",
    "day": "Soft colours on a light board.",
    "terminal": "The terminal's own colours and background.",
}


class RuleRows:
    """A variant and its conventions while they are being chosen."""

    def __init__(
        self,
        entry: Entry,
        rules: Rules,
        on_offer: Callable[[], Sequence[Entry]],
        on_change: Callable[[], object],
    ) -> None:
        self.entry = entry
        self.rules = rules
        self._first = entry
        self._on_offer = on_offer
        self._on_change = on_change
        self._left_as: dict[Entry, Rules] = {}  # so that a look at another variant loses nothing

    def __iter__(self) -> Iterator[Row]:
        rules, changes = self.rules, self.rules.changes
        yield heading("Rules" + "  (* changed · d resets)" * bool(changes))
        yield Row("variant", "Variant", rules.variant.name, rules.variant.about, self._turn_variant)
        for key in rules.applicable:
            title, label, sentence = wording(rules, key)
            if key in changes:
                sentence += f" Usually: {wording(Rules.of(rules.variant), key).label}."
            turn = partial(self._turn_convention, key)
            yield Row(f"rule {key}", title, label, sentence, turn, changed=key in changes)

    def reset(self) -> None:
        """Go back to the variant's own conventions."""
        self.rules = Rules.of(self.rules.variant)
        self._on_change()

    def _turn_variant(self, way: int) -> None:
        entries = list(self._on_offer())
        if self._first not in entries:
            entries.append(self._first)
        self._left_as[self.entry] = self.rules
        self.entry = turned(entries, self.entry, way)
        self.rules = self._left_as.get(self.entry, Rules.of(self.entry.variant))
        self._on_change()

    def _turn_convention(self, key: str, way: int) -> None:
        value = turned(self.rules.choices[key], self.rules.value(key), way)
        self.rules = self.rules.changed(key, value)
        self._on_change()


def viewing_rows(
    app: GooseApp, on_change: Callable[[], object], bell: bool = False
) -> Iterator[Row]:
    """Speed, theme and odds, which apply at once."""

    def turn(name: str, choices: Sequence[object], way: int) -> None:
        app.change(**{name: turned(choices, getattr(app.settings, name), way)})
        on_change()

    def switch(name: str, title: str, meaning: str) -> Row:
        value = "on" if getattr(app.settings, name) else "off"
        return Row(name, title, value, meaning, partial(turn, name, (False, True)))

    speed, theme = app.settings.speed, app.settings.theme
    yield heading("Watching")
    yield Row("speed", "Speed", speed, _SPEEDS[speed], partial(turn, "speed", SPEEDS))
    yield Row("theme", "Theme", theme, _THEMES[theme], partial(turn, "theme", THEMES))
    yield switch("odds", "Chances", "Show each player's chance of winning. In a game, press o.")
    if bell:
        yield switch("bell", "Bell", "Ring the terminal's bell when it is your turn.")
