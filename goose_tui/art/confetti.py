"""Confetti that falls the same way every time."""

from random import Random

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.palette import PAINTS

_COLOURS = [PAINTS[name] for name in ("heart", "star", "cross", "flower", "white", "block", "gem")]


def scatter_confetti(
    canvas: Canvas, area: Rect, time: float, pixels_each: int, only_on: str = ""
) -> None:
    """Draw one flake per `pixels_each` pixels. From time 0 to 1 each falls through about twice.

    With `only_on`, the flakes that are over other colours are left out.
    """
    random = Random(0)
    for flake in range(area.width * area.height // pixels_each):
        across, above, speed = (random.random() for _ in range(3))
        fallen = time * (1.6 + speed) - above
        if fallen >= 0:
            y = int(fallen * area.height) % area.height
            x = int(across * area.width + y // 3 % 2) % area.width
            spot = Rect(area.x + x, area.y + y, 1, 1)
            if not only_on or any(canvas.is_solid(spot, pixel) for pixel in only_on):
                canvas.dot(spot.x, spot.y, _COLOURS[flake % len(_COLOURS)])
