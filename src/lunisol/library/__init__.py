"""The rules joined to the shipped languages: all that a game needs, short of a server."""
