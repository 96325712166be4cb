"""The built-in contracts, a TOML file each, and the `skeletons` that `new` writes for them."""

from pathlib import Path

CONTRACTS = Path(__file__).parent
