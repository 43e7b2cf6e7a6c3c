"""The game as lines of text: no redrawing, colour or box drawing."""
