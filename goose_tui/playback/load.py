"""How a busy server shows fewer frames of a move."""

from time import monotonic, process_time


class Load:
    """The share of a core that this process uses. It is measured when asked, and needs no timer."""

    def __init__(self) -> None:
        self._since = monotonic(), process_time()
        self._share = 0.0

    @property
    def share(self) -> float:
        if (seconds := monotonic() - self._since[0]) >= 1:
            used = process_time() - self._since[1]
            self._since = monotonic(), process_time()
            self._share = (self._share + used / seconds) / 2
        return self._share


def stride_at(share: float) -> int:
    """How many squares of a walk one frame counts: one, until a server is busy.

    At its longest, a throw takes about three frames, however far the pawn goes.
    """
    return 1 if share <= 0.4 else 2 + int((share - 0.4) / 0.03)


LOAD = Load()
