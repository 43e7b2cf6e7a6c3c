"""The settings: the players, the table's rules, and the viewer's own choices."""
