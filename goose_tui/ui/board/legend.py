"""The legend, made from the variant and the conventions in force."""

from goose_tui.engine import Rules
from goose_tui.narration.squares import brief, families
from goose_tui.ui.board.looks import looks
from goose_tui.ui.ink import Line, Run, width_of

_GAP = Run("  ")


def legend(rules: Rules, width: int, height: int) -> list[Line]:
    """Each kind's glyph with its name and effect, or just its name if room is short."""
    glyphs = looks(rules.variant)
    lines: list[Line] = []
    for in_full in (True, False):
        lines = []
        for family in families(rules):
            look = glyphs[family[0].kind]
            words = f" {family[0].name}" + (f": {brief(rules, family)}" if in_full else "")
            entry = (Run(look.glyph, look.ink), Run(words, "muted"))
            if lines and width_of((*lines[-1], _GAP, *entry)) <= width:
                lines[-1] += (_GAP, *entry)
            else:
                lines.append(entry)
        if len(lines) <= height:
            return lines
    return [*lines[: height - 1], (Run("… and more: the rule sheet (r) has them all.", "muted"),)]
