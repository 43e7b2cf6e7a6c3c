"""The board: its geometry, and a drawn and a painted form."""
