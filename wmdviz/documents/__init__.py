"""A text and settings as units: each has a label, places in the text, a weight and a point."""
