"""Hosts tables for guests. Only `ssh` knows how they connect."""
