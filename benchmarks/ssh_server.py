"""Serves the one-label app just as `goose-tui serve` serves the game."""

from benchmarks.one_label import OneLabel
from goose_tui.ssh.limits import Limits
from goose_tui.ssh.process import run_server
from goose_tui.ssh.screen_visit import AppVisit

if __name__ == "__main__":
    run_server("127.0.0.1", 0, None, Limits(), lambda session: AppVisit(session, OneLabel()))
