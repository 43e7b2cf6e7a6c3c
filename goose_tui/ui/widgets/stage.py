"""The stage, which tells the step shown as a picture."""

from textual.reactive import var

from goose_tui.engine import Dice
from goose_tui.table import Moment
from goose_tui.ui.stage.painting import paint_stage
from goose_tui.ui.stage.shot import Shot
from goose_tui.ui.stage.story import caption, longest_caption
from goose_tui.ui.widgets.easel import Easel

_LEAST_PICTURE = 3  # lines


class Stage(Easel):
    """A story takes its lowest lines. A click on it throws."""

    moment: var[Moment] = var(None, init=False)  # type: ignore[arg-type]
    typed: var[Dice | None] = var(None, init=False)
    """The dice typed so far, while the table waits for real ones."""

    def __init__(self, moment: Moment) -> None:
        super().__init__()
        self.set_reactive(Stage.moment, moment)

    @property
    def tells_stories_whole(self) -> bool:
        """Whether the board has stories, and there is room here for the longest."""
        variant, (width, height) = self.moment.setup.rules.variant, self.size
        return 0 < longest_caption(variant, width, self.app.translate) <= height - _LEAST_PICTURE

    def draw(self) -> None:
        (width, height), palette = self.size, self.app.palette
        if not (self.size and palette):
            self.lines = []
            return
        story, room = self.moment.story, height - _LEAST_PICTURE
        words = caption(story.square, width, room, palette, self.app.translate) if story else []
        shot = Shot.of(self.moment, self.typed)
        self.lines = [*paint_stage(shot, width, height - len(words)), *words]

    def watch_moment(self) -> None:
        self.draw()

    def watch_typed(self) -> None:
        self.draw()

    async def on_click(self) -> None:
        await self.run_action("screen.throw")
