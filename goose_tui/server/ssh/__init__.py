"""The SSH listener: it makes each session a `Pipe` to the server, and knows no more of the game."""
