"""Baselines: the findings that a team has accepted for now.

`storage` reads and writes the file. `likeness` tells whether two texts are one brief, `following` uses that to give
each file its record, `entries` matches findings to a record, and `applying` does all this for a report.
"""
