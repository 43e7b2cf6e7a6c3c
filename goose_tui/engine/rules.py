"""A variant with the conventions in force."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations_with_replacement
from typing import Any

from goose_tui.engine.conventions import CHOICES, KIND, OFF, Conventions, shortest_key
from goose_tui.engine.effects import HELD, WAITS, Retreat, Wait
from goose_tui.engine.errors import RuleError
from goose_tui.engine.variant import FACES, GOOSE, Dice, Opening, Square, Variant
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
        # A value that the board has anyway is left out, so that rules which play alike are equal.
        change: dict[str, Any] = {name.replace("-", "_"): choice}
        if (name, choice) == ("dice", str(self.variant.dice)):
            change = {"dice": ""}
        elif name not in CHOICES:
            kinds = dict(self.conventions.kinds) | {name: choice}
            if Rules(self.variant, Conventions()).value(name) == choice:
                del kinds[name]
            change = {"kinds": tuple(sorted(kinds.items()))}
        return Rules(self.variant, replace(self.conventions, **change))

    @cached_property
    def squares(self) -> dict[int, Square]:
        """The special squares by number, with their effects as the conventions have them."""
        kinds, keys = dict(self.conventions.kinds), self.variant.convention_at
        return {
            each.at: replace(each, effect=each.effect.with_value(value))
            if (value := kinds.get(keys.get(each.at, "")))
            else each
            for each in self.variant.squares
        }

    def squares_set_by(self, key: str) -> list[Square]:
        """Those whose wait or target a convention sets."""
        return [self.squares[at] for at, each in self.variant.convention_at.items() if each == key]

    @cached_property
    def choices(self) -> dict[str, tuple[str, ...]]:
        """Every convention of this board, with the values it may take."""
        numbers = tuple(map(str, range(self.variant.finish + 1)))
        kinds = {
            key: tuple(WAITS) if self.squares[at].wait else numbers
            for at, key in self.variant.convention_at.items()
        }
        return CHOICES | {"one-die": (OFF, *numbers[1:-1])} | kinds

    def value(self, key: str) -> str | None:
        """A convention's value: None for a kind whose squares have different waits."""
        if key == "dice":
            return str(self.dice)
        if key in CHOICES:
            return str(getattr(self.conventions, key.replace("-", "_")))
        values = {each.effect.value for each in self.squares_set_by(shortest_key(key))}
        return values.pop() if len(values) == 1 else None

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
        waits = [each.wait for each in self.squares.values() if each.wait]
        turns_back = chosen.overshoot == "bounce" or any(
            s.effect.move == Retreat() for s in squares
        )
        applies = {
            "opening": bool(self.openings),
            "one-die": self.dice > 1,
            "rebound": turns_back and any(s.kind == GOOSE for s in squares),
            "relapse": chosen.collision == "return" and WAITS["freed"] in waits,
            "sharing": chosen.collision != "share",
            # A pawn that is held frees any other on its square.
            "deadlock": sum(each.counter == HELD for each in waits) > 1,
        }
        return tuple(key for key in self.choices if applies.get(key, True))

    @property
    def dice(self) -> int:
        """How many are thrown, except near home."""
        return int(self.conventions.dice or self.variant.dice)

    @cached_property
    def near_home(self) -> range:
        """The squares from which a pawn throws one die in place of several."""
        first, finish = self.conventions.one_die, self.variant.finish
        return range(finish if first == OFF or self.dice == 1 else int(first), finish)

    def dice_at(self, at: int) -> int:
        return 1 if at in self.near_home else self.dice

    def throws_at(self, at: int) -> list[Dice]:
        """Every throw from a square, in one order each."""
        return list(combinations_with_replacement(FACES, self.dice_at(at)))

    @property
    def openings(self) -> tuple[Opening, ...]:
        """Those of the board that these dice can throw."""
        return self.variant.openings if self.dice == self.variant.dice else ()

    def wait_at(self, at: int) -> Wait | None:
        return self.squares[at].wait if at in self.squares else None

    def frees(self, at: int) -> bool:
        """Whether a pawn that is made to wait on a square frees the others there."""
        return (wait := self.wait_at(at)) is not None and wait.until_freed

    def needs_six(self, at: int) -> bool:
        return (wait := self.wait_at(at)) is not None and wait.until_six
