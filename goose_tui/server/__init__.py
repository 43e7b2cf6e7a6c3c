"""Hosts tables for guests. Only `ssh` and `web` know how they connect."""
