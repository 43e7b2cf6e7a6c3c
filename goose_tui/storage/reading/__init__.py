"""From bytes to checked values: what variant files, settings and saved games have in common."""
