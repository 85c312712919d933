"""Leagues and leaderboards."""
