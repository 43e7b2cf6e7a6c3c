"""The command, with the motion fixed at what a server shows at three quarters of a core.

A real server spends what it saves on more frames, which hides a saving from a benchmark.
"""

from goose_tui.cli import main
from goose_tui.playback.load import stride_at
from goose_tui.ui.guest import GuestApp

if __name__ == "__main__":
    GuestApp.stride = stride_at(0.73)
    main()
