"""The title screen: who plays, and which game."""
