"""The errors that a user's mistake can cause."""


class GooseError(Exception):
    """Something that a person can mend. The message names the cause and the remedy."""


class RuleError(GooseError, ValueError):
    """A convention, position or throw that the rules do not allow."""
