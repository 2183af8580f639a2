"""Vectors that are rows of a table: their file formats, their cache and gensim-data."""
