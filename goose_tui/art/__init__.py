"""The pictures, which are data, with no knowledge of screens."""
