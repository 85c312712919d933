"""Names, passwords and devices: what a guest may add to keep their games."""
