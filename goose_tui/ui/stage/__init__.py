"""The stage beside the board, where each step is told as a picture."""
