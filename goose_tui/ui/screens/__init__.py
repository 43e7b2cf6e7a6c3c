"""Screens, which the local app and SSH guests share."""
