"""No rules, but what the families read a brief with: its `slots`, whether a section is `filled`, its `evidence`."""
