"""The errors that a user's mistake can cause."""

from goose_tui.i18n.messages import Text


class GooseError(Exception):
    """Something that a person can fix. `str` names the cause and the remedy, in English."""

    def __init__(self, words: Text) -> None:
        super().__init__(str(words))
        self.words = words
        """The same message with its arguments, for a viewer's translator."""


class RuleError(GooseError, ValueError):
    """A convention, position or throw that the rules do not allow."""
