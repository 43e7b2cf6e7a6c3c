"""One viewer's cursor in a game, and the moments that it shows."""
