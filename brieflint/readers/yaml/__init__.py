"""YAML: `parser` builds nodes, `faults` explains what it refuses, and `kinds` tells the documents apart."""
