"""The contracts that briefs are held to, and the `skeletons` that `new` writes for them."""
