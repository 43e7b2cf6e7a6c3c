"""The board in text, for terminals that cannot show pictures: walls, tiles and pawns."""

from collections import defaultdict
from collections.abc import Mapping
from functools import lru_cache

from rich.cells import cell_len

from goose_tui.engine import START, Rules, Square
from goose_tui.i18n.messages import Translator, _
from goose_tui.narration.chances import percent
from goose_tui.narration.squares import brief, jump_targets
from goose_tui.table import PawnLook
from goose_tui.terminal.cells import clip, pad, wrapped_within
from goose_tui.ui.board.frame import BoardFrame
from goose_tui.ui.board.spiral import Spiral, Spot
from goose_tui.ui.board.square_styles import heat_label, heat_of, square_styles
from goose_tui.ui.widgets.runs import Run, Runs, centred, chip, width_of

Pawns = tuple[PawnLook, ...]

_NAMED_WIDTH = 7  # a narrower square would cut most names short
_JOINTS = {
    "": " ", "u": "╵", "d": "╷", "l": "╴", "r": "╶", "du": "│", "lr": "─", "dr": "╭", "dl": "╮",
    "ru": "╰", "lu": "╯", "dru": "├", "dlu": "┤", "dlr": "┬", "lru": "┴", "dlru": "┼",
}  # fmt: skip
_ARROWS = {(1, 0): "›", (-1, 0): "‹", (0, -1): "▴", (0, 1): "▾"}


