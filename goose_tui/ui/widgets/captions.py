"""The lines of words around the board."""

from rich.cells import cell_len
from textual.geometry import Size, clamp

from goose_tui.narration.reasons import reason
from goose_tui.narration.squares import about_square
from goose_tui.ui.board.legend import legend
from goose_tui.ui.board.spiral import fit
from goose_tui.ui.ink import Line, Run, clip, pad, paragraph, wrapped
from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.scene_panel import ScenePanel

TITLE = "Game of the Goose"
_LEAST_ROOM = (49, 18)  # what the board has at 80x24
_OTHER_LINES = 4  # the banner, the note and the key bar


class Banner(ScenePanel):
    """The table's name on the left, and what to do next on the right."""

    def draw(self, width: int, height: int) -> list[Line]:
        text, ink = self.scene.prompt
        prompt = f" {clip(text, width - 2)} " if text else ""
        room, caption = width - cell_len(prompt), self.scene.caption
        title = f" {TITLE} ·" if len(TITLE) + cell_len(caption) + 5 <= room else ""
        rest = pad(f" {caption}", room - len(title))
        return [(Run(title, "accent"), Run(rest, "muted"), Run(prompt, ink, "throw"))]


class Note(ScenePanel):
    """One sentence on the rule behind the step shown, or on the square under the mouse."""

    def draw(self, width: int, height: int) -> list[Line]:
        moment, pointed = self.scene.moment, self.scene.pointed
        rules = moment.setup.rules
        if pointed is not None:
            return paragraph(about_square(rules, pointed), width, height, "accent")
        if moment.tumbling or self.scene.shows_result:
            return []
        why = reason(rules, moment.beat)
        cited = why.cited(rules)
        cites = moment.looking_back and len(wrapped(cited, width)) <= height
        return paragraph(cited if cites else why.sentence, width, height)


class Legend(ScenePanel):
    """What each glyph on the board means."""

    def watch_scene(self, old: Scene, new: Scene) -> None:
        if old.moment.setup is not new.moment.setup:
            self.redraw()
            self.refresh(layout=True)

    def get_content_height(self, container: Size, viewport: Size, width: int) -> int:
        """Two lines, and up to two more that the board does not need."""
        rules = self.scene.moment.setup.rules
        spare = viewport.height - _OTHER_LINES - fit(rules.variant.finish, *_LEAST_ROOM).height
        return max(1, len(legend(rules, width, clamp(spare, 2, 4))))

    def draw(self, width: int, height: int) -> list[Line]:
        return legend(self.scene.moment.setup.rules, width, height)
