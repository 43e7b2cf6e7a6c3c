"""Serves the one-label app just as `goose-tui serve` serves the game."""

from benchmarks.one_label import OneLabel
from goose_tui.server.front_ends import AppVisit
from goose_tui.server.limits import Limits
from goose_tui.server.options import Options
from goose_tui.server.process import run_server
from goose_tui.ui.terminal.internals import write_frames_through
from goose_tui.ui.terminal.shadow import Shadow
from goose_tui.wording import ENGLISH


def visit_for(services, pipe):
    app, shadow = OneLabel(), Shadow()
    write_frames_through(shadow, app)
    return AppVisit(services, pipe, ENGLISH, app, shadow)


if __name__ == "__main__":
    run_server(Options(), Limits(arrivals_per_address=2000), visit_for)
