"""The `[[square]]` tables of a variant."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from dataclasses import replace
from typing import Any

from goose_tui.art.library import gallery_names
from goose_tui.engine import EFFECTS, TURNS, WAITS, Artwork, Effect, Jump, Square, Variant
from goose_tui.i18n.messages import Text, TranslatableStr, _, either, sentences
from goose_tui.i18n.square_names import usual_name
from goose_tui.i18n.text import fold
from goose_tui.storage import values
from goose_tui.storage.checker import Checker
from goose_tui.storage.problems import Problem, ReadError

FINES = range(10)
LONGEST_NAME, LONGEST_STORY = 60, 200

_EFFECTS_OF_KEY = {
    "to": ("jump",),
    "again": ("jump", "again"),
    "by": ("jump",),
    "turns": ("wait", "jump"),
}
"""The effects that each key goes with, the usual one first."""
EFFECT_KEYS = ("effect", *_EFFECTS_OF_KEY)
_BACK_THREE = _('For a number of squares, write effect = "jump" with by = -3 to go back three.')


def read_squares(
    board: Checker, finish: int, pictures: Mapping[str, Artwork]
) -> tuple[Square, ...]:
    """The valid part of each square, in order. `pictures` are those that the board draws itself."""
    squares: list[Square] = []
    taken: dict[int, Checker] = {}
    for table in board.tables("square"):
        table.squares = tuple(table.each("at", _square_number, finish))
        table.allow(("at", "kind", "name", "story", "picture", "fine", *EFFECT_KEYS))
        table.require(at="5")
        kind = table.get("kind", values.word) or ""
        name = table.get("name", values.text, LONGEST_NAME) or usual_name(kind)
        story = table.get("story", values.paragraph, LONGEST_STORY) or ""
        wanted = table.get("picture", _picture_name, pictures)
        picture = pictures.get(wanted or fold(kind)) or wanted or ""
        fine = table.get("fine", values.whole, FINES) or 0
        effect = _read_effect(table, finish)
        if table.given.get("at") == []:
            table.add_problem("at", _("The list is empty."), _("Name a square, such as at = 5."))
        for at in table.squares:
            if at in taken:
                what = sentences(
                    _("Square {at} is given twice.", at=at), taken[at].first_given("at")
                )
                table.add_problem("at", what, _("Keep one of them, or move one."), at)
            else:
                placed = _placed(table, effect or Effect(), at, finish)
                squares.append(Square(at, fold(kind), name, placed, picture, fine, story))
            taken.setdefault(at, table)
    return tuple(sorted(squares, key=lambda square: square.at))


def square_tables(variant: Variant) -> list[dict[str, Any]]:
    """One table for each set of squares that are alike."""
    alike: dict[Square, list[int]] = {}
    for square in variant.squares:
        effect = square.effect
        if isinstance(effect.move, Jump) and effect.move.by:
            effect = replace(effect, move=Jump(0, effect.move.by))
        alike.setdefault(replace(square, at=0, effect=effect), []).append(square.at)
    return [_square_table(square, at) for square, at in alike.items()]


def _square_table(square: Square, at: list[int]) -> dict[str, Any]:
    """The default name is left out, so that it stays translatable and an author's does not."""
    name, picture = square.name, square.picture
    is_usual = isinstance(name, TranslatableStr) and name == usual_name(square.kind)
    extras = {
        "name": "" if is_usual else str(name),
        "picture": picture.name if isinstance(picture, Artwork) else picture,
        "fine": square.fine,
        "story": str(square.story),
    }
    given = {key: value for key, value in extras.items() if value}
    kind = {"kind": square.kind} if square.kind else {}
    return {"at": at} | kind | effect_keys(square.effect) | given


def effect_keys(effect: Effect) -> dict[str, Any]:
    if isinstance(jump := effect.move, Jump):
        way = {"by": jump.by} if jump.by else {"to": jump.to}
        then = {"turns": effect.wait.word} if effect.wait else {"again": effect.again}
        return {"effect": "jump", **way, **then}
    if effect.wait:
        return {"effect": "wait", "turns": effect.wait.word}
    return {"effect": next(word for word, each in EFFECTS.items() if each == effect)}


