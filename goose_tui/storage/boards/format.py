"""A variant as a table of plain values, and back. Variant files and saved games share it."""

from dataclasses import asdict, replace
from functools import cache
from typing import Any

from goose_tui.engine import (
    DICE,
    EXAMPLE_DICE,
    FACES,
    KIND,
    Opening,
    Rules,
    Variant,
    dead_ends,
    shortest_key,
    why_stuck,
)
from goose_tui.i18n.messages import TranslatableStr, Words, _, listed, ngettext, sentences
from goose_tui.i18n.text import fold
from goose_tui.storage import values
from goose_tui.storage.boards.pictures import picture_tables, read_pictures
from goose_tui.storage.boards.squares import LONGEST_NAME, read_squares, square_tables
from goose_tui.storage.checker import Checker
from goose_tui.storage.decoding import read_text
from goose_tui.storage.paths import bundled
from goose_tui.storage.toml import parse_toml

FORMAT = 2
FINISHES = range(12, 121)
LONGEST_KEY, LONGEST_ABOUT = 255, 1000
_KEYS = (
    "format",
    "name",
    "about",
    "based-on",
    "finish",
    "dice",
    "home",
    "rules",
    "opening",
    "square",
    "picture",
)


def read_board(board: Checker, key: str, check_finish: bool = False) -> Variant:
    """The valid part of the variant. `check_finish` adds the one check that is slow."""
    is_old = board.check_format(FORMAT) < FORMAT
    board.allow(_KEYS)
    board.require(format=str(FORMAT), name='"My Board"', finish="63", dice="2")
    finish = board.get("finish", values.whole, FINISHES)
    dice = board.get("dice", values.whole, DICE)
    variant = Variant(
        key=key,
        name=board.get("name", values.text, LONGEST_NAME) or key,
        about=board.get("about", values.paragraph, LONGEST_ABOUT) or "",
        finish=finish or FINISHES[-1],
        dice=dice or DICE[0],
        squares=read_squares(board, finish or FINISHES[-1], read_pictures(board)),
        openings=_read_openings(board, finish or FINISHES[-1], dice),
        home=board.get("home", values.paragraph, LONGEST_NAME) or "",
        based_on=board.get("based-on", values.choice, sorted(shipped_keys())) or "",
    )
    rules = read_rules(board.table("rules"), variant, is_old)
    variant = replace(variant, conventions=rules.conventions)
    if check_finish and finish and dice:
        _check_finish(board, variant)
    return _with_translatable_words(variant)


def read_rules(table: Checker, variant: Variant, is_old: bool) -> Rules:
    """The board under the table's valid conventions. `is_old` marks a file of an older format."""
    given = dict(table.given)
    if isinstance(given.get("kind"), dict):  # as TOML reads `kind.inn = 2`
        for kind, value in given.pop("kind").items():
            if (key := KIND + fold(kind)) in given:
                table.add_duplicate(key, shortest_key(key))
            given[key] = value
    if is_old:
        from goose_tui.storage import migrate  # noqa: PLC0415 (it imports the rooms, which are slow)

        given = {migrate.convention_key(key, variant): value for key, value in given.items()}
    rules, seen = Rules.of(variant), set()
    table = Checker(given, table.problems, table.path)
    table.allow([*rules.choices, *(key for key in given if shortest_key(key) in rules.choices)])
    for key in given:
        if (name := shortest_key(key)) in seen:
            table.add_duplicate(key, name)
        elif name in rules.choices:
            value = table.get(key, values.choice, rules.choices[name])
            rules = rules.changed(name, value) if value else rules
        seen.add(name)
    return rules


def board_table(variant: Variant) -> dict[str, Any]:
    """The table that `read_board` turns into this board again."""
    return {
        "format": FORMAT,
        "name": str(variant.name),
        "about": str(variant.about),
        **({"based-on": variant.based_on} if variant.based_on else {}),
        "finish": variant.finish,
        "dice": variant.dice,
        "home": str(variant.home),
        "rules": rules_table(Rules.of(variant)),
        "opening": [asdict(opening) for opening in variant.openings],
        "square": square_tables(variant),
        "picture": picture_tables(variant),
    }


def rules_table(rules: Rules) -> dict[str, str]:
    """Every convention that has one value."""
    return {key: value for key in rules.choices if (value := rules.value(key))}


def _read_openings(board: Checker, finish: int, dice: int | None) -> tuple[Opening, ...]:
    """The valid openings. `dice` is None if the board's number of dice is invalid."""
    openings: list[Opening] = []
    taken: dict[tuple[int, ...], Checker] = {}
    example = str(list(EXAMPLE_DICE[: dice or 2]))
    for table in board.tables("opening"):
        table.allow(("dice", "to"))
        table.require(dice=example, to="11")
        faces = table.each("dice", values.whole, FACES)
        to = table.get("to", values.whole, range(1, finish + 1))
        if dice and "dice" in table.given and len(table.as_list("dice")) != dice:
            what = ngettext(
                "This board is played with {count} die.",
                "This board is played with {count} dice.",
                dice,
            )
            fix = _("Give one face for each die, such as {example}.", example=example)
            table.add_problem("dice", what, fix)
        elif len(faces) == dice:
            first = taken.setdefault(tuple(sorted(faces)), table)
            if first is not table:
                what = _("The opening {dice} is given twice.", dice=str(faces))
                fix = _("Keep one: the order of the dice does not count.")
                table.add_problem("dice", sentences(what, first.first_given("dice")), fix)
            elif to:
                openings.append(Opening(tuple(faces), to))
    return tuple(openings)


def _check_finish(board: Checker, variant: Variant) -> None:
    rules = Rules.of(variant)
    if stuck := dead_ends(rules):
        what = ngettext(
            "The finish cannot be reached from square {squares}.",
            "The finish cannot be reached from squares {squares}.",
            len(stuck),
            squares=listed(stuck, most=8),
        )
        fixes = [_("Move or take out a square that keeps turning pawns back.")]
        is_too_near = variant.finish - stuck[-1] < rules.dice_at(stuck[-1])
        if variant.conventions.overshoot == "stay" and is_too_near:
            fixes = [_("Play with one die, choose another overshoot, or put a jump there.")]
        elif variant.conventions.overshoot != "win":
            fixes.append(_("Make sure that some throw lands exactly on the finish."))
        board.add_problem(
            "finish", sentences(what, why_stuck(rules, stuck)), sentences(*fixes), *stuck
        )


def _with_translatable_words(variant: Variant) -> Variant:
    """The board with its words marked for translation, if it is shipped or based on one that is.

    Each becomes a message with that short name as its context. So the board is translated in a
    saved game too, and text that a user has changed has no translation and stays as it is.
    """
    if (context := variant.based_on or variant.key) not in shipped_keys():
        return variant

    def marked(text: str) -> str:
        if not text or isinstance(text, TranslatableStr):
            return text
        return TranslatableStr(Words(text, context=context))

    squares = (replace(s, name=marked(s.name), story=marked(s.story)) for s in variant.squares)
    name, about, home = map(marked, (variant.name, variant.about, variant.home))
    if variant.based_on:
        origin = TranslatableStr(_('Based on "{board}".', board=marked(_shipped_name(context))))
        name, about = variant.name, origin if about in ("", origin) else about
    return replace(variant, name=name, about=about, home=home, squares=tuple(squares))


@cache
def _shipped_name(key: str) -> str:
    return str(parse_toml(read_text(bundled("variants") / f"{key}.toml"))["name"])


@cache
def shipped_keys() -> set[str]:
    return {path.stem for path in bundled("variants").iterdir()}
