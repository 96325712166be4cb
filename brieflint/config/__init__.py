"""Settings: which rules run, under which contract, on which files."""