class Drawing:
    """One board at one size. What never changes is drawn once, and shared by all who see it."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self.spiral = spiral
        self._rules = rules
        self._tile = lru_cache(maxsize=512)(Tiles(rules, spiral, translate).draw)
        self._targets = jump_targets(rules.squares.values())
        self._walls = draw_walls(spiral)
        self._tiles = [self._tile(square) for square in range(spiral.finish + 1)]
        self._crossings: list[list[int]] = [[] for _ in self._walls]
        for square, box in sorted(enumerate(spiral.boxes), key=lambda each: each[1].x):
            for y in range(box.y, box.y + box.height):
                self._crossings[y].append(square)
        self._empty = [self._line(y, {}) for y in range(spiral.height)]
        self.lines = lru_cache(maxsize=48)(self._lines)

    def _lines(self, frame: BoardFrame) -> list[Runs]:
        trail = frame.trail
        crowds: dict[int, Pawns] = dict.fromkeys(trail, ())
        for square, look in frame.foremost_first:
            crowds[square] = (*crowds.get(square, ()), look)
        steps = zip(trail, self.spiral.arrows(trail), strict=False)
        prints = dict.fromkeys(trail, "·") | {at: _ARROWS[way] for at, (_gap, way) in steps}
        tiles = {at: self._tile(at, crowd, prints.get(at, "")) for at, crowd in crowds.items()}
        for at, share in enumerate(frame.shares[1:-1], 1):
            texts = heat_label(self._rules, at), percent(share)
            tiles[at] = self._plain_tile(at, texts, f"$tile-{heat_of(share).hue}")
        for at, sign in frame.marks:
            tiles[at] = self._plain_tile(at, (f"{at}{sign}", sign * 3), "$tile-red")
        for at, style in self._pointed_out(frame.pointed).items():
            tiles[at] = [
                tuple(Run(run.text, f"{run.style} {style}") for run in line)
                for line in tiles.get(at, self._tiles[at])
            ]
        lines = self._empty.copy()
        boxes = (self.spiral.boxes[square] for square in tiles)
        for y in {y for box in boxes for y in range(box.y, box.y + box.height)}:
            lines[y] = self._line(y, tiles)
        return lines

    def _pointed_out(self, at: int | None) -> dict[int, str]:
        """The styles of a square, and of the one that it leads to."""
        return {} if at is None else {self._targets.get(at, at): "underline", at: "reverse"}

    def _plain_tile(self, at: int, texts: tuple[str, str], style: str) -> list[Runs]:
        width, height = self.spiral.boxes[at][2:]
        lines = [*texts, *[""] * height][:height]
        return [(Run(text[:width].center(width), style),) for text in lines]

    def _line(self, y: int, tiles: Mapping[int, list[Runs]]) -> Runs:
        runs: list[Run] = []
        x = 0
        for square in self._crossings[y]:
            box = self.spiral.boxes[square]
            runs.append(Run(self._walls[y][x : box.x], "$wall"))
            runs += tiles.get(square, self._tiles[square])[y - box.y]
            x = box.x + box.width
        return (*runs, Run(self._walls[y][x:], "$wall"))


@lru_cache(maxsize=32)
def drawing(rules: Rules, spiral: Spiral, translate: Translator) -> Drawing:
    """The shared drawing of a board."""
    return Drawing(rules, spiral, translate)


class Tiles:
    """Draws the squares of one board at one size."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self._translate = translate
        self._rules = rules
        self._spiral = spiral
        self._square_styles = square_styles(rules)

    def draw(self, at: int, pawns: Pawns = (), footprint: str = "") -> list[Runs]:
        """A square with these pawns on it. A square on the trail has footprints, which point."""
        width, height = self._spiral.boxes[at][2:]
        square = self._rules.squares.get(at)
        style = "$tile-trail" if footprint else "$tile-plain"
        filler = footprint or " "
        if at == START:
            label, texts, filler = clip(self._translate(_("Start")), width), [], " "
            label = label.center(width)
        elif at == self._spiral.finish:
            style, label, texts = "$tile-home", *self._home(width, height)
        elif square:
            style = self._square_styles[square.group].style
            label, texts = self._special(square, width, height)
        else:
            label, texts = f"{at:>2}", []

        if height == 1:
            label = label if cell_len(label) <= width else label[-1]
            label = "" if pawns and cell_len(label) >= width else label
            crowd = self._crowd(pawns, width - cell_len(label))
            gap = filler * (width - cell_len(label) - width_of(crowd))
            return [(Run(label + gap, style), *crowd)]
        texts = [*texts, *[""] * height][: height - 1]
        body = [centred((Run(clip(text, width), style),), width, style) for text in texts]
        if pawns or footprint:
            middle = self._crowd(pawns, width) or (
                Run(clip(texts[(height - 2) // 2], width), style),
            )
            body[(height - 2) // 2] = centred(middle, width, style, filler)
        return [(Run(pad(label, width), style),), *body]

    def _special(self, square: Square, width: int, height: int) -> tuple[str, list[str]]:
        """Its first line, and those beneath. A long name wraps, at the cost of the sketch."""
        square_style, name = self._square_styles[square.group], self._translate(square.name)
        label, effect = (
            f"{square.at:>2}{square_style.glyph}",
            self._translate(brief([square])),
        )
        if width < _NAMED_WIDTH:
            return label, []
        effects = [effect] if cell_len(effect) <= width else []
        if height > 1 and len(label) + cell_len(name) < width:
            label, names = pad(label, width - cell_len(name)) + name, []
        else:
            names = wrapped_within(name, width, height - 1)
        has_space = len(names) + len(effects) + 1 < height
        return label, [*names, *([square_style.sketch] if has_space else []), *effects]

    def _home(self, width: int, height: int) -> tuple[str, list[str]]:
        finish, title = str(self._spiral.finish), self._translate(_("HOME"))
        name = self._translate(self._rules.variant.home)
        if height == 1 or width < _NAMED_WIDTH:
            labels = (f" {each} {finish}" for each in (name, title) if each)
            return next((each for each in labels if cell_len(each) < width), finish), []
        if name:
            lines = wrapped_within(name, width, height - 1)
            return finish, [*[""] * ((height - 1 - len(lines)) // 2), *lines]
        if 2 * cell_len(title) < width:
            title = " ".join(title)
        above = [""] * ((height - 3) // 2)
        return finish, [*above, "\\__(o>", title] if height > 2 and width > 5 else [title]

    def _crowd(self, pawns: Pawns, space: int) -> Runs:
        """The pawns, as large as they fit. A `+` stands for those that do not."""
        if len(pawns) > space:
            return (*self._crowd(pawns[: space - 1], space - 1), Run("+", "$die")) if space else ()
        widest = 5 if self._spiral.tile_height > 2 else 3
        return tuple(chip(look, min(widest, space // len(pawns))) for look in pawns)


def draw_walls(spiral: Spiral) -> list[str]:
    """The board without its tiles: walls, and on a large board arrows between the squares."""
    canvas = [[" "] * spiral.width for _ in range(spiral.height)]
    joints: dict[Spot, set[str]] = defaultdict(set)
    for column in range(spiral.columns + 1):
        for row in range(spiral.rows + 1):
            (x, y), (right, below) = spiral.corner(column, row), spiral.corner(column + 1, row + 1)
            if spiral.is_walled((column, row - 1), (column, row)):
                canvas[y][x + 1 : right] = "─" * (right - x - 1)
                joints[x, y].add("r")
                joints[right, y].add("l")
            if spiral.is_walled((column - 1, row), (column, row)):
                for line in canvas[y + 1 : below]:
                    line[x] = "│"
                joints[x, y].add("d")
                joints[x, below].add("u")
    if spiral.porch:
        canvas[-1][: spiral.porch] = "─" * spiral.porch
        joints[spiral.porch, spiral.height - 1].add("l")
    for (x, y), ways in joints.items():
        canvas[y][x] = _JOINTS["".join(sorted(ways))]

    for gap, way in spiral.gates if spiral.tile_height > 2 else spiral.gates[:1]:
        canvas[gap.y + gap.height // 2][gap.x + gap.width // 2] = _ARROWS[way]
    return ["".join(line) for line in canvas]
