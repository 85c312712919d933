"""The words that games are dealt from and that guesses are checked against."""
