"""A puzzle for each date, and its results."""
