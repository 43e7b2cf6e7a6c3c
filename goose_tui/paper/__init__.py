"""A board to print: its spiral as SVG, and a page that adds the rules, the stories and pawns."""
