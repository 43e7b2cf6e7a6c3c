"""Solving `x = gains + step(x)`, where `step` averages over one throw."""

import math
from collections.abc import Callable
from typing import Final

import numpy as np

from goose_tui.odds.moves import Floats
from goose_tui.odds.work import Work

ACCURACY: Final = 5e-10
REDUCTION: Final = 1e-12
"""How far one run of BiCGSTAB tries to shrink the residual."""
MAX_STEPS: Final = 400
"""For one run of either method."""

Step = Callable[[Floats], Floats]


def solve(step: Step, gains: Floats) -> Work[Floats | None]:
    """The solution, or None if it cannot be shown to be accurate.

    The last column counts throws, and the others are chances. Each round corrects the solution
    by its true residual. It must halve that residual, so there cannot be many rounds.
    """
    solution, residual = np.zeros_like(gains), gains
    while not _accurate(solution, residual):
        for method in (bicgstab, repeat_throws):
            better = solution + (yield from method(step, residual))
            left = gains + step(better) - better
            if _accurate(better, left) or _max_abs(left) < _max_abs(residual) / 2:
                solution, residual = better, left
                break
        else:
            return None
    return solution


def bicgstab(step: Step, gains: Floats) -> Work[Floats]:
    """The stabilised biconjugate gradient method: fast, but it can stall or break down."""
    solution, residual, direction = np.zeros_like(gains), gains.copy(), gains.copy()
    shadow = np.random.default_rng(0).random(gains.shape)
    rho, first, left = _dot(shadow, residual), _max_abs(gains), 1.0
    for _ in range(MAX_STEPS):
        along = direction - step(direction)
        alpha = _ratio(rho, _dot(shadow, along))
        solution += alpha * direction
        residual -= alpha * along
        yield max(0.0, math.log(left, REDUCTION))

        across = residual - step(residual)
        omega = _ratio(_dot(across, residual), _dot(across, across))
        solution += omega * residual
        residual -= omega * across
        left = _max_abs(residual) / first
        if not (alpha and omega and REDUCTION < left < 1 / REDUCTION):
            break
        previous, rho = rho, _dot(shadow, residual)
        direction -= omega * along
        direction *= _ratio(rho * alpha, previous * omega)
        direction += residual
        yield max(0.0, math.log(left, REDUCTION))
    return solution


def repeat_throws(step: Step, gains: Floats) -> Work[Floats]:
    """Add up the gains throw by throw: slow, but the residual can never grow."""
    solution = gains
    for done in range(MAX_STEPS):
        solution = gains + step(solution)
        yield done / MAX_STEPS
    return solution


def _accurate(solution: Floats, residual: Floats) -> bool:
    """Whether the chances are within `ACCURACY`, and the throws within that share of theirs.

    An error is the residual added up over the throws to come, so the longest game bounds it.
    """
    longest = max(_max_abs(solution[:, -1]), 1)
    errors = _max_abs(residual[:, :-1]) * longest, _max_abs(residual[:, -1])
    return all(error < ACCURACY for error in errors)


def _max_abs(values: Floats) -> float:
    return float(max(values.max(), -values.min()))


def _dot(left: Floats, right: Floats) -> float:
    return float(np.vdot(left, right))


def _ratio(numerator: float, denominator: float) -> float:
    return numerator / denominator if denominator else 0.0
