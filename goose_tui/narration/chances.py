"""Odds in words."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from goose_tui.engine import Game
from goose_tui.narration.squares import faces
from goose_tui.odds import Odds
from goose_tui.table import Setup
from goose_tui.text import listed

COMMON_DRAWS = 0.05
"""From this share of games on, players are warned of draws."""
TELLING_SWING = 0.02


class TurningPoint(NamedTuple):
    """The throw that turned a race, counted from 1, and the chances on each side of it."""

    number: int
    before: float
    after: float
    exact: bool


def percent(chance: float) -> str:
    """A whole percentage that never rounds a live chance to 0% or 100%."""
    if 1e-9 < chance < 0.005:
        return "<1%"
    return ">99%" if 0.995 <= chance < 1 - 1e-9 else f"{abs(chance):.0%}"


def outlook(odds: Odds) -> str:
    """What a table is like, from its odds at the start."""
    players = len(odds.wins)
    first, others = odds.wins[0], sum(odds.wins[1:]) / (players - 1)
    length = f"About {odds.throws:.0f} throws. " if math.isfinite(odds.throws) else ""
    rest = f"the other {others:.1%}" if players == 2 else f"the others {others:.1%} each"
    draws = f", and {odds.draw:.1%} are drawn" if 0.0005 <= odds.draw < COMMON_DRAWS else ""
    margin = "" if odds.exact else f" (estimate, +/-{odds.margin:.1%})"
    return f"{length}Whoever begins wins {first:.1%}, {rest}{draws}{margin}."


def warning(odds: Odds) -> str:
    """What a table should know before it begins, if anything."""
    dangers = []
    if odds.endless:
        fate = f"outlast {odds.cut_off:,} throws" if odds.cut_off else "never end"
        dangers.append(f"{percent(odds.endless)} of games {fate}")
    if odds.draw >= COMMON_DRAWS:
        dangers.append(f"{percent(odds.draw)} of games end in a draw, with everyone held")
    return f"Warning: {listed(dangers)}." if dangers else ""


def turning_point(game: Game, odds: Sequence[Odds]) -> TurningPoint:
    """The throw that did most for the result, given the odds before and after every throw.

    The last throw nearly always does most, and is no news. It counts only if it was a great
    upset, or if no other throw did anything.
    """
    winner = game.state.winner
    chances = [each.draw if winner is None else each.wins[winner] for each in odds]
    points = [
        TurningPoint(n, chances[n - 1], chances[n], odds[n - 1].exact)
        for n in range(1, len(chances))
    ]
    earlier = max(points[:-1] or points, key=lambda point: point.after - point.before)
    upset = chances[-2] < max(*odds[-2].wins, odds[-2].draw) / 3
    if upset or earlier.after - earlier.before < TELLING_SWING:
        return max(earlier, points[-1], key=lambda point: point.after - point.before)
    return earlier


def turned(setup: Setup, game: Game, point: TurningPoint) -> str:
    """The turning point as a sentence."""
    throw, winner = game.race[point.number - 1], game.state.winner
    whose = "the chance of a draw" if winner is None else f"{setup.names[winner]}'s chance"
    return (
        f"Throw {point.number} turned it: {setup.names[throw.seat]}'s {faces(throw.dice)} took "
        f"{'their chance' if winner == throw.seat else whose} from {'about ' * (not point.exact)}"
        f"{percent(point.before)} to {percent(point.after)}."
    )
