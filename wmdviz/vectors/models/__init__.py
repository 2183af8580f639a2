"""The built-in sentence models: getting their files, and running them."""
