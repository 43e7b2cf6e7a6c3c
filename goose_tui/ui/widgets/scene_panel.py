"""The base of the game screen's panels."""

from textual.reactive import var

from goose_tui.ui.scene import Scene
from goose_tui.ui.widgets.panel import Panel


class ScenePanel(Panel):
    """A panel that shows the game screen's scene."""

    scene: var[Scene] = var(None, init=False)  # type: ignore[arg-type]

    def __init__(self, scene: Scene) -> None:
        super().__init__()
        self.set_reactive(ScenePanel.scene, scene)

    def watch_scene(self, old: Scene, new: Scene) -> None:
        self.redraw()
