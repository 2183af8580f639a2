"""Pure functions from a result to a piece of HTML, shared by the page and the report."""
