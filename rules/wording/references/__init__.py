"""How a brief leans on what its worker never saw: the author's `session`, or `pointers` to text that is not there."""
