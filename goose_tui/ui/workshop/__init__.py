"""The workshop, in which a board is made without writing its file."""
