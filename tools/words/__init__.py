"""Rebuilds the shipped word lists from pinned packages and the files in `curated/`."""
