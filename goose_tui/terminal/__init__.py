"""Beneath the screens: drivers, input, the frame differ, and every patch to Textual."""
