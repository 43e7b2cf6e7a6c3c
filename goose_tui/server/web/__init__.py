"""The web transport: a page, and a WebSocket as the `Pipe` of a visit."""
