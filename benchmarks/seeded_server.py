"""Serves the game with the dice of a seed, which its one argument gives."""

import sys

from goose_tui.server.endpoint import Options
from goose_tui.server.front_ends import visit_for
from goose_tui.server.limits import Limits
from goose_tui.server.process import run_server


def visit_with_seed(services, pipe):
    """A table gets the seed when its second guest comes."""
    for room in services.lobby.rooms.values():
        room.change_setup(seed=int(sys.argv[1]))
    return visit_for(services, pipe)


if __name__ == "__main__":
    run_server(Options(), Limits(), visit_with_seed)