def _read_effect(table: Checker, finish: int) -> Effect | None:
    word = table.get("effect", _effect_word) if "effect" in table.given else "none"
    to = table.get("to", _target, finish)
    by = table.get("by", values.whole, range(1 - finish, finish))
    again = table.get("again", values.flag)
    turns = table.get("turns", values.choice, list(map(str, TURNS)) if word == "jump" else WAITS)
    for key, its_effects in _EFFECTS_OF_KEY.items():
        harmless = key == "again" and not again
        if word and word not in its_effects and key in table.given and not harmless:
            given, needed = (f'effect = "{each}"' for each in (word, its_effects[0]))
            what = _("This means nothing with {setting}.", setting=given)
            what = what if "effect" in table.given else _("This means nothing without an effect.")
            fix = _("Take it out, or write {setting}.", setting=needed)
            table.add_problem(key, what, _BACK_THREE if (word, key) == ("back", "by") else fix)
    if word == "jump":
        if again and turns:
            what = _("A jump cannot both earn another throw and cost turns.")
            table.add_problem("turns", what, _("Keep one of them."))
        wait = WAITS[turns] if turns else None
        return Effect(jump, wait, bool(again)) if (jump := _jump(table, to, by)) else None
    if word == "wait":
        if "turns" not in table.given:
            fix = _('Add turns = 1 to 9, or a word such as "freed", "3-or-freed" or "six".')
            table.add_problem("turns", _("This wait has no length."), fix)
        return Effect(wait=WAITS[turns or "1"])
    return EFFECTS[word] if word else None


def _jump(table: Checker, to: int | None, by: int | None) -> Jump | None:
    """A jump `by` a distance has no target until it is placed on a square."""
    given = table.given.keys() & {"to", "by"}
    if not given:
        fix = _("Say where it leads, such as to = 12, or how far, such as by = -3.")
        table.add_problem("to", _("This jump has no target."), fix)
    elif len(given) > 1:
        table.add_problem("by", _("This jump has both to and by."), _("Keep one of them."))
    elif by == 0:
        fix = _('For a square that does nothing, write effect = "none".')
        table.add_problem("by", _("A jump by 0 leads nowhere."), fix)
    elif to is not None or by is not None:
        return Jump(to or 0, by or 0)
    return None


def _placed(table: Checker, effect: Effect, at: int, finish: int) -> Effect:
    """The effect on one square, with the target of a jump `by` filled in."""
    if not isinstance(jump := effect.move, Jump):
        return effect
    to = at + jump.by if jump.by else jump.to
    if not 0 <= to <= finish:
        what = _("From square {at} this leads to {to}, off the board.", at=at, to=to)
        fix = _("Every target must be from 0 to {finish}.", finish=finish)
        table.add_problem("by" if jump.by else "to", what, fix, at)
    return replace(effect, move=Jump(min(max(0, to), finish), jump.by))


def _square_number(value: object, finish: int) -> int:
    hint = _("The finish has only a name, which home = gives it at the top of the file.")
    with _with_hint(hint if values.normal_form(value) == str(finish) else ""):
        return values.whole(value, range(1, finish))


def _target(value: object, finish: int) -> int:
    """One beyond the finish is reported for each of its squares, when the jump is placed."""
    if type(value) is int and finish < value < 1000:
        return value
    with _with_hint(_BACK_THREE if values.normal_form(value).startswith("-") else ""):
        return values.whole(value, range(finish + 1))


def _effect_word(value: object) -> str:
    """A phrase such as `back 3` gets no "Did you mean": the nearest word is a different rule."""
    if re.search(r"\w\s+\w|\d", values.normal_form(value)):
        what = _("{value} is not a choice here.", value=values.shown(value))
        choices = _("Choose from {choices}.", choices=either(EFFECTS))
        numbers = _(
            "A wait takes turns = 2, and a jump takes to = 12, or by = -3 to go back three."
        )
        raise ReadError(Problem(what, sentences(choices, numbers)))
    return values.choice(value, EFFECTS)


def _picture_name(value: object, pictures: Mapping[str, Artwork]) -> str:
    name = values.normal_form(value)
    if name not in pictures and re.search(r"\.\w{3,4}$", name):
        what = _("A board never reads another file, such as {value}.", value=values.shown(value))
        fix = _("The workshop, goose-tui edit FILE, takes a picture and stores it in the board.")
        raise ReadError(Problem(what, fix))
    with _with_hint(_("Or draw your own, under [[picture]].")):
        return values.choice(value, dict.fromkeys([*pictures, *gallery_names()]))


@contextmanager
def _with_hint(hint: Text) -> Iterator[None]:
    """Append a hint to the fix of a `ReadError` in the block."""
    try:
        yield
    except ReadError as error:
        problem = error.problems[0]
        raise ReadError(Problem(problem.what, sentences(problem.fix, hint))) from error
