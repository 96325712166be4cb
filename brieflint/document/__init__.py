"""From source text to the typed AST that rules read."""
