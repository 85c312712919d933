"""Who is playing: guests, accounts and their devices."""
