"""How the database fails."""

from lunisol.rules.refusal import RefusedError


class StoreError(Exception):
    """The database can't be used. The message is one line for the operator."""


class UnavailableError(RefusedError):
    """The database is away, busy or full for now. `cause` is for the operator's log."""

    def __init__(self, cause: str) -> None:
        super().__init__("unavailable", "The database is unavailable. Try again in a moment.")
        self.cause = cause


def first_line(error: Exception) -> str:
    """The driver's own words, without the statement or the row, which may hold a secret."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def sql_state(error: BaseException) -> str | None:
    """PostgreSQL's code for the error behind this one."""
    return sql_state(error.__cause__) if error.__cause__ else getattr(error, "sqlstate", None)
