"""The Pairs page: a table in, and the pairs on which the measures disagree."""
