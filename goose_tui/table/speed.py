"""How fast a viewer watches."""

from typing import Final, Literal, NamedTuple, get_args

Speed = Literal["manual", "slow", "normal", "fast", "instant"]
SPEEDS: Final[tuple[Speed, ...]] = get_args(Speed)


class Pace(NamedTuple):
    """Seconds for each part of a move."""

    square: float
    """One square of a walk."""
    effect: float
    """The rest before each effect."""
    turn: float
    """The rest before a bot throws, or a replay goes on."""


PACES: Final[dict[Speed, Pace]] = {
    "manual": Pace(0, 0, 0),
    "slow": Pace(0.32, 1.1, 1.5),
    "normal": Pace(0.13, 0.55, 0.9),
    "fast": Pace(0.04, 0.2, 0.35),
    "instant": Pace(0, 0, 0.05),
}
