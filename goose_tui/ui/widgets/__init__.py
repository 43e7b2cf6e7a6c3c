"""Widgets. Data comes down to them by binding, and they report upward."""
