"""Steps and rules as sentences: the one place for that wording, shared by every front end.

The game's own words are ASCII, so that they suit any terminal, pipe or screen reader.
"""
