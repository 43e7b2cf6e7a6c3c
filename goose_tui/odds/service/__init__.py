"""Odds for screens: an advisor in the caller's process, and a worker in a child process."""
