"""Building and checking the browser client."""
