"""How many squares of a walk one frame should count.

It is one, unless many guests keep the process busy. Then pawns keep their pace in fewer frames,
which leaves time for keys and throws.
"""

from time import monotonic, process_time

_COMFORTABLE = 0.45  # of a core
_STEP = 0.08  # each such share above that adds a square
_WINDOW_SECONDS = 1.0


class Stride:
    """Measures the process's use of the processor as it is asked, so it needs no timer."""

    def __init__(self) -> None:
        self._since = monotonic(), process_time()
        self._load = 0.0

    def squares(self) -> int:
        if (wall := monotonic() - self._since[0]) >= _WINDOW_SECONDS:
            used = process_time() - self._since[1]
            self._since = monotonic(), process_time()
            self._load = (self._load + used / wall) / 2
        return stride_at(self._load)


def stride_at(load: float) -> int:
    """The squares for each frame when this share of a core is in use."""
    return 1 if load <= _COMFORTABLE else 2 + int((load - _COMFORTABLE) / _STEP)


PROCESS_STRIDE = Stride()
