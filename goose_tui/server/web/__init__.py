"""Browsers as guests: a page, and a WebSocket as the pipe of a visit."""
