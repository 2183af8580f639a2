"""A text as words."""
