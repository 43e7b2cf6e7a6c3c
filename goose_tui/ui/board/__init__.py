"""The board as lines of text: geometry, walls and tiles, with no widget in sight."""
