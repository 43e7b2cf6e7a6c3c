"""The move log: each throw with its effects under it."""

from collections.abc import Iterable

from goose_tui.narration.log import happened, headline, stands_alone
from goose_tui.ui.ink import Line, Run, pad, pawn, wrapped
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.scene_panel import ScenePanel


class MoveLog(ScenePanel):
    """Draws only the steps in view, so that a long game costs no more than a short one."""

    def __init__(self, scene: Scene) -> None:
        super().__init__(scene)
        self._bottom: int | None = None
        """The last step in view, unless that is simply the latest."""
        self._follows = True
        self.border_title = _title(scene)

    def watch_scene(self, old: Scene, new: Scene) -> None:
        if _essence(old) != _essence(new):
            self._follows = True
            if old.moment.timeline is not new.moment.timeline:
                self._bottom = None
            if _title(old) != _title(new):
                self.border_title = _title(new)
            self.redraw()

    def on_mouse_scroll_up(self) -> None:
        self.roll(-2)

    def on_mouse_scroll_down(self) -> None:
        self.roll(2)

    def roll(self, steps: int) -> None:
        """Scroll without moving the cursor."""
        self._bottom = (self.scene.moment.reached if self._bottom is None else self._bottom) + steps
        self._follows = False
        self.redraw()

    def draw(self, width: int, height: int) -> list[Line]:
        moment = self.scene.moment
        latest = moment.reached
        bottom = latest if self._bottom is None else min(self._bottom, latest)
        top = 0
        if self._follows:
            top = max(0, moment.index - moment.beat.position)
            bottom = max(bottom, min(moment.index + moment.beat.remaining, latest))
        # Scroll no further down than leaves `top` in view, or up than fills the panel.
        limit = self._fill(range(top, latest + 1), width, height)
        bottom = max(min(bottom, limit), moment.index) if self._follows else max(bottom, limit)
        self._bottom = bottom if bottom < latest else None
        lines: list[Line] = []
        for index in range(bottom, -1, -1):
            lines[:0] = self._entry(index, width)
            if len(lines) >= height:
                break
        return lines[-height:]

    def _fill(self, indexes: range, width: int, height: int) -> int:
        """The last of these steps that fits, when the first is at the top."""
        last = indexes.start
        for index in indexes:
            height -= len(self._entry(index, width))
            if height < 0:
                break
            last = index
        return last

    def _entry(self, index: int, width: int) -> list[Line]:
        moment = self.scene.moment
        setup, beat = moment.setup, moment.timeline.beats[index]
        action, current = f"look_at({index})", index == moment.index

        def block(lead: Run, text: str, ink: str, indent: int) -> Iterable[Line]:
            for part in wrapped(text, width - indent):
                yield lead, Run(pad(" " * (indent - 1) + part, width - 1), ink, action)
                lead = Run(" ")

        lines: list[Line] = []
        if beat.throw and beat.position == 0 and not (current and moment.tumbling):
            chip = pawn(setup.letters[beat.throw.seat], beat.throw.seat)
            lines += block(chip, headline(setup, beat.throw), "bold", 2)
        if not (current and moment.progress is not None):
            alone, marked = stands_alone(beat), current and not moment.at_rest
            ink = "accent" if beat.step.state.over else "muted" if alone else ""
            ink = "cursor" if marked and moment.looking_back else ink
            lead = Run("▸" if marked else " ", ink)
            lines += block(lead, happened(setup, beat), ink, 2 if alone else 3)
        return lines


def _essence(scene: Scene) -> object:
    """All that the log depends on: a pawn's walk is no part of it."""
    moment = scene.moment
    playing = moment.progress is not None
    return (
        id(moment.beat),
        moment.reached,
        moment.looking_back,
        moment.tumbling,
        playing,
        moment.at_rest,
    )


def _title(scene: Scene) -> str:
    beat = scene.moment.beat
    if not (scene.moment.looking_back and beat.number):
        return "Log"
    return f"Throw {beat.number} · step {beat.position + 1} of {beat.position + beat.remaining + 1}"
