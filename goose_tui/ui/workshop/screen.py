"""The workshop's main screen: the painted board, and what can be done with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from time import monotonic
from typing import Literal, NamedTuple

from textual import getters, on, work
from textual.app import ComposeResult
from textual.binding import Binding
from textual.containers import Container, Vertical
from textual.reactive import var

from goose_tui.engine import PLAYERS, GooseError, Rules
from goose_tui.i18n.messages import N_, Text, _, ngettext, series
from goose_tui.narration.chances import percent
from goose_tui.narration.squares import about_square
from goose_tui.odds import Survey
from goose_tui.storage.boards.source import BoardSource
from goose_tui.storage.drafts import Draft, Edit
from goose_tui.storage.problems import shown_path
from goose_tui.table import Setup
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.dialogs.rule_sheet import RuleSheet
from goose_tui.ui.keys import PRINT_KEY, RULES_KEY, under, with_priority
from goose_tui.ui.screen import GooseScreen
from goose_tui.ui.widgets.base import TranslatedLabel
from goose_tui.ui.widgets.footer import footer
from goose_tui.ui.workshop.base import STYLES, in_words
from goose_tui.ui.workshop.board import WorkBoard
from goose_tui.ui.workshop.board_page import BoardPage
from goose_tui.ui.workshop.keeping import Keeper
from goose_tui.ui.workshop.own_boards import OwnBoards
from goose_tui.ui.workshop.panel import KeyList, Landings
from goose_tui.ui.workshop.square_page import SquarePage

_RETRY_SECONDS = 2
_BETWEEN_DIGITS = 1.5  # the most seconds between two digits of one number
_MAIN_KEYS = (
    "edit", "drop", "cancel", "copy", "move", "clear", "undo", "board", "file",
    "keep", "play", "print", "landings", "leave",
)  # fmt: skip


class _Carried(NamedTuple):
    """A square that has been picked up, to be put on another."""

    at: int
    purpose: Literal["copy", "move"]


class WorkshopScreen(GooseScreen[None]):
    """An action edits the draft or moves the cursor, and `show_draft` derives all the rest."""

    CSS_PATH = STYLES
    INTRODUCTION = _(
        "Pick a square with the arrow keys or the mouse, and press enter to fill it in. Your "
        "draft is saved as you go. Keep the board, and it gets a card on the title screen."
    )
    BINDINGS = with_priority(
        *under(
            N_("Pick"),
            *(
                Binding(keys, f"step({way})", N_("Pick a square"), show=False, id=f"to-{keys}")
                for keys, way in {
                    "left,h": "-1, 0",
                    "down,j": "0, 1",
                    "up,k": "0, -1",
                    "right,l": "1, 0",
                }.items()
            ),
        ),
        Binding("tab,]", "follow(1)", N_("The next square"), show=False, id="next"),
        Binding("shift+tab,[", "follow(-1)", N_("The square before"), show=False, id="before"),
        *(Binding(str(n), f"type_digit({n})", show=False) for n in range(10)),
        Binding("enter,space,e", "edit", N_("Fill it in"), show=False, id="edit"),
        Binding("enter,space", "drop", N_("Put it here"), show=False, id="drop"),
        Binding("escape", "cancel", N_("Cancel"), show=False, id="cancel"),
        Binding("c", "carry('copy')", N_("Copy it"), show=False, id="copy"),
        Binding("m", "carry('move')", N_("Move it"), show=False, id="move"),
        Binding("x,delete", "clear", N_("Clear it"), show=False, id="clear"),
        Binding("u", "undo", N_("Undo"), show=False, id="undo"),
        Binding("y,ctrl+y", "redo", N_("Redo"), show=False, id="redo"),
        Binding("f", "file", N_("Share, rename, delete"), show=False, id="file"),
        Binding(
            "s,b",
            "board",
            N_("Name, length, rules"),
            show=False,
            tooltip=N_("The board's name, length, dice, openings and rules"),
            id="board",
        ),
        Binding("o", "landings", N_("Landings"), tooltip=N_("Where pawns land"), id="landings"),
        Binding("g", "app.try_board", N_("Play"), tooltip=N_("Play it, and come back"), id="play"),
        PRINT_KEY,
        Binding("w,ctrl+s", "keep", N_("Keep"), tooltip=N_("Keep it among your boards"), id="keep"),
        Binding("escape", "leave", N_("Back"), tooltip=N_("Leave the workshop"), id="leave"),
        replace(RULES_KEY, show=False),
    )

    first_keys = _MAIN_KEYS

    board = getters.query_one(WorkBoard)

    cursor = var(1, init=False)
    carried: var[_Carried | None] = var(None, init=False)
    shows_landings = var(False, init=False)

    def __init__(self, draft: Draft, own: OwnBoards) -> None:
        super().__init__()
        self.draft = draft
        self._room = own.member.room
        close = partial(self.app.call_next, self.action_close)  # after any question has closed
        self._keeper = Keeper(draft, own, self.check_playable, self.show_draft, close)
        self._surveyed: Rules | None = None
        self._survey: Survey | None = None
        self._typed = 0, 0.0
        """The number of a square that is being typed, and the time of its last digit."""

    @property
    def source(self) -> BoardSource:
        return self.draft.source

    def check_playable(self) -> None:
        """Point out the first problem, and raise it."""
        if problems := self.source.problems:
            self.cursor = next(filter(None, problems[0].squares), self.cursor)
            raise GooseError(series("\n", [_("Mend this first:"), in_words(problems[:1])]))

    def trial_setup(self) -> Setup:
        """The title screen's table, with this board."""
        self.check_playable()
        setup = self._room.setup
        return Setup(self.source.rules, setup.players, setup.own_dice, stakes=setup.stakes)

    def to_print(self) -> tuple[Rules, bool]:
        return self.source.rules, self.trial_setup().stakes

    def compose(self) -> ComposeResult:
        yield TranslatedLabel(id="heading")
        with Container(id="bench"):
            yield WorkBoard()
            with Vertical(id="panel"):
                with Vertical(id="about"):
                    yield TranslatedLabel(id="square")
                    yield TranslatedLabel(id="problems").add_class("problem")
                    yield TranslatedLabel(id="story")
                    yield Landings()
                yield KeyList()
        yield from footer()

    def on_mount(self) -> None:
        for name in ("cursor", "carried", "shows_landings"):
            self.watch(self, name, self.show_draft, init=False)
        self.show_draft()
        self.set_interval(_RETRY_SECONDS, self.save_draft)
        if (file := self.draft.file) and not file.exists():
            self.app.toast(_("There is no {file} yet: this is a new board.", file=shown_path(file)))

    def on_unmount(self) -> None:
        self.draft.save()

    def on_screen_resume(self) -> None:
        self.show_draft()

    def lost_by_quitting(self) -> Text | None:
        self.draft.save()
        return self.draft.save_error

    def watch_cursor(self) -> None:
        self.app.clear_notifications()  # they lie over the keys

    def save_draft(self) -> None:
        """After a write that failed, or if another window has removed its file."""
        self.draft.save()
        if self.draft.save_error != self.save_error:
            self.show_draft()

    def show_draft(self) -> None:
        rules, problems = self.source.rules, self.source.problems
        self.set_reactive(WorkshopScreen.cursor, at := min(self.cursor, rules.variant.finish))
        self._typed = 0, 0.0  # whatever else happens ends a number
        self._follow_with_survey()
        square = rules.squares.get(at)
        marks = {each: "!" for problem in problems for each in problem.squares if each}
        marks |= {self.carried.at: "?"} if self.carried else {}
        shares = self._survey.visits if self._survey else ()
        self.board.show(rules, BoardFrame(pointed=at, marks=tuple(marks.items()), shares=shares))
        texts = {
            "heading": self._heading(),
            "square": self._about_square(),
            "problems": in_words(p for p in problems if at in p.squares or not any(p.squares)),
            "story": square.story if square and not (self.shows_landings or self.carried) else "",
        }
        for name, words in texts.items():
            label = self.query_one(f"#{name}", TranslatedLabel)
            label.words, label.display = words, bool(words)
        landings = self.query_one(Landings)
        landings.display = self.shows_landings and not problems
        spared = ("copy", "clear", "board", "file") if landings.display else ()  # for room
        self.query_one(KeyList).ids = tuple(each for each in _MAIN_KEYS if each not in spared)
        self.save_error = self.draft.save_error
        self.refresh_bindings()

    def _heading(self) -> Text:
        file, count = self.draft.file, len(self.source.problems)
        state: Text = _("kept") if file and file.exists() and not count else ""
        if self.draft.is_changed:
            state = _("NOT SAVED") if self.draft.save_error else _("draft saved")
        problems = ngettext("{count} problem", "{count} problems", count) if count else ""
        return series(" · ", [_("The workshop"), problems, state, self.source.board.name])

    def _about_square(self) -> Text:
        rules, at = self.source.rules, self.cursor
        if carried := self.carried:
            facts = {"at": carried.at, "square": rules.squares[carried.at].name}
            if carried.purpose == "copy":
                return _("Pick a square for the copy of {at} ({square}).", **facts)
            return _("Pick the square that {at} ({square}) moves to.", **facts)
        if self._survey:
            share = percent(self._survey.visits[at])
            return _("In {share} of games, a pawn lands on {at}.", share=share, at=at)
        if at in rules.squares and any(at in each.squares for each in self.source.problems):
            return _("{at}, {square}:", at=at, square=rules.squares[at].name)
        return about_square(rules, at, stakes=True)

    @property
    def _players(self) -> int:
        return max(PLAYERS[0], len(self._room.players))

    def _follow_with_survey(self) -> None:
        wanted = self.source.rules if self.shows_landings and not self.source.problems else None
        if wanted != self._surveyed:
            self._surveyed = wanted
            self._take_survey(None)
            self.fetch_survey(wanted)

    def _take_survey(self, survey: Survey | None) -> None:
        self._survey = survey
        self.query_one(Landings).show(self._surveyed or self.source.rules, survey, self._players)

    @work(exclusive=True)
    async def fetch_survey(self, rules: Rules | None) -> None:
        if rules:
            survey = await self.app.odds.survey(rules, self._players)
            if self.is_open:
                self._take_survey(survey)
                self.shows_landings = survey is not None  # the worker may have failed
                self.show_draft()

    def check_action(self, action: str, parameters: tuple[object, ...]) -> bool | None:
        if action in ("drop", "cancel"):
            return self.carried is not None
        if action in ("carry", "clear") and self.cursor not in self.source.rules.squares:
            return False
        return not self.carried or action in ("step", "follow", "type_digit", "landings")

    # Squares

    @on(WorkBoard.Clicked)
    def pick_clicked(self, event: WorkBoard.Clicked) -> None:
        """A click on the square that is picked already fills it in."""
        was, self.cursor = self.cursor, event.square
        if self.carried:
            self.action_drop()
        elif was == event.square and self.is_active:
            self.action_edit()

    def action_step(self, across: int, down: int) -> None:
        self.cursor = self.board.beside(self.cursor, (across, down))

    def action_follow(self, way: int) -> None:
        self.cursor = (self.cursor + way - 1) % self.source.board.finish + 1

    def action_type_digit(self, digit: int) -> None:
        (number, at), now = self._typed, monotonic()
        number = number * 10 + digit if now - at < _BETWEEN_DIGITS else digit
        number = number if number <= self.source.board.finish else digit
        self.cursor = number or self.cursor
        self._typed = number, now

    def action_edit(self) -> None:
        is_finish = self.cursor == self.source.board.finish
        self.app.push_screen(
            BoardPage(self.draft, "home") if is_finish else SquarePage(self.draft, self.cursor)
        )

    def action_board(self) -> None:
        self.app.push_screen(BoardPage(self.draft))

    def action_carry(self, purpose: Literal["copy", "move"]) -> None:
        self.carried = _Carried(self.cursor, purpose)

    def action_cancel(self) -> None:
        self.carried = None

    def action_drop(self) -> None:
        """Two squares change places, so that a move loses neither."""
        carried, to = self.carried, self.cursor
        if to == self.source.board.finish:
            self.app.toast(_("The finish stays the finish. Pick another square."))
            return
        self.carried = None
        if carried and carried.at != to:
            if carried.purpose == "move":
                self._change(lambda source: source.with_swap(carried.at, to))
            else:
                self._replace(lambda source: source.with_copy(carried.at, to))

    def action_clear(self) -> None:
        self._replace(lambda source: source.without([self.cursor]))

    def _replace(self, edit: Edit) -> None:
        old = self.source.rules.squares.get(self.cursor)
        self._change(edit)
        if old:
            self.app.clear_notifications()
            self.app.toast(_("{square} has gone. Press u to have it back.", square=old.name))

    def _change(self, edit: Edit) -> None:
        with self.app.toasting_errors():
            self.draft.change(edit)
        self.show_draft()

    def action_undo(self) -> None:
        self._step_in_history(self.draft.undo, _("There is nothing to undo."))

    def action_redo(self) -> None:
        self._step_in_history(self.draft.redo, _("There is nothing to redo."))

    def _step_in_history(self, step: Callable[[], bool], refusal: Text) -> None:
        """The cursor goes to a square that changes, since a story does not show on the board."""
        before = {*self.source.board.squares}
        self.app.clear_notifications()
        if not step():
            self.app.toast(refusal)
        after = {*self.source.board.squares}
        self.cursor = min((s.at for s in after - before or before - after), default=self.cursor)
        self.show_draft()

    # The board as a whole

    def action_landings(self) -> None:
        with self.app.toasting_errors():
            if not self.shows_landings:
                self.check_playable()
            self.shows_landings = not self.shows_landings

    def action_rules(self) -> None:
        with self.app.toasting_errors():
            self.app.push_screen(RuleSheet(*self.to_print()))

    def action_keep(self) -> None:
        with self.app.toasting_errors():
            self._keeper.keep()

    def action_file(self) -> None:
        self.app.clear_notifications()
        self._keeper.offer_choices()

    def action_leave(self) -> None:
        self._keeper.leave()
