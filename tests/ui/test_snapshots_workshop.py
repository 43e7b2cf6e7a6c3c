"""Pictures of the workshop. After `make snapshots`, look at each that changed."""

import pytest

from goose_tui.terminal.capabilities import Capabilities
from tests.ui.support import app_for
from tests.ui.test_snapshots_menus import waiting_for

FAIR = ("down", "right", "right", "right", "e")


@pytest.mark.parametrize(
    ("words", "keys"),
    [
        ("Kindness", "10"),
        ("told least", "o"),
        ("What happens", ["1", "0", "enter", "down", "down"]),
    ],
    ids=["board", "landings", "square"],
)
def test_workshop(snap_compare, words, keys):
    assert snap_compare(app_for(), run_before=waiting_for(words, *FAIR, *keys))


def test_landings_without_pictures(snap_compare):
    app = app_for(capabilities=Capabilities(ascii_only=True))
    assert snap_compare(app, run_before=waiting_for("told least", *FAIR, "o"))
