"""The `lunisol` command: wiring only."""
