"""The Textual front end: apps, screens, widgets, and the terminal beneath them."""
