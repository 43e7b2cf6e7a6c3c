"""The totals from which a player who adds the dice can choose."""

from itertools import chain
from math import ceil

from textual.reactive import var

from goose_tui.engine import FACES
from goose_tui.narration.squares import faces
from goose_tui.ui.widgets.base import MomentView
from goose_tui.ui.widgets.runs import Run, Runs, centred

_IN_A_ROW = 6


class TotalPad(MomentView):
    """It takes the log's place while a total is asked for."""

    DRAWN_FROM = ("chosen",)

    chosen: var[int | None] = var(None, init=False)

    @property
    def totals(self) -> range:
        dice = self.moment.setup.rules.variant.dice
        return range(dice * FACES[0], dice * FACES[-1] + 1)

    def type_digit(self, digit: int) -> None:
        """A digit that would make too large a number begins another."""
        longer = (self.chosen or 0) * 10 + digit
        self.chosen = longer if longer <= self.totals[-1] else digit

    def move(self, way: int) -> None:
        totals, chosen = self.totals, self.chosen or 0
        start = totals.index(chosen) + way if chosen in totals else min(way, 0)
        self.chosen = totals[start % len(totals)]

    def draw(self) -> None:
        (width, height), count = self.size, self.moment.count
        if not (self.size and count):
            return
        totals, dice = self.totals, count.throw.dice
        rows = ceil(len(totals) / _IN_A_ROW)
        addition = f"{faces(dice).replace('+', ' + ')} = " if dice[1:] else ""
        answer = Run(f" {'?' if self.chosen is None else self.chosen} ", "bold $notice")
        lines = [centred((Run(addition, "bold"), answer), width, "")] if height > rows else []
        tall = max(1, min(4, (height - len(lines)) // rows))
        face = 3 if tall == 4 else 1
        for row in range(rows):
            keys = totals[row * _IN_A_ROW :][:_IN_A_ROW]
            for line in range(tall):
                words = (str(key) if line == face // 2 else "" for key in keys)
                runs = map(self._key, keys, words, [line < face] * len(keys))
                lines.append(tuple(chain.from_iterable(runs)))
        self.lines = lines

    def _key(self, total: int, words: str, is_face: bool) -> Runs:
        """One line of a key. The gaps beside it and beneath it can be clicked too."""
        click, width = f"@click=screen.give_total({total})", self.size.width // _IN_A_ROW
        style = "" if not is_face else "$notice" if total == self.chosen else "bold $die"
        return Run(" ", click), Run(words.center(width - 1), f"{style} {click}")
