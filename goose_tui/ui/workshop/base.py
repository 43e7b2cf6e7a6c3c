"""What the workshop's screens share."""

from collections.abc import Iterable
from dataclasses import replace

from goose_tui.i18n.messages import Text, series
from goose_tui.storage.paths import bundled
from goose_tui.storage.problems import Problem

STYLES = bundled("styles") / "workshop" / "workshop.tcss"
"""Apart from the others, so that a game never reads them."""


def in_words(problems: Iterable[Problem]) -> Text:
    """The checker's sentences. One that is on no square comes after its key."""
    said = (replace(p, line=None, key="" if p.squares else p.key).words for p in problems)
    return series("\n", dict.fromkeys(said))
