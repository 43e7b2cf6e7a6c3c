"""Finds the folders that ship with the game."""

from pathlib import Path


def bundled(folder: str) -> Path:
    """`styles` or `variants`: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    inside = package / "bundled" / folder
    return inside if inside.is_dir() else package.parent / folder
