"""One square as styled lines. The more room it has, the more it says."""

from rich.cells import cell_len

from goose_tui.engine import START, Rules, Square
from goose_tui.narration.squares import brief
from goose_tui.table import Piece
from goose_tui.ui.board.looks import looks
from goose_tui.ui.board.spiral import Spiral
from goose_tui.ui.cells import clip, pad, wrapped_within
from goose_tui.ui.chips import chip
from goose_tui.ui.runs import Run, Runs, centred, width_of
from goose_tui.wording import Translator, _

Pawns = tuple[Piece, ...]

_FOOTPRINT = "·"


class Tiles:
    """Draws the squares of one board at one size."""

    def __init__(self, rules: Rules, spiral: Spiral, translate: Translator) -> None:
        self._translate = translate
        self._rules = rules
        self._spiral = spiral
        self._looks = looks(rules.variant)

    def draw(self, at: int, pawns: Pawns = (), on_trail: bool = False) -> list[Runs]:
        """A square with these pawns on it. A square on the trail has footprints."""
        width, height = self._spiral.boxes[at][2:]
        square = self._rules.variant.special.get(at)
        style = "$tile-trail" if on_trail else "$tile-plain"
        filler = _FOOTPRINT if on_trail else " "
        if at == START and not self._spiral.yard:
            start = self._translate(_("Start"))
            sign = (Run(f" {start} ", style), Run(" "))
            line = (*sign, *self._crowd(pawns, width - width_of(sign)))
            return [(*line, Run(" " * (width - width_of(line))))]
        if at == START:
            label, texts = clip(self._translate(_("Start")), width - 2), []
        elif at == self._spiral.finish:
            style, label, texts = "$tile-home", *self._home(width, height)
        elif square:
            style = self._looks[square.kind].style
            label, texts = self._special(square, width, height)
        else:
            label, texts = f"{at:>2}", []

        if height == 1:
            crowd = self._crowd(pawns, width - cell_len(label))
            gap = filler * (width - cell_len(label) - width_of(crowd))
            return [(Run(label + gap, style), *crowd)]
        texts = [*texts, *[""] * height][: height - 1]
        body = [centred((Run(clip(text, width), style),), width, style) for text in texts]
        if pawns or on_trail:
            middle = self._crowd(pawns, width) or (
                Run(clip(texts[(height - 2) // 2], width), style),
            )
            body[(height - 2) // 2] = centred(middle, width, style, filler)
        return [(Run(pad(label, width), style),), *body]

    def _special(self, square: Square, width: int, height: int) -> tuple[str, list[str]]:
        """Its first line, and those beneath. A long name wraps, at the cost of the sketch."""
        look, name = self._looks[square.kind], self._translate(square.name)
        label, effect = f"{square.at:>2}{look.glyph}", self._translate(brief(self._rules, [square]))
        effects = [effect] if cell_len(effect) <= width else []
        if height > 1 and len(label) + cell_len(name) < width:
            label, names = pad(label, width - cell_len(name)) + name, []
        else:
            names = wrapped_within(name, width, height - 1)
        has_room = len(names) + len(effects) + 1 < height
        return label, [*names, *([look.sketch] if has_room else []), *effects]

    def _home(self, width: int, height: int) -> tuple[str, list[str]]:
        finish, title = str(self._spiral.finish), self._translate(_("HOME"))
        name = self._translate(self._rules.variant.home)
        if height == 1:
            labels = (f" {each} {finish}" for each in (name, title) if each)
            return next((each for each in labels if cell_len(each) < width), finish), []
        if name:
            lines = wrapped_within(name, width, height - 1)
            return finish, [*[""] * ((height - 1 - len(lines)) // 2), *lines]
        if 2 * cell_len(title) < width:
            title = " ".join(title)
        above = [""] * ((height - 3) // 2)
        return finish, [*above, "\\__(o>", title] if height > 2 and width > 5 else [title]

    def _crowd(self, pawns: Pawns, room: int) -> Runs:
        """The pawns, as large as they fit. A `+` stands for those that do not."""
        if len(pawns) > room:
            return (*self._crowd(pawns[: room - 1], room - 1), Run("+", "$die")) if room else ()
        widest = 5 if self._spiral.tile_height > 2 else 3
        return tuple(chip(piece, min(widest, room // len(pawns))) for piece in pawns)
