"""A table of pairs, scored and judged. The page and the command share all of this."""
