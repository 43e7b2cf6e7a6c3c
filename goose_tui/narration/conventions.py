"""Conventions in a player's words."""

from typing import NamedTuple

from goose_tui.engine import FREED, Rules
from goose_tui.text import counted


class Wording(NamedTuple):
    """A convention as a table has it."""

    title: str
    label: str
    sentence: str


_WORDS = {
    "first": ("Who begins", {
        "random": ("anyone", "The first player is picked by chance."),
        "highest": ("highest throw", "Everyone throws, and the highest begins. Those who tie "
                    "throw again. These throws move nobody."),
        "listed": ("first on the list", "The first player on the list begins."),
    }),
    "opening": ("Openings", {
        "first-throw": ("first throw only", "Only your very first throw can be an opening. If "
                        "you are back on the start later, the same dice are an ordinary throw."),
        "from-start": ("from the start", "Any throw from the start can be an opening, even "
                       "after you have been sent back there."),
        "off": ("never", "No throw is an opening: all are counted out as usual."),
    }),
    "overshoot": ("Passing home", {
        "bounce": ("bounce back", "You must land exactly on home. Throw too much and you count "
                   "the rest backwards."),
        "win": ("wins", "Reaching or passing home wins. This is the short game, good for young "
                "children."),
    }),
    "rebound": ("Goose, backwards", {
        "total": ("back by the throw", "Bounce back onto a goose and it sends you further back, "
                  "by your whole throw."),
        "surplus": ("back as far again", "Bounce back onto a goose and it sends you further "
                    "back, by its own distance from home."),
        "none": ("does nothing", "Bounce back onto a goose and it does nothing."),
    }),
    "collision": ("Landing on a pawn", {
        "swap": ("swap places", "Land on another pawn and it goes to where your throw began. "
                 "Nothing happens to it there, and it waits no longer. Nobody is swapped off the "
                 "start."),
        "return": ("you go back", "Land on another pawn and you go back to where your throw "
                   "began, and lose any extra throw. On a square that holds pawns until they are "
                   "freed, you both stay."),
        "share": ("both stay", "Any number of pawns may stand on one square."),
    }),
    "sharing": ("Room to share", {
        "traps": ("start and traps", "Pawns may stand together on the start, and on squares that "
                  "make you wait."),
        "start": ("only the start", "Pawns may stand together only on the start."),
        "none": ("nowhere", "No square has room for two. If landing on a pawn sends you back, "
                 "that goes for the start too."),
    }),
    "deadlock": ("Everyone held", {
        "draw": ("a draw", "If every player is held at once, the game ends with no winner."),
        "release": ("all go free", "If every player is held at once, they all go free."),
    }),
}  # fmt: skip


def wording(rules: Rules, key: str) -> Wording:
    """The convention `key`, with the value that these rules give it."""
    value = rules.value(key)
    if key in _WORDS and value:
        title, values = _WORDS[key]
        return Wording(title, *values[value])
    names = {s.name for s in rules.variant.squares if s.kind == key and s.effect == "wait"}
    title = names.pop() if len(names) == 1 else key.capitalize()
    if value is None:
        return Wording(title, "as on the board", f"{title}: each square keeps its own wait.")
    if value == FREED:
        sentence = f"{title}: you are held until another pawn lands there and is held instead."
        return Wording(title, "held until freed", sentence)
    turns = counted(int(value), "turn")
    return Wording(title, f"miss {turns}", f"{title}: land there and you miss {turns}.")
