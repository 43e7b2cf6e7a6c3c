"""The board as lines, with no widget in sight: its geometry, and a drawn and a painted form."""
