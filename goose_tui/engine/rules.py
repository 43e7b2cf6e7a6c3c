"""A variant with the conventions in force."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any

from goose_tui.engine.conventions import CHOICES, KIND, Conventions, shortest_key
from goose_tui.engine.effects import WAITS, Wait
from goose_tui.engine.errors import RuleError
from goose_tui.engine.variant import GOOSE, Square, Variant
from goose_tui.i18n.messages import _, sentences, suggestion
from goose_tui.i18n.text import fold, quoted


@dataclass(frozen=True)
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
        name, choice = shortest_key(fold(key)), fold(str(value))
        if name not in self.choices:
            problem = _(
                "{board} has no convention called {key}.", board=self.variant.name, key=quoted(key)
            )
            raise RuleError(sentences(problem, suggestion(key, self.choices)))
        if choice not in self.choices[name]:
            problem = _("The convention {key} cannot be {value}.", key=name, value=quoted(value))
            if choice in self.choices.get(KIND + name, ()):
                meant = quoted(f"{KIND}{name}={choice}")
                raise RuleError(sentences(problem, _("Did you mean {word}?", word=meant)))
            raise RuleError(sentences(problem, suggestion(choice, self.choices[name])))
        change: dict[str, Any] = {name: choice}
        if name not in CHOICES:
            kind = name.removeprefix(KIND)
            kinds = dict(self.conventions.kinds) | {kind: WAITS[choice]}
            if _waits_of(name, self.variant.squares) == {WAITS[choice]}:
                del kinds[kind]  # so that rules which play alike are equal
            change = {"kinds": tuple(sorted(kinds.items()))}
        return Rules(self.variant, replace(self.conventions, **change))

    @cached_property
    def squares(self) -> dict[int, Square]:
        """The special squares by number, with their effects as the conventions have them."""
        kinds = dict(self.conventions.kinds)
        return {
            each.at: replace(each, effect=replace(each.effect, wait=kinds[each.kind]))
            if each.convention and each.kind in kinds
            else each
            for each in self.variant.squares
        }

    @cached_property
    def choices(self) -> dict[str, tuple[str, ...]]:
        """Every convention of this board, with the values it may take."""
        keys = (square.convention for square in self.variant.squares if square.convention)
        return CHOICES | dict.fromkeys(keys, tuple(WAITS))

    def value(self, key: str) -> str | None:
        """A convention's value: None for a kind whose squares have different waits."""
        if key in CHOICES:
            return str(getattr(self.conventions, key))
        waits = _waits_of(shortest_key(key), self.squares.values())
        return waits.pop().word if len(waits) == 1 else None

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
        holding = sum(map(self.holds, self.squares))
        applies = {
            "opening": bool(self.variant.openings),
            "rebound": chosen.overshoot == "bounce" and any(s.kind == GOOSE for s in squares),
            "relapse": chosen.collision == "return" and holding > 0,
            "sharing": chosen.collision != "share",
            "deadlock": holding > 1,  # a pawn that is held frees any other on its square
        }
        return tuple(key for key in self.choices if applies.get(key, True))

    def wait_at(self, at: int) -> Wait | None:
        return self.squares[at].effect.wait if at in self.squares else None

    def holds(self, at: int) -> bool:
        """Whether a square keeps a pawn until another frees it."""
        return (wait := self.wait_at(at)) is not None and wait.until_freed

    def needs_six(self, at: int) -> bool:
        return (wait := self.wait_at(at)) is not None and wait.until_six


def _waits_of(key: str, squares: Iterable[Square]) -> set[Wait]:
    return {each.effect.wait for each in squares if each.effect.wait and each.convention == key}
