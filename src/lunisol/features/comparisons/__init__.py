"""How everyone else did on the same word."""
