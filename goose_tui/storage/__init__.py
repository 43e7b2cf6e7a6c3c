"""Variant files, settings and saved games. Import the module you need, to keep start-up quick."""
