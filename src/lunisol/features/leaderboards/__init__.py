"""The server's leaderboards."""
