"""The game's sounds: what they are made of, when each is due, and the speaker at home."""
