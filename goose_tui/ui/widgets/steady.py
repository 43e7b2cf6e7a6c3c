"""Widgets that cost next to nothing in a frame where they have not changed."""

from typing import Any, Self

from textual.geometry import Region
from textual.strip import Strip
from textual.widget import Widget


class Steady(Widget):
    """Keeps its lines until it is refreshed.

    For each frame Textual asks every widget near the change for all its lines.
    With a hundred guests' pawns walking, working those out again would take most of a core.
    """

    _kept: tuple[object, list[Strip]] | None = None

    def refresh(self, *regions: Region, **options: Any) -> Self:
        self._kept = None
        return super().refresh(*regions, **options)

    def notify_style_update(self) -> None:
        self._kept = None
        super().notify_style_update()

    def render_lines(self, crop: Region) -> list[Strip]:
        if self._kept is None or self._kept[0] != crop:
            self._kept = (crop, self.render_afresh(crop))
        return self._kept[1]

    def render_afresh(self, crop: Region) -> list[Strip]:
        """The lines, worked out."""
        return super().render_lines(crop)
