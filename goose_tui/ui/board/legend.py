"""The legend, made from the variant and the conventions in force."""

from goose_tui.engine import Rules
from goose_tui.narration.squares import brief, families
from goose_tui.ui.board.looks import looks
from goose_tui.ui.runs import Run, Runs, width_of
from goose_tui.wording import Translator, _

_GAP = Run("  ")


def legend(rules: Rules, width: int, height: int, translate: Translator) -> list[Runs]:
    """Each kind's glyph with its name and effect, or just its name if room is short."""
    glyphs = looks(rules.variant)
    lines: list[Runs] = []
    for in_full in (True, False):
        lines = []
        for family in families(rules):
            look = glyphs[family[0].kind]
            words = translate(family[0].name)
            if in_full:
                words = translate(
                    _("{square}: {effect}", square=words, effect=brief(rules, family))
                )
            entry = (Run(look.glyph, look.style), Run(f" {words}", "$text-muted"))
            if lines and width_of((*lines[-1], _GAP, *entry)) <= width:
                lines[-1] += (_GAP, *entry)
            else:
                lines.append(entry)
        if len(lines) <= height:
            return lines
    more = translate(_("… and more: the rule sheet (r) has them all."))
    return [*lines[: height - 1], (Run(more, "$text-muted"),)]
