"""Private leagues: their members, the games that count, their own words, and their standings."""
