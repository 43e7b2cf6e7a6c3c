"""The board: its geometry, its legend, and a drawn and a painted form."""
