"""The rules that all games share. Pure: no I/O, no clock, no dice."""
