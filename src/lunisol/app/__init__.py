"""What every feature stands on: transactions, the clock, the dice and the settings."""
