"""Pawns that stand on a path, with their names beneath them."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

from textual.geometry import Region
from textual.reactive import var

from goose_tui.art.canvas import Canvas, Rect
from goose_tui.art.library import gallery, prop
from goose_tui.art.palette import INK, PAINTS, WHITE
from goose_tui.art.pawns import PAWN_SIZES, pawn_sprite
from goose_tui.engine import Player
from goose_tui.i18n.messages import Text, Translator, _
from goose_tui.narration.counting import COUNTING_NAMES
from goose_tui.table import Counting, PawnLook, looks_of
from goose_tui.ui.widgets.chooser import (
    Chooser,
    ChooserLayout,
    Cursor,
    label,
    listing,
    pixel_style,
    spaced,
)
from goose_tui.ui.widgets.runs import Run, Runs, chip, runs_of

_GRASS, _PATH, _PEBBLE = PAINTS["grass"], PAINTS["path"], PAINTS["pebble"]
_PETALS = [PAINTS[name] for name in ("red", "yellow", "pink", "white")]
_CROWDED = 4  # so many rows of pawns need no path beneath their feet
MOST_IN_ONE_ROW = 6
"""So many pawns stand in one row in a narrow window."""


class PawnItem(NamedTuple):
    """A pawn, or else a prop in a pawn's place."""

    wordings: tuple[str, ...]
    """Its label, from the longest form to the shortest."""
    look: PawnLook | None = None
    prop: str = ""
    """What a pawn has beside it, or what stands there without one."""


class _Grid(NamedTuple):
    size: int
    """Of a pawn, in pixels."""
    columns: int
    rows: int
    pitch: int


@lru_cache(maxsize=64)
def pawn_row(
    pawns: tuple[PawnItem, ...], cursor: Cursor, width: int, height: int, palette: str | None
) -> ChooserLayout:
    """As large as all the pawns fit, in as few rows as that takes, or else as chips among text."""
    grid = _fit(max(1, len(pawns)), width, height)
    if not (palette and grid):
        entries = [(_mark(each), each.wordings) for each in pawns]
        return listing(entries, cursor, width, height) if entries else ChooserLayout([], {})
    lines: list[Runs] = []
    boxes, style = {}, pixel_style(INK, _PATH, palette)
    for row in range(grid.rows):
        numbers = range(len(pawns))[row * grid.columns :][: grid.columns]
        tall = (height - len(lines)) // (grid.rows - row)
        left = (width - grid.pitch * len(numbers)) // 2
        canvas, labels = _roadside(width, tall - 1, left, grid.size).copy(), []
        for column, number in enumerate(numbers):
            box = boxes[number] = Region(left + column * grid.pitch, len(lines), grid.pitch, tall)
            chosen = cursor if number == cursor.at else None
            _stand(canvas, pawns[number], grid, box.x + grid.pitch // 2, chosen)
            labels.append((label(pawns[number].wordings, grid.pitch - 1, style, chosen, palette),))
        lines += [runs_of(line, palette) for line in canvas.lines()]
        lines.append(spaced(labels, left, grid.pitch, width, style))
    return ChooserLayout(lines, boxes)


def _mark(item: PawnItem) -> Run:
    return chip(item.look, 3) if item.look else Run("")


def _fit(count: int, width: int, height: int) -> _Grid | None:
    for size in PAWN_SIZES:
        for rows in range(1, height + 1):
            path_lines = 1 if rows < _CROWDED else 0
            if rows * ((size + 3) // 2 + path_lines) > height:
                break
            columns = ceil(count / rows)
            pitch = min(width // columns, max(size + 12, 16))
            if pitch >= size + (1 if size == PAWN_SIZES[-1] else 2):
                return _Grid(size, columns, rows, pitch)
    return None


def _stand(canvas: Canvas, item: PawnItem, grid: _Grid, middle: int, chosen: Cursor | None) -> None:
    floor, size = max(canvas.height - 2, grid.size + 1), grid.size
    if item.look is None:
        sprite = prop(item.prop).nearest(size - 2, size * 2 // 3 + 1).outlined(INK)
        if chosen and chosen.is_active:
            canvas.stand(sprite.outlined(PAINTS["yellow"]), middle, floor + 2)
        canvas.stand(sprite, middle, floor + 1)
        return
    pawn = pawn_sprite(*item.look, size)
    space = (grid.pitch - size) // 2 - 1
    if item.prop and (beside := prop(item.prop).within(space, size - 2)):
        top = floor - (size + beside.height) // 2 - 1
        canvas.draw(beside.outlined(INK), middle + size // 2, top)
    if chosen and chosen.is_active:
        canvas.stand(pawn.sprite.outlined(WHITE), middle, floor + 2)
    pawn.stand(canvas, middle, floor)


@lru_cache(maxsize=16)
def _roadside(width: int, lines: int, margin: int, size: int) -> Canvas:
    """Grass above a path, with a pond and flowers in the margins that the pawns leave."""
    canvas, random = Canvas(width, lines, _GRASS), Random(width)
    verge = canvas.height - 2 - size // 5
    canvas.fill(Rect(0, verge, width, canvas.height), _PATH)
    canvas.stroke(0, verge, _PEBBLE * width)
    tall = min(verge - 1, size)
    if margin > tall * 2 + 6 and tall >= 5:
        pond = Rect(margin // 2 - tall - 1, verge - tall // 2 - 2, tall * 2 + 2, tall // 2 + 1)
        canvas.oval(pond, PAINTS["water"])
        canvas.stand(prop("swimmer").nearest(tall + 1, tall - 1), pond.middle, pond.bottom - 1)
        canvas.stand(gallery("well").nearest(tall + 2, tall), width - margin // 2, verge)
    tulip = prop("tulip").nearest(3, max(2, size // 3))
    above_heads = canvas.height - size - 4
    for _try in range(width * verge // 40):
        x, y = random.randrange(width), random.randrange(verge)
        around = Rect(max(0, x - 3), max(0, y - 1), tulip.width + 6, tulip.height + 1)
        is_clear = around.bottom < above_heads or not margin - 3 < x < width - margin
        if is_clear and canvas.is_solid(around, _GRASS):
            canvas.draw(tulip.recoloured(PAINTS["red"], random.choice(_PETALS)), x, y)
    return canvas


class PawnRow(Chooser):
    """Pawns on a path."""

    DRAWN_FROM = ("cursor", "pawns")

    pawns: var[tuple[PawnItem, ...]] = var((), init=False)

    def lay_out(self) -> ChooserLayout:
        return pawn_row(self.pawns, self.cursor, *self.size, self.app.palette)


def pawn_items(
    players: Sequence[Player],
    translate: Translator,
    winner: str | None = None,
    counting_of: Callable[[Player], Counting] = lambda _player: "auto",
) -> Iterator[PawnItem]:
    """The players of a table. A winner's pawn has a cup, and a bot's is wound up with a key."""
    for player, look in zip(players, looks_of(players), strict=True):
        wordings: list[Text] = [player.name]
        if player.bot or counting_of(player) != "auto":
            remark = _("bot") if player.bot else COUNTING_NAMES[counting_of(player)]
            wordings.insert(0, _("{name} ({remark})", name=player.name, remark=remark))
        beside = "cup" if player.name == winner else "winder" if player.bot else ""
        yield PawnItem(tuple(map(translate, wordings)), look, beside)
