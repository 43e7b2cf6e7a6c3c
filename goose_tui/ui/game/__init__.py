"""The game screen, and its panels: banner, roster, dice, log and result."""
