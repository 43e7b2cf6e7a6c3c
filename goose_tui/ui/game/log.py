"""The move log: each throw with its effects under it."""

from bisect import bisect_right
from dataclasses import dataclass
from typing import NamedTuple

from rich.cells import cell_len
from textual import events
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import var
from textual.scroll_view import ScrollView

from goose_tui.engine import steps
from goose_tui.i18n.messages import Text, _
from goose_tui.narration.log import (
    happened,
    headline,
    payment,
    rule_for,
    stands_alone,
    story_comes_first,
)
from goose_tui.playback.moment import Moment
from goose_tui.table import Beat
from goose_tui.terminal.cells import clip, pad, wrapped
from goose_tui.ui.widgets.base import MomentView
from goose_tui.ui.widgets.runs import Run, chip, chip_width

_STEPS_KEPT = 1000
"""The steps on either side of the cursor that the log holds. Few games have a fifth as many."""
_THROW, _NEWS, _END = "bold", "$text-muted", "bold $accent"
_ASIDE, _CURSOR, _RULE = "italic $text-muted", "bold reverse $accent", "$accent"


class LogLine(NamedTuple):
    """One line of the log, wrapped to fit."""

    text: str = ""
    style: str = ""
    lead: Run = Run("")
    """What stands in its gutter: the thrower's pawn, or the cursor."""


class Entry(NamedTuple):
    """Where a step's lines are: what leads up to it from `top`, and its own from `effect` on."""

    top: int
    effect: int
    bottom: int


