"""From paths to findings. The engine knows no rule by name."""
