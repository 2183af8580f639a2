"""Files that users bring, as text."""
