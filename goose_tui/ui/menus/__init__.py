"""The pictures of the screens around the game. Each is a pure function, apart from its widget."""
