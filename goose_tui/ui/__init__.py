"""The Textual front end: the apps, and a folder for each thing that a player sees."""
