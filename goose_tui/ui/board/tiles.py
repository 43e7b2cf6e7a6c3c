"""One square as inked lines. The more room it has, the more it says."""

from rich.cells import cell_len

from goose_tui.engine import START, Rules
from goose_tui.narration.squares import brief
from goose_tui.ui.board.looks import looks
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.ink import Line, Run, centred, clip, pad, pawn, width_of

Pawns = tuple[tuple[str, int], ...]
"""The letter and the seat of each pawn on a square."""

_FOOTPRINT = "·"


class Tiles:
    """Draws the squares of one board at one size."""

    def __init__(self, rules: Rules, spiral: Spiral) -> None:
        self._rules = rules
        self._spiral = spiral
        self._looks = looks(rules.variant)

    def draw(self, at: int, pawns: Pawns = (), on_trail: bool = False) -> list[Line]:
        """A square with these pawns on it. A square on the trail has footprints."""
        _, _, width, height = self._spiral.boxes[at]
        square = self._rules.variant.special.get(at)
        ink = "trail" if on_trail else "plain"
        filler = _FOOTPRINT if on_trail else " "
        if at == START:
            line = (Run(" Start ", ink), Run(" "), *self._crowd(pawns, width - 8))
            return [(*line, Run(" " * (width - width_of(line))))]
        if at == self._spiral.finish:
            ink, label, texts = "home", *self._home(width, height)
        elif square:
            look = self._looks[square.kind]
            ink, label = look.ink, f"{at:>2}{look.glyph}"
            effect = brief(self._rules, [square])
            texts = [square.name, look.picture, *[effect] * (len(effect) <= width)]
            if height > 1 and len(label) + cell_len(square.name) < width:
                label = pad(label, width - cell_len(square.name)) + texts.pop(0)
            if len(texts) >= height:
                texts.remove(look.picture)
        else:
            label, texts = f"{at:>2}", []

        if height == 1:
            crowd = self._crowd(pawns, width - len(label))
            gap = filler * (width - len(label) - width_of(crowd))
            return [(Run(label + gap, ink), *crowd)]
        texts = [*texts, *[""] * height][: height - 1]
        body = [centred([Run(clip(text, width), ink)], width, ink) for text in texts]
        if pawns or on_trail:
            middle = self._crowd(pawns, width) or (Run(clip(texts[(height - 2) // 2], width), ink),)
            body[(height - 2) // 2] = centred(middle, width, ink, filler)
        return [(Run(pad(label, width), ink),), *body]

    def _home(self, width: int, height: int) -> tuple[str, list[str]]:
        finish = str(self._spiral.finish)
        if height == 1:
            return (f" HOME {finish}" if width > len(finish) + 6 else finish), []
        title = "H O M E" if width > 8 else "HOME"
        above = [""] * ((height - 3) // 2)
        return finish, [*above, "\\__(o>", title] if height > 2 and width > 5 else [title]

    def _crowd(self, pawns: Pawns, room: int) -> Line:
        """The pawns, as large as they fit. A `+` stands for those that do not."""
        if len(pawns) > room:
            return (*self._crowd(pawns[: room - 1], room - 1), Run("+", "die")) if room else ()
        widest = 5 if self._spiral.tile_height > 2 else 3
        return tuple(pawn(letter, seat, min(widest, room // len(pawns))) for letter, seat in pawns)
