"""Boxes over a screen: the rule sheet, the help, the tally and questions."""
