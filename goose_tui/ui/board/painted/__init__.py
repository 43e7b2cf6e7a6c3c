"""The board in pixels."""
