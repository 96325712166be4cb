"""Syntax only: `markdown` and `yaml` find what is written where, and `suppressions` reads the comments."""
