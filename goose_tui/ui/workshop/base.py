"""What the workshop's screens share."""

from collections.abc import Iterable

from goose_tui.i18n.messages import Text, sentences, series
from goose_tui.storage.paths import bundled
from goose_tui.storage.problems import Problem

STYLES = bundled("styles") / "workshop" / "workshop.tcss"
"""Apart from the others, so that a game never reads them."""


def in_words(problems: Iterable[Problem]) -> Text:
    """The checker's sentences, without their place in the file."""
    return series("\n", dict.fromkeys(sentences(each.what, each.fix) for each in problems))
