"""How a command fails."""


class CommandError(Exception):
    """Ends the command with one plain line on stderr and exit status 1."""
