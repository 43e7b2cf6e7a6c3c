"""Past games: their list, and the replay."""
