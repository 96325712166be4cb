"""Thin layers over the engine: the dispatch hook and the language server."""
