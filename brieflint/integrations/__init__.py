"""Thin layers over the engine: the dispatch hook and the language server.

In the hook, `hosts` reads an event, `dispatch` checks the brief in it, `reasons` words the findings, and `hook` joins
the three.
"""
