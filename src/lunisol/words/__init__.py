"""Dictionaries, languages and word lists."""
