"""The screens that only guests have."""
