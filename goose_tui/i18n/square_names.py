"""What the traditional kinds of square are called, and a square of no kind."""

from goose_tui.i18n.messages import TranslatableStr, pgettext
from goose_tui.i18n.text import capitalised

_USUAL_NAMES = {
    "": pgettext("square", "Surprise"),
    "goose": pgettext("square", "Goose"),
    "bridge": pgettext("square", "Bridge"),
    "inn": pgettext("square", "Inn"),
    "well": pgettext("square", "Well"),
    "maze": pgettext("square", "Maze"),
    "prison": pgettext("square", "Prison"),
    "death": pgettext("square", "Death"),
    "dice": pgettext("square", "Dice"),
}


def usual_name(kind: str) -> str:
    """What a square is called if its board does not say. A traditional kind is translated."""
    words = _USUAL_NAMES.get(kind.lower())
    return TranslatableStr(words) if words else capitalised(kind)
