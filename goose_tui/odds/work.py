"""A long computation as a generator, so that its caller can pause it, drop it or show progress."""

from collections.abc import Callable, Generator
from typing import Final, TypeVar

T = TypeVar("T")

Work = Generator[float, None, T]
"""Yields about how much is done, from 0 to 1, every few milliseconds. Returns its result."""

Progress = Callable[[float], object]

ONE_THREAD: Final = dict.fromkeys(
    ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1"
)
"""The environment that keeps NumPy on one core. More threads only spin on arrays this small."""


def finish(work: Work[T], progress: Progress | None = None) -> T:
    """Do all of the work now."""
    try:
        while True:
            done = next(work)
            if progress:
                progress(done)
    except StopIteration as stop:
        result: T = stop.value
        return result
    finally:
        work.close()
