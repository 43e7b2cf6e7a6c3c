"""The board in text, for terminals that cannot show pictures."""
