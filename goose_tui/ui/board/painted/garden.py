"""The goose garden at the centre of the board."""

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, prop
from goose_tui.art.palette import PAINTS

_BLOOMS = [PAINTS[name] for name in ("red", "yellow", "pink", "white", "violet")]
_LARGE = 14  # the width from which there is a pond as well as a goose
_NAME_WIDTH = 8  # of "63 HOME "


def paint_garden(canvas: Canvas, area: Rect) -> None:
    """A golden border, and as much of a pond, geese, a tree and flowers as there is room for."""
    canvas.fill(area, PAINTS["yellow"])
    if area.height < 7:
        _paint_strip(canvas, area)
        return
    rim = 1 if area.height > 7 and area.width > _LARGE else 0
    lawn = Rect(area.x + rim, area.y + rim, area.width - 2 * rim, area.height - 2 * rim)
    canvas.fill(lawn, PAINTS["lawn"])
    if lawn.width < _LARGE:
        if goose := gallery("goose").within(lawn.width, lawn.height - 2):
            canvas.stand(goose, lawn.middle + (lawn.width - goose.width) // 2, lawn.bottom)
        return
    tree = prop("apple-tree").within(lawn.width // 4, lawn.height)
    goose = gallery("goose").nearest(lawn.width // 3, lawn.height - 1)
    left = lawn.x + (tree.width if tree else 0)
    depth = max(3, min(lawn.height // 2, lawn.width // 4))
    pond = Rect(left, lawn.bottom - depth - rim, lawn.right - goose.width - left, depth)
    _paint_pond(canvas, pond, headroom=pond.y - lawn.y)
    if tree:
        canvas.draw(tree, lawn.x, max(lawn.y, pond.y + 2 - tree.height))
    canvas.draw(goose.mirrored, lawn.right - goose.width, lawn.bottom - goose.height - rim)
    _plant_flowers(canvas, lawn)


def _paint_strip(canvas: Canvas, area: Rect) -> None:
    """A low garden is gold behind its name. Then come a goose, and if they fit a pond and more."""
    lawn = area._replace(x=area.x + _NAME_WIDTH, width=area.width - _NAME_WIDTH)
    swimmer = prop("swimmer").within(lawn.width // 2, lawn.height)
    if swimmer is None:
        goose = gallery("goose").nearest(lawn.width, area.height)
        corner = area._replace(x=area.right - goose.width, width=goose.width)
        canvas.fill(corner, PAINTS["grass"])
        canvas.stand(goose, corner.middle, corner.bottom)
        return
    canvas.fill(lawn, PAINTS["lawn"])
    if tree := prop("apple-tree").within(lawn.width // 4, lawn.height):
        canvas.draw(tree, lawn.right - tree.width, lawn.y)
    width, depth = lawn.width - (tree.width if tree else 0), lawn.height // 2 + 1
    canvas.oval(Rect(lawn.x, lawn.bottom - depth, width, depth), PAINTS["blue"])
    x = lawn.x + width - swimmer.width - 1
    canvas.draw(swimmer, x, lawn.bottom - swimmer.height)
    gosling = prop("gosling").sizes[0]
    for behind in range(x - gosling.width - 1, lawn.x - 1, -gosling.width - 1)[:3]:
        canvas.draw(gosling, behind, lawn.bottom - gosling.height)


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
