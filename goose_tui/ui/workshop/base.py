"""What the workshop's screens share."""

from collections.abc import Iterable

from goose_tui.i18n.messages import COLON, Text, sentences, series
from goose_tui.storage.paths import bundled
from goose_tui.storage.problems import Problem

STYLES = bundled("styles") / "workshop" / "workshop.tcss"
"""Apart from the others, so that a game never reads them."""


def in_words(problems: Iterable[Problem]) -> Text:
    """The checker's sentences. One that is on no square comes after its key."""
    said = (
        series(COLON, ["" if each.squares else each.key, sentences(each.what, each.fix)])
        for each in problems
    )
    return series("\n", dict.fromkeys(said))
