"""What an account adds to a guest."""
