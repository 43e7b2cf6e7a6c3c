"""Boards, settings, saved games and hosted tables: their formats, and where they are kept."""
