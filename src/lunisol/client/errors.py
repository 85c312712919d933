"""How a request fails when no Lunisol server has refused it."""


class UnreachableError(Exception):
    """No Lunisol server answered. Unlike a refused request, this one may have taken effect."""
