"""A board's file as the workshop edits it: its text, and what the checker makes of that."""

from collections.abc import Collection, Iterator, Mapping
from typing import Any, Self

from goose_tui.engine import (
    KIND,
    OFF,
    Artwork,
    Dice,
    Effect,
    Jump,
    Opening,
    Rules,
    Square,
    shortest_key,
)
from goose_tui.engine.conventions import key_of_kind
from goose_tui.i18n.messages import _
from goose_tui.storage import migrate, values
from goose_tui.storage.boards.format import FINISHES, FORMAT, read_board
from goose_tui.storage.boards.pictures import MAX_PICTURES, read_pictures
from goose_tui.storage.boards.saving import picture_keys, tidied
from goose_tui.storage.boards.squares import EFFECT_KEYS, effect_keys
from goose_tui.storage.checker import Checker, ProblemList
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.toml import parse_toml
from goose_tui.storage.toml_tables import TomlTables


class BoardSource:
    """It never changes. An edit gives another, in which only the lines concerned differ."""

    def __init__(self, text: str, key: str) -> None:
        """`key` is the board's short name. Text that is no TOML raises a `ReadError`."""
        self.text = text
        table, found = parse_toml(text), ProblemList(text)
        self.board = read_board(Checker(table, found), key, check_finish=True)
        """Its valid part."""
        self.rules = Rules.of(self.board)
        self.problems = found.items
        self._table = table

    @property
    def pictures(self) -> list[Artwork]:
        """Those that it draws itself, whether or not a square has them."""
        return list(read_pictures(self._top).values())

    def written(self, at: int | None) -> dict[str, Any]:
        """The keys of a square, or with None those at the top of the file, valid or not."""
        if at is None:
            return self._top.given
        return next((table.given for _number, table, _places in self._tables_of([at])), {})

    def with_keys(self, **changes: object) -> Self:
        """With other keys at the top of the file."""
        return self._with_changes("", 0, changes)

    # Squares

    def with_square(self, at: int, **changes: object) -> Self:
        """A square that shared its table gets its own, and one that says nothing becomes plain."""
        keys = self.written(at) | {"at": at}
        new = {key: value for key, value in (keys | changes).items() if value is not None}
        if new == keys:
            return self
        if new in ({"at": at}, {"at": at, "effect": "none"}):
            return self.without([at])
        for number, _table, places in self._tables_of([at]):
            if places == [at]:
                return self._with_changes("square", number, changes)
        return self._renumbered({at: []})._with_table("square", new)

    def with_effect(self, at: int, effect: Effect) -> Self:
        keys = _effect_keys(effect)
        if effect == Effect() and "effect" not in self.written(at):
            keys["effect"] = None
        return self._without_rules_for([at]).with_square(at, **keys)

    def with_drawing(self, at: int, drawing: Artwork) -> Self:
        """A full board makes room by dropping a picture that no square has."""
        source, pictures = self, self.pictures
        if len(pictures) >= MAX_PICTURES:
            used = {square.picture for square in self.board.squares}
            if not (unused := [n for n, each in enumerate(pictures) if each not in used]):
                what = _("The board draws more than {most} pictures.", most=MAX_PICTURES)
                raise ReadError(Problem(what, _("Take some out, or use the gallery's.")))
            source = self._without_tables("picture", unused[:1])
        source = source.with_square(at, picture=drawing.name)
        return source._with_table("picture", picture_keys(drawing))

    def without(self, squares: Collection[int]) -> Self:
        return self._without_rules_for(squares)._renumbered({at: [] for at in squares})

    def with_copy(self, at: int, to: int) -> Self:
        return self.without([to])._renumbered({at: [at, to]})

    def with_swap(self, at: int, to: int) -> Self:
        """A jump or an opening that names a special square follows it."""
        moved = {old: new for old, new in ((at, to), (to, at)) if old in self.rules.squares}
        jumps = [s.at for s in self.rules.squares.values() if _named_target(s) in moved]
        source = self._without_rules_for(jumps)
        for name in ("square", "opening"):
            for number, table in enumerate(source._top.tables(name)):
                if (target := table.get("to", values.whole, range(FINISHES.stop))) in moved:
                    source = source._with_changes(name, number, {"to": moved[target]})
        return source._renumbered({at: [to], to: [at]})

    # The track and the rules

    def beyond(self, finish: int) -> tuple[list[Square], list[Opening]]:
        """What a board of this length has no room for."""
        squares = [each for each in self.board.squares if each.at >= finish]
        return squares, [each for each in self.board.openings if each.to > finish]

    def with_finish(self, finish: int) -> Self:
        """Without what lies beyond. A jump that leads there becomes a problem on its square."""
        source = self
        if finish < self.board.finish:
            squares, openings = self.beyond(finish)
            source = self._without_rules_for(self.rules.squares).without([s.at for s in squares])
            source = source.without_openings(openings)
            if (first := self.board.conventions.one_die) != OFF and int(first) >= finish:
                source = source.with_rule("one-die", OFF)
        return source.with_keys(finish=finish)

    def with_dice(self, dice: int) -> Self:
        """Without the openings, if they are for another number."""
        source = self if dice == self.board.dice else self.without_openings(self.board.openings)
        return source._with_changes("rules", 0, {"dice": None}).with_keys(dice=dice)

    def with_rule(self, key: str, value: str) -> Self:
        if value == self.rules.value(key):
            return self
        return self._with_changes("rules", 0, {key: values.number_or_word(value)})

    def with_opening(self, dice: Dice, to: int) -> Self:
        """A new one, or another target for one that it has."""
        source = self.with_dice(self.rules.dice)
        if old := source.board.opening_for(dice):
            return source._with_changes("opening", source.board.openings.index(old), {"to": to})
        return source._with_table("opening", {"dice": list(dice), "to": to})

    def without_openings(self, openings: Collection[Opening]) -> Self:
        return self._without_tables("opening", list(map(self.board.openings.index, openings)))

    def _without_rules_for(self, squares: Collection[int]) -> Self:
        """A rule such as `inn = 2` would overrule these squares, so it moves into its own."""
        keys = {key_of_kind(each.kind) for each in self.board.squares if each.at in squares}
        source = self
        for key in keys & {*self.board.convention_at.values()}:
            for square in self.rules.squares_set_by(key):
                if square not in source.board.squares:
                    number, _table, _places = next(source._tables_of([square.at]))
                    source = source._with_changes("square", number, _effect_keys(square.effect))
            given = source._top.table("rules").given
            gone = dict.fromkeys(each for each in given if shortest_key(each) == key)
            source = source._with_changes("rules", 0, gone)
            if isinstance(given.get("kind"), dict):  # as TOML reads `kind.inn = 2`
                source = source._with_changes("rules.kind", 0, {key.removeprefix(KIND): None})
        return source

    # The text

    @property
    def _top(self) -> Checker:
        return Checker(self._table, ProblemList())

    def _tables_of(self, squares: Collection[int]) -> Iterator[tuple[int, Checker, list[int]]]:
        """Each table that has one of these squares, after its number and before all its squares."""
        for number, table in enumerate(self._top.tables("square")):
            places = table.each("at", values.whole, range(1, FINISHES.stop))
            if any(at in squares for at in places):
                yield number, table, places

    def _renumbered(self, new: Mapping[int, list[int]]) -> Self:
        """With each of these squares at other places, or at none."""
        tables = TomlTables(self.text)
        for number, _table, places in reversed(list(self._tables_of(new))):
            moved = sorted({to for at in places for to in new.get(at, [at])})
            if not moved:
                tables.remove("square", number)
            elif moved != sorted(places):
                tables.change("square", number, {"at": moved if moved[1:] else moved[0]})
        return self._edited(tables)

    def _with_changes(self, name: str, number: int, changes: Mapping[str, object]) -> Self:
        (tables := TomlTables(self.text)).change(name, number, changes)
        return self._edited(tables)

    def _with_table(self, name: str, keys: Mapping[str, object]) -> Self:
        (tables := TomlTables(self.text)).add(name, keys)
        return self._edited(tables)

    def _without_tables(self, name: str, numbers: list[int]) -> Self:
        tables = TomlTables(self.text)
        for number in sorted(numbers, reverse=True):
            tables.remove(name, number)
        return self._edited(tables)

    def _edited(self, tables: TomlTables) -> Self:
        if parse_toml(str(tables)) == self._table:
            return self
        return type(self)(str(tables), self.board.key)

    def upgraded(self) -> Self:
        """In the newest format, which is the one that the edits write."""
        if self._top.check_format(FORMAT) == FORMAT:
            return self
        renamed: dict[str, object] = {}
        for key, value in self._top.table("rules").given.items():
            if (new := migrate.convention_key(key, self.board)) != key:
                renamed |= {key: None, new: value}
        return self._with_changes("rules", 0, renamed).with_keys(format=FORMAT)


def _named_target(square: Square) -> int | None:
    jump = square.effect.move
    return jump.to if isinstance(jump, Jump) and not jump.by else None


def _effect_keys(effect: Effect) -> dict[str, Any]:
    """With None for each key that it does not have."""
    return dict.fromkeys(EFFECT_KEYS) | tidied(effect_keys(effect))
