"""Shared tables over SSH: the server, its rooms, and what guests see."""
