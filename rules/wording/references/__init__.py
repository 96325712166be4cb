"""How a brief leans on what its worker never saw: the author's `session`, absent text, or an earlier turn."""
