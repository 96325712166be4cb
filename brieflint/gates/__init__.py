"""The three gates of the standards, and the injection of a brief into its agents' contexts."""
