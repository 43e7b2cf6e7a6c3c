"""Counting by hand in the plain mode."""

from goose_tui.i18n.messages import Text, _, sentences
from goose_tui.narration.counting import what_to_count
from goose_tui.narration.squares import faces
from goose_tui.plain.vocabulary import COMMANDS
from goose_tui.table import Count


def count_news(told: Count | None, count: Count, is_own: bool) -> list[Text]:
    """The lines for what has happened in a count since it was `told`."""
    name, dice = count.after.beats[-1].setup.names[count.throw.seat], count.throw.dice
    lines: list[Text] = []
    pips = " + ".join(" ".join("o" * face) for face in dice)
    if told is None:
        shown = pips if count.wants_total and not dice[1:] else faces(dice)
        lines.append(_("{name} is counting. The dice show {dice}", name=name, dice=shown))
    elif count.wrong_totals > told.wrong_totals:
        lines.append(pips)
    lines += (f"  {square}" for square in count.squares[told.hops if told else 0 :])
    if is_own and count.stop and count.stop.progress == 0 and count != told:
        lines.append(count_prompt(count))
    return lines


def count_prompt(count: Count) -> Text:
    if count.wants_total:
        how = _("Type the number, or {end} to finish the move.", end=COMMANDS["end"])
    else:
        how = _("Press Enter for each square, or type {end} to finish.", end=COMMANDS["end"])
    return sentences(what_to_count(count), how)
