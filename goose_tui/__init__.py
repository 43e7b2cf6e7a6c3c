"""The Game of the Goose."""

__version__ = "1.0.0"
