"""Steps and rules as sentences: the one place for that wording, shared by every front end.

The game's own English is ASCII, so that it suits any terminal, pipe or screen reader. A sentence
that names the start is a message of its own, because other languages do not just swap the word in.
"""
