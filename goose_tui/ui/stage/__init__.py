"""The stage in pixels, with no widget in sight: each step of a game told as a picture."""
