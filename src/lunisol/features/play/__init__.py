"""Stored games: starting one, moving in it and replaying it."""
