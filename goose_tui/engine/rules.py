"""A variant with the conventions in force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from goose_tui.engine.conventions import CHOICES, FREED, WAIT_CHOICES, Conventions, Turns, turns_of
from goose_tui.engine.effects import Wait
from goose_tui.engine.errors import RuleError
from goose_tui.engine.variant import GOOSE, Variant
from goose_tui.i18n.messages import _, sentences, suggestion
from goose_tui.i18n.text import fold, quoted


@dataclass(frozen=True, slots=True)
class Rules:
    """Everything that decides what a throw does. Build one with `Rules.of`."""

    variant: Variant
    conventions: Conventions

    @classmethod
    def of(cls, variant: Variant, changes: Mapping[str, str | int] | None = None) -> Rules:
        """The variant's own conventions, with changes such as `{"inn": 2}`."""
        rules = cls(variant, variant.conventions)
        for key, value in (changes or {}).items():
            rules = rules.changed(key, value)
        return rules

    def changed(self, key: str, value: str | int) -> Rules:
        """These rules with one convention set. Letter case is ignored."""
        name, choice = fold(key), fold(str(value))
        if name not in self.choices:
            problem = _(
                "{board} has no convention called {key}.", board=self.variant.name, key=quoted(key)
            )
            raise RuleError(sentences(problem, suggestion(key, self.choices)))
        if choice not in self.choices[name]:
            problem = _("The convention {key} cannot be {value}.", key=name, value=quoted(value))
            raise RuleError(sentences(problem, suggestion(choice, self.choices[name])))
        change: dict[str, Any] = {name: choice}
        if not self.is_general(name):
            turns = turns_of(choice)
            waits = {**dict(self.conventions.waits), name: turns}
            if self._printed_turns(name) == {turns}:
                del waits[name]  # so that rules which play alike are equal
            change = {"waits": tuple(sorted(waits.items()))}
        return Rules(self.variant, replace(self.conventions, **change))

    @property
    def choices(self) -> dict[str, tuple[str, ...]]:
        """Every convention of this board, with the values it may take."""
        waits = dict.fromkeys(self.variant.wait_kinds, WAIT_CHOICES)
        return {key: values for key, values in CHOICES.items() if key not in waits} | waits

    def is_general(self, key: str) -> bool:
        """Whether this names a convention that any board may have, and no kind of wait here."""
        return key in CHOICES and key not in self.variant.wait_kinds

    def value(self, key: str) -> str | None:
        """A convention's value: None for a kind whose squares keep different lengths."""
        if self.is_general(key):
            return str(getattr(self.conventions, key))
        replaced = dict(self.conventions.waits).get(key)
        lengths = {replaced} if replaced else self._printed_turns(key)
        return str(lengths.pop()) if len(lengths) == 1 else None

    @property
    def changes(self) -> dict[str, str]:
        """The conventions that differ from the variant's own."""
        usual = Rules.of(self.variant)
        values = ((key, self.value(key)) for key in self.choices)
        return {key: value for key, value in values if value and value != usual.value(key)}

    @property
    def applicable(self) -> tuple[str, ...]:
        """The conventions that can make a difference, given the board and the others."""
        squares, chosen = self.variant.squares, self.conventions
        holding = sum(self.turns(square.at) == FREED for square in squares)
        applies = {
            "opening": bool(self.variant.openings),
            "rebound": chosen.overshoot == "bounce" and any(s.kind == GOOSE for s in squares),
            "relapse": chosen.collision == "return" and holding > 0,
            "sharing": chosen.collision != "share",
            "deadlock": holding > 1,  # whoever is held frees the one before on that square
        } | dict.fromkeys(self.variant.wait_kinds, True)
        return tuple(key for key in self.choices if applies.get(key, True))

    def turns(self, at: int) -> Turns:
        """How long the square keeps a pawn: 0 if it is no `wait` square."""
        square = self.variant.special.get(at)
        if square is None or not isinstance(square.effect, Wait):
            return 0
        return dict(self.conventions.waits).get(square.kind, square.effect.turns)

    def _printed_turns(self, kind: str) -> set[Turns]:
        effects = (square.effect for square in self.variant.squares if square.kind == kind)
        return {effect.turns for effect in effects if isinstance(effect, Wait)}
