"""What the other layers speak of: a `document` and its YAML `node`s, the `contract` that it answers to, a `rule`."""
