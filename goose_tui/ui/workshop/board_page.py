"""The screen on which a board gets its name, its length, its dice, its openings and its rules."""

import re
from collections.abc import Iterator
from functools import partial

from textual.binding import Binding

from goose_tui.engine import CHOICES, DICE, EXAMPLE_DICE, FACES, Opening, RuleError
from goose_tui.i18n.messages import N_, Text, _, listed, ngettext, sentences
from goose_tui.narration.conventions import describe, grouped
from goose_tui.narration.squares import brief_way, faces
from goose_tui.storage.boards.format import FINISHES
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.drafts import Edit
from goose_tui.storage.problems import Problem
from goose_tui.ui.dialogs.questions import Ask, Confirm
from goose_tui.ui.keys import with_priority
from goose_tui.ui.setup.rules_editor import convention_row
from goose_tui.ui.widgets.form import Row, heading, next_choice
from goose_tui.ui.workshop.page import Field, Page

_OPENINGS = _("An opening is a throw that carries a pawn from the start straight to a square.")


class BoardPage(Page):
    BINDINGS = with_priority(Binding("x,delete", "remove_opening", N_("Remove"), id="remove"))

    def heading(self) -> Text:
        return _("The whole board")

    def fields(self) -> Iterator[Field]:
        board = self.source.board
        yield Field("name", _("Name"), _("What the board's card says."), board.name)
        meaning = _("A sentence or two beneath its card, and on the rule sheet.")
        yield Field("about", _("About it"), meaning, board.about, is_long=True)
        meaning = _("Where the race ends: the castle, the sea, home.")
        yield Field("home", _("The finish is called"), meaning, board.home)

    def with_text(self, source: BoardSource, key: str, text: str) -> BoardSource:
        return source.with_keys(**{key: text if key == "name" else text or None})

    def problems(self) -> Iterator[Problem]:
        return iter(self.source.problems)

    def rows(self) -> Iterator[Row]:
        board, rules = self.source.board, self.source.rules
        meaning = _("The number of the last square. Press enter to type it.")
        length = Row("finish", _("Squares"), help=meaning, at=board.finish)
        yield self.number_row(length, board.finish, FINISHES, self._take_finish)
        yield Row("dice", *describe(rules, "dice"), self._turn_dice)
        for opening in rules.openings:
            title, to = _("Opening {dice}", dice=faces(opening.dice)), opening.to
            meaning_of_row = sentences(_OPENINGS, _("Press x to remove this one."))
            row = Row(_key_of(opening), title, brief_way({0: to}), meaning_of_row, at=to)
            yield self.number_row(row, to, range(1, board.finish + 1), partial(self._aim, opening))
        yield Row("add", _("+ Add an opening"), help=_OPENINGS, press=self._ask_for_opening)
        for title, keys in grouped(rules):
            if general := [key for key in keys if key in CHOICES and key != "dice"]:
                yield heading(title, is_minor=True)
                yield from (convention_row(rules, key, self._take_rule) for key in general)

    @property
    def _opening(self) -> Opening | None:
        """The one under the cursor."""
        key = None if self.focused else self.form.row.key
        return next((each for each in self.source.rules.openings if _key_of(each) == key), None)

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action == "remove_opening":
            return self._opening is not None
        return super().check_action(action, parameters)

    def action_remove_opening(self) -> None:
        if opening := self._opening:
            with self.app.toasting_errors():
                self.change(lambda source: source.without_openings([opening]))

    def _take_rule(self, key: str, value: str) -> None:
        self.change(lambda source: source.with_rule(key, value), ("rule", key))

    def _take_finish(self, finish: int) -> None:
        squares, openings = self.source.beyond(finish)
        places = (_("{at} ({square})", at=each.at, square=each.name) for each in squares)
        self._ask_first(
            [*places, *map(_called, openings)], lambda source: source.with_finish(finish), "finish"
        )

    def _turn_dice(self, way: int) -> None:
        board, dice = self.source.board, next_choice(DICE, self.source.rules.dice, way)
        lost = () if dice == board.dice else board.openings
        self._ask_first(list(map(_called, lost)), lambda source: source.with_dice(dice), "dice")

    def _ask_first(self, lost: list[Text], edit: Edit, field: str) -> None:
        if not lost:
            self.change(edit, field)
            return
        question = _("That drops {things} from the board. Go on?", things=listed(lost, most=6))
        self.app.push_next(Confirm(question, partial(self.change, edit)))

    def _ask_for_opening(self) -> None:
        example = faces(EXAMPLE_DICE[: self.source.rules.dice])
        question = _("Which throw is the opening? For example: {example}", example=example)
        self.app.push_screen(Ask(question, self._add_opening))

    def _add_opening(self, typed: str) -> None:
        rules, dice = self.source.rules, tuple(map(int, re.findall(r"\d", typed)))
        if len(dice) != rules.dice or not {*dice} <= {*FACES}:
            raise RuleError(
                ngettext(
                    "Give {count} number from 1 to 6.",
                    "Give {count} numbers from 1 to 6.",
                    rules.dice,
                )
            )
        opening = rules.variant.opening_for(dice)
        if opening is None:
            opening = Opening(dice, rules.variant.finish // 2)
            self._aim(opening, opening.to)
        self.form.update(_key_of(opening))

    def _aim(self, opening: Opening, to: int) -> None:
        self.change(lambda source: source.with_opening(opening.dice, to), opening.dice)


def _key_of(opening: Opening) -> str:
    return f"opening {faces(opening.dice)}"


def _called(opening: Opening) -> Text:
    return _("the opening {dice}", dice=faces(opening.dice))