class MoveLog(MomentView, ScrollView, can_focus=False):
    """Wraps each step once and renders only the lines in view, so a long game is no slower."""

    @dataclass
    class Chosen(Message):
        """A step was clicked."""

        index: int

    title: var[Text] = var(_("Log"))
    folds_stories = var(False, init=False)
    """Whether a story has only one line, so as not to push the moves out of view."""

    def __init__(self, moment: Moment) -> None:
        super().__init__(moment)
        self._lines: list[LogLine] = []
        self._entries: list[Entry] = []
        self._first = 0
        """The index of the step that the first entry is for."""
        self._timeline = moment.timeline
        self._width = 0
        self._rule, self._rule_at = list[LogLine](), 0
        """The rule in view, and the place among `_lines` at which it is shown."""
        self._gutter = _gutter_for(moment)

    def watch_moment(self) -> None:
        moment, old, self._timeline = self.moment, self._timeline, self.moment.timeline
        if moment.timeline is not old:
            gutter = _gutter_for(moment)
            if gutter != self._gutter or not moment.timeline.continues(old):
                self._lines, self._entries, self._gutter = [], [], gutter
        beat = moment.beat
        if moment.looking_back and beat.number and beat.throw:
            self.title = _(
                "Throw {number} · {step}/{steps}",
                number=beat.number,
                step=beat.position + 1,
                steps=beat.position + beat.remaining + 1,
            )
        else:
            self.title = _("Log")
        self._follow_cursor()

    def watch_title(self, title: Text) -> None:
        self.border_title = Content(self.app.translate(title))

    def watch_folds_stories(self) -> None:
        self._rebuild()

    def watch_scroll_y(self, old_value: float, new_value: float) -> None:
        self._show_lines()

    def on_language_changed(self) -> None:
        self._rebuild()

    def draw(self) -> None:
        if self._width != self.scrollable_content_region.width:
            self._width = self.scrollable_content_region.width
            self._lines, self._entries = [], []
        self._follow_cursor()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (y := self.scroll_offset.y + offset.y) < self.virtual_size.height:
            entry = bisect_right(self._entries, self._without_rule(y), key=lambda e: e.bottom)
            self.post_message(self.Chosen(self._first + entry))

    def _rebuild(self) -> None:
        self._lines, self._entries = [], []
        self.watch_title(self.title)
        self._follow_cursor()

    def _show_lines(self) -> None:
        top = self.scroll_offset.y
        bottom = min(top + self.container_size.height, self.virtual_size.height)
        moment, shown = self.moment, range(top, bottom) if self._lines else ()
        self.lines = [
            (lead, Run(pad(text, self._width - cell_len(lead.text)), style))
            for text, style, lead in (self._line_at(y, moment) for y in shown)
        ]

    def _line_at(self, y: int, moment: Moment) -> LogLine:
        """The step shown is marked, unless it is the latest."""
        if 0 <= y - self._rule_at < len(self._rule):
            return self._rule[y - self._rule_at]
        y = self._without_rule(y)
        line, entry = self._lines[y], self._entries[moment.index - self._first]
        if moment.at_rest or not entry.effect <= y < entry.bottom:
            return line
        cursor = Run(("▸" if y == entry.effect else "").rjust(self._gutter), "$news")
        return LogLine(line.text, _CURSOR if moment.looking_back else line.style, cursor)

    def _without_rule(self, y: int) -> int:
        """Which of `_lines` is at a height. The rule counts as the line above it."""
        return y if y < self._rule_at else max(y - len(self._rule), self._rule_at - 1)

    def _follow_cursor(self) -> None:
        """Show what has happened so far, scrolled to the cursor and if possible its whole throw."""
        if not self._width:
            return
        moment, beat, height = self.moment, self.moment.beat, self.container_size.height
        self._add_steps_near_cursor()
        entries, index = self._entries, moment.index - self._first
        reached = min(moment.reached - self._first, len(entries) - 1)
        first, entry = entries[max(0, index - beat.position)], entries[index]
        told = entries[max(0, moment.told.index - self._first)]
        self._rule, self._rule_at = self._rule_lines(), told.bottom
        kept = entry if told is entry else first  # which matters more than the rule
        if not moment.looking_back and entry.bottom - kept.top + len(self._rule) > height:
            self._rule = []
        length = entries[reached].bottom + len(self._rule)
        if moment.index == moment.reached and moment.progress is not None:
            length = entry.top if moment.tumbling else entry.effect

        lowest = len(self._rule) - height  # from a line to the scroll that has it last in view
        last = entries[min(index + beat.remaining, reached)]
        y = max(
            min(max(self.scroll_offset.y, last.bottom + lowest), first.top), entry.bottom + lowest
        )
        # Assigning `virtual_size` would lay out the whole screen again, at every step.
        self.set_reactive(ScrollView.virtual_size, Size(0, length))
        if moment.looking_back:
            y = min(y, entry.effect)
        elif told is not entry:  # the throw matters more than the turns missed after it
            y = min(y, max(first.top, told.bottom - height))
        for scroll in (ScrollView.scroll_y, ScrollView.scroll_target_y):
            self.set_reactive(scroll, max(0, min(y, length - height)))
        self._show_lines()

    def _rule_lines(self) -> list[LogLine]:
        """The rule behind the step that the screen tells of, once that has played."""
        moment = self.moment
        if moment.progress is not None:
            return []
        rule = rule_for(moment.told.beat, cites=moment.looking_back)
        parts = wrapped(self.app.translate(rule), self._width - 1)
        return [LogLine(f" {part}", _RULE if moment.looking_back else _NEWS) for part in parts]

    def _add_steps_near_cursor(self) -> None:
        moment, held = self.moment, len(self._entries)
        if not (held and self._first <= moment.index < self._first + held + _STEPS_KEPT):
            self._lines, self._entries, self._first = [], [], max(0, moment.index - _STEPS_KEPT)
        end = min(moment.reached, moment.index + _STEPS_KEPT) + 1
        for beat in moment.timeline.beats[self._first + len(self._entries) : end]:
            self._add_entry(beat)

    def _add_entry(self, beat: Beat) -> None:
        top = len(self._lines)
        if above := headline(beat):
            self._add_lines(above, _THROW)
        if beat.story_text and story_comes_first(beat):
            self._add_story(beat.story_text)
        effect = len(self._lines)
        self._add_lines(happened(beat), _style(beat))
        if beat.story_text and not story_comes_first(beat):
            self._add_story(beat.story_text)
        if beneath := payment(beat):
            self._add_lines(beneath, _ASIDE)
        if beat.event and beat.position == 0:
            pawn = chip(beat.setup.looks[beat.event.seat], self._gutter)
            self._lines[top] = self._lines[top]._replace(lead=pawn)
        self._entries.append(Entry(top, effect, len(self._lines)))

    def _add_story(self, story: str) -> None:
        if self.folds_stories:
            line = clip(self.app.translate(story), self._width - self._gutter - 1)
            self._add_lines(line, _ASIDE)
        else:
            self._add_lines(story, _ASIDE)

    def _add_lines(self, words: Text, style: str) -> None:
        parts = wrapped(self.app.translate(words), self._width - self._gutter - 1)
        self._lines += (LogLine(f" {part}", style, Run(" " * self._gutter)) for part in parts)


def _style(beat: Beat) -> str:
    if isinstance(beat.step, steps.Won | steps.Placed | steps.Drawn):
        return _END
    if isinstance(beat.step, steps.Changed):
        return _THROW
    return _NEWS if stands_alone(beat) else ""


def _gutter_for(moment: Moment) -> int:
    """Room for the pawns as they began, and as they are now."""
    beats = moment.timeline.beats
    return chip_width((*beats[0].setup.looks, *beats[-1].setup.looks))
