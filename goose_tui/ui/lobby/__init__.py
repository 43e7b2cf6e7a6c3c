"""What a guest sees before a game: the lobby, the waiting room and the invitation."""
