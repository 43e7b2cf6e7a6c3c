"""The keys that several screens share."""

from textual.binding import Binding


def key(
    keys: str, action: str, tooltip: str, hint: str = "", display: str | None = None
) -> Binding:
    """A binding that the help lists under `tooltip`, and the key bar under `hint` if it has one.

    It has priority, so that it acts before the next key is routed: that key may be for the screen
    which this one opens.
    """
    return Binding(keys, action, hint, bool(hint), display, priority=True, tooltip=tooltip)


STEPPING_KEYS = [
    key("left,h,up,k", "step(-1)", "Step back by one effect", "Step", "←"),
    key("right,l,down,j", "step(1)", "Step forward by one effect", "Step", "→"),
    key("left_square_bracket", "step_turn(-1)", "Back by a whole turn", "Turn", "["),
    key("right_square_bracket", "step_turn(1)", "Forward by a whole turn", "Turn", "]"),
    key("home,g", "look_at(0)", "Go to the first step"),
    key("end,G,escape", "to_present", "Return to the present"),
    key("t", "go_to_turning_point", "Go to the throw that turned the race", "Turning"),
    key("plus,equals_sign", "faster(1)", "Faster"),
    key("minus", "faster(-1)", "Slower"),
    key("o", "toggle_odds", "Show or hide each player's chance of winning"),
    key("v", "toggle_result", "Show or hide the result, to see the board"),
    key("pageup", "roll(-4)", "Scroll a tall board up"),
    key("pagedown", "roll(4)", "Scroll a tall board down"),
    key("r", "rules", "The rule sheet of this table", "Rules"),
]

ROW_KEYS = [
    key("up,k,shift+tab", "move(-1)", "The row above", "Row", "↑"),
    key("down,j,tab", "move(1)", "The row below", "Row", "↓"),
    key("left,h", "turn(-1)", "The choice before", "Change", "←"),
    key("right,l", "turn(1)", "The next choice", "Change", "→"),
    key("space", "press", "Use this row"),
]
