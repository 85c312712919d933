"""Words that one player picks for others."""
