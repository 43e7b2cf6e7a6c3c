"""The other lines of a saved game: one for each throw."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from goose_tui.engine import FACES, Game, RuleError, Throw, throw
from goose_tui.storage.problems import Problem, ReadError
from goose_tui.storage.reading import values
from goose_tui.storage.reading.fields import Fields
from goose_tui.storage.reading.json_lines import Line
from goose_tui.storage.reading.report import Report
from goose_tui.table.seats import LONGEST_NAME
from goose_tui.text import fold

RESULTS = ("won", "drawn")


def throw_tables(game: Game, names: Sequence[str], start: int = 0) -> Iterator[dict[str, Any]]:
    """A table for each throw from `start` on. Throws for who begins all have the number 0."""
    throws = game.throws
    contest = next((n for n, each in enumerate(throws) if each.in_race), len(throws))
    for index in range(start, len(throws)):
        made = throws[index]
        table = {
            "throw": max(index + 1 - contest, 0),
            "player": names[made.seat],
            "dice": list(made.dice),
            "squares": list(made.after.squares),
        }
        if made.after.over:
            table["result"] = "drawn" if made.after.winner is None else "won"
        yield table


def read_throw(line: Line) -> dict[str, Any]:
    """A line in the form that `throw_tables` gives, however it was spelt."""
    try:
        fields = Fields(line.table, Report())
        fields.require(throw="1", player='"Ann"', dice="[6, 3]", squares="[26, 0]")
        table = {
            "throw": fields.get("throw", values.whole, range(10**9)),
            "player": fields.get("player", values.text, LONGEST_NAME),
            "dice": fields.each("dice", values.whole, FACES),
            "squares": fields.each("squares", values.whole),
        }
        if result := fields.get("result", values.choice, RESULTS):
            table["result"] = result
        fields.report.check()
    except ReadError as error:
        raise ReadError(replace(error.problems[0], line=line.number)) from error
    return table


def replayed(game: Game, names: Sequence[str], lines: Sequence[Line]) -> Game:
    """The game after these lines. Each must say what the rules say, or a line was altered."""
    tables = [read_throw(line) for line in lines]
    throws, state = [], game.state
    for line, table in zip(lines, tables, strict=True):
        try:
            steps = throw(game.rules, state, table["dice"])
        except RuleError as error:
            problem = Problem("This throw cannot be made.", str(error), line=line.number)
            raise ReadError(problem) from error
        throws.append(Throw(state, tuple(table["dice"]), steps))
        state = throws[-1].after
    game = replace(game, throws=tuple(throws))
    right = throw_tables(game, [fold(name) for name in names])
    for line, table, expected in zip(lines, tables, right, strict=True):
        if {**table, "player": fold(table["player"])} != expected:
            what = "This throw does not follow from the lines before it."
            mend = "Take out the lines from here on to keep the game up to this point."
            raise ReadError(Problem(what, mend, line=line.number))
    return game
