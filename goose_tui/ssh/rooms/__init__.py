"""Tables that guests share, with no knowledge of SSH or of screens."""
