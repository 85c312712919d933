"""Logging what nobody expected."""

import logging
import traceback

log = logging.getLogger("lunisol")


def log_failure(what: str, error: Exception) -> None:
    """An exception's message may quote a secret, so only its type and place are logged."""
    place = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.error("%s raised %s\n%s", what, type(error).__name__, place)
