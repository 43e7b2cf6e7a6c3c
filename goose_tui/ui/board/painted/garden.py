"""The goose garden at the centre of the board."""

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, prop
from goose_tui.art.palette import PAINTS

_BLOOMS = [PAINTS[name] for name in ("red", "yellow", "pink", "white", "violet")]
GARDEN_WIDTH = 13
"""The least width for a pond and a goose."""


def paint_garden(canvas: Canvas, lawn: Rect) -> None:
    """As much of a pond, geese, a tree and flowers as there is room for."""
    canvas.fill(lawn, PAINTS["lawn"])
    tree = prop("apple-tree").within(lawn.width // 4, lawn.height)
    goose = gallery("goose").nearest(lawn.width // 3, lawn.height - 1)
    left = lawn.x + (tree.width if tree else 0)
    depth = max(3, min(lawn.height // 2, lawn.width // 4))
    pond = Rect(left, lawn.bottom - depth, lawn.right - goose.width - left, depth)
    _paint_pond(canvas, pond, headroom=pond.y - lawn.y)
    if tree:
        canvas.draw(tree, lawn.x, max(lawn.y, pond.y + 2 - tree.height))
    canvas.draw(goose.mirrored, lawn.right - goose.width, lawn.bottom - goose.height)
    _plant_flowers(canvas, lawn)


def _plant_flowers(canvas: Canvas, lawn: Rect) -> None:
    """Wherever the lawn is still bare, below the line of the sign."""
    tulip = prop("tulip").nearest(3, lawn.height // 6)
    for y in range(lawn.y + 2, lawn.bottom - tulip.height):
        for x in range(lawn.x + y % 3, lawn.right - tulip.width - 4):
            if canvas.is_solid(Rect(x, y - 1, tulip.width + 4, tulip.height + 2), PAINTS["lawn"]):
                bloom = _BLOOMS[(x + y) % len(_BLOOMS)]
                canvas.draw(tulip.recoloured(PAINTS["red"], bloom), x + 2, y)


def _paint_pond(canvas: Canvas, pond: Rect, headroom: int) -> None:
    canvas.oval(pond, PAINTS["blue"])
    afloat = pond.y + pond.height // 2 + 1
    swimmer = prop("swimmer").within(pond.width * 2 // 3, headroom + afloat - pond.y)
    if swimmer is None:
        return
    gosling = prop("gosling").nearest(swimmer.width // 2, swimmer.height)
    x = pond.right - swimmer.width - pond.width // 8
    canvas.draw(swimmer, x, afloat - swimmer.height)
    canvas.stroke(x + 1, afloat, PAINTS["ice"] * (swimmer.width - 3))
    for behind in range(x - gosling.width - 1, pond.x, -gosling.width - 1)[:3]:
        canvas.draw(gosling, behind, afloat - gosling.height)
