"""The move log: each throw with its effects under it."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.segment import Segment
from textual import events, getters
from textual.content import Content
from textual.geometry import Size
from textual.message import Message
from textual.reactive import reactive, var
from textual.scroll_view import ScrollView
from textual.strip import Strip
from textual.style import Style

from goose_tui.narration.log import happened, headline, stands_alone
from goose_tui.table import Moment
from goose_tui.ui.app import GooseApp
from goose_tui.ui.cells import pad, wrapped
from goose_tui.wording import Text, _


class LogLine(NamedTuple):
    """One line of the log, wrapped to fit."""

    step: int
    text: str
    component: str
    """Its component class, if it has one."""
    first: bool


class Entry(NamedTuple):
    """Where a step's lines are: any headline from `top`, and its own from `effect` to `bottom`."""

    top: int
    effect: int
    bottom: int


class MoveLog(ScrollView, can_focus=False):
    """Words each step once and renders only the lines in view, so a long game is no slower."""

    COMPONENT_CLASSES = {"move-log--throw", "move-log--news", "move-log--end", "move-log--cursor"}

    @dataclass
    class Chosen(Message):
        """A step was clicked."""

        index: int

    app = getters.app(GooseApp)

    moment: reactive[Moment] = reactive(None, init=False)  # type: ignore[arg-type]
    title: var[Text] = var(_("Log"))

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(MoveLog.moment, moment)
        self._lines: list[LogLine] = []
        self._entries: list[Entry] = []
        self._width = 0

    def watch_moment(self, old: Moment, moment: Moment) -> None:
        if not moment.timeline.continues(old.timeline):
            self._lines, self._entries = [], []
        beat = moment.beat
        if moment.looking_back and beat.number:
            self.title = _(
                "Throw {number} · step {step} of {steps}",
                number=beat.number,
                step=beat.position + 1,
                steps=beat.position + beat.remaining + 1,
            )
        else:
            self.title = _("Log")
        self._follow_cursor()

    def watch_title(self, title: Text) -> None:
        self.border_title = Content(self.app.translate(title))

    def on_resize(self) -> None:
        if self._width != self.scrollable_content_region.width:
            self._width = self.scrollable_content_region.width
            self._lines, self._entries = [], []
        self._follow_cursor()

    def on_click(self, event: events.Click) -> None:
        offset = event.get_content_offset(self)
        if offset and (line := self._line_at(offset.y)):
            self.post_message(self.Chosen(line.step))

    def render_line(self, y: int) -> Strip:
        moment, line, base = self.moment, self._line_at(y), self.rich_style
        if line is None:
            return Strip.blank(self._width, base)
        is_headline = line.component == "move-log--throw"
        marked = line.step == moment.index and not (is_headline or moment.at_rest)
        component = "move-log--cursor" if marked and moment.looking_back else line.component
        style = self.get_component_rich_style(component) if component else base
        lead = Segment(" ", base)
        if line.first and is_headline:
            seat = moment.timeline.beats[line.step].step.seat
            pawn = self.visual_style + Style.parse(f"$pawn-{seat}")
            lead = Segment(moment.setup.letters[seat], pawn.rich_style)
        elif line.first and marked:
            lead = Segment("▸", style)
        return Strip([lead, Segment(pad(line.text, self._width - 1), style)])

    def _line_at(self, y: int) -> LogLine | None:
        y += self.scroll_offset.y
        return self._lines[y] if y < min(self.virtual_size.height, len(self._lines)) else None

    def _follow_cursor(self) -> None:
        """Show what has happened so far, scrolled to the cursor and if possible its whole throw."""
        if not self._width:
            return
        moment, entries = self.moment, self._entries
        while len(entries) <= moment.reached:
            self._add_entry()
        length = entries[moment.reached].bottom
        if moment.index == moment.reached and moment.progress is not None:
            length = entries[moment.index].top if moment.tumbling else entries[moment.index].effect
        self.virtual_size = Size(self._width, length)

        height, beat = self.size.height, moment.beat
        first = entries[moment.index - beat.position]
        last = entries[min(moment.index + beat.remaining, moment.reached)]
        y = min(max(self.scroll_offset.y, last.bottom - height), first.top)
        self.scroll_to(y=max(y, entries[moment.index].bottom - height), animate=False, force=True)

    def _add_entry(self) -> None:
        setup, beat = self.moment.setup, self.moment.timeline.beats[len(self._entries)]
        top = len(self._lines)
        if beat.throw and beat.position == 0:
            self._add_lines(headline(setup, beat.throw), " ", "move-log--throw")
        effect = len(self._lines)
        if beat.step.state.over:
            self._add_lines(happened(setup, beat), " ", "move-log--end")
        elif stands_alone(beat):
            self._add_lines(happened(setup, beat), " ", "move-log--news")
        else:
            self._add_lines(happened(setup, beat), "  ", "")
        self._entries.append(Entry(top, effect, len(self._lines)))

    def _add_lines(self, words: Text, indent: str, component: str) -> None:
        parts = wrapped(self.app.translate(words), self._width - 1 - len(indent))
        for number, part in enumerate(parts):
            self._lines.append(LogLine(len(self._entries), indent + part, component, number == 0))
