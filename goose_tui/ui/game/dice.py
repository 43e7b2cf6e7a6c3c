"""The dice, which stay in view until the next throw."""

from textual.content import Content
from textual.reactive import reactive, var

from goose_tui.engine import FACES, Dice
from goose_tui.i18n.messages import Text, _
from goose_tui.terminal.cells import clip
from goose_tui.ui.optimisations import share_content, skip_text_layout
from goose_tui.ui.stage.dice import PIPS
from goose_tui.ui.stage.scenes import false_faces
from goose_tui.ui.widgets.base import MomentWidget

_PIPS_HEIGHT = 5


class DiceTray(MomentWidget):
    """Numbers on one line, or pips where there is room. A click throws."""

    typed: var[Dice | None] = var(None)
    """The dice typed so far, while the table waits for real ones."""
    label: reactive[Text] = reactive("")
    faces: reactive[Dice] = reactive(())
    """0 stands for a face that is not known."""
    total = reactive(0)
    """That of several dice that have settled."""

    def on_mount(self) -> None:
        skip_text_layout(self)
        share_content(self)

    def watch_moment(self) -> None:
        self.label, self.faces = self._shown()
        has_settled = all(self.faces) and not self.moment.tumbling
        self.total = sum(self.faces) if has_settled and len(self.faces) > 1 else 0

    def watch_typed(self) -> None:
        self.watch_moment()

    def render(self) -> Content:
        label, dice, width = self.app.translate(self.label), self.faces, self.size.width
        keys, style = Content(), "$die @click=screen.throw"
        total = f" = {self.total}" if self.total else ""
        if self.typed is not None:
            style = "$die @click=screen.take_back_die"
            keys = Content.assemble(
                *((f" {face}", f"bold $accent @click=screen.type_die({face})") for face in FACES)
            )
        if self.size.height < _PIPS_HEIGHT:
            faces = Content(" ").join(Content.styled(f"[{die or '?'}]", style) for die in dice)
            faces += total
            label = clip(label, width - keys.cell_length - faces.cell_length - 2)
            return Content.assemble(f" {label}", keys, " ", faces)
        pips = [
            Content("  ").join(Content.styled(f" {PIPS[die][row]} ", style) for die in dice)
            for row in range(3)
        ]
        caption = Content.assemble((clip(label, width - keys.cell_length), "bold"), keys)
        pips = [line + (total if row == 1 else " " * len(total)) for row, line in enumerate(pips)]
        lines = (line.pad_left(max(0, width - line.cell_length) // 2) for line in (*pips, caption))
        return Content("\n").join([Content(), *lines])

    def _shown(self) -> tuple[Text, Dice]:
        moment = self.moment
        count, throw = moment.setup.rules.variant.dice, moment.last_throw
        if self.typed is not None:
            return _("Type:"), self.typed + (0,) * (count - len(self.typed))
        if throw is None:
            return _("No throw yet"), (0,) * count
        name = moment.setup.names[throw.seat]
        if moment.tumbling and moment.progress:
            return _("{name} throws", name=name), false_faces(moment)
        return _("{name} threw", name=name), throw.dice
