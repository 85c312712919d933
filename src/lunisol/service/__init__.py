"""Use cases. Each is a function that takes a `Work`, which is one transaction at one instant."""
