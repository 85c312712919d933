"""How anything says no, from the rules up to the HTTP client."""


class RefusedError(Exception):
    """A request that was refused and changed nothing.

    `code` is stable, for programs. `detail` is an English sentence, and `facts` holds what a
    client needs to write that sentence in another language.
    """

    def __init__(self, code: str, detail: str, /, **facts: object) -> None:
        super().__init__(code, detail)
        self.code = code
        self.detail = detail
        self.facts = facts

    def __str__(self) -> str:
        return self.detail


def invalid(detail: str, **facts: object) -> RefusedError:
    """The refusal for bad input that has no code of its own."""
    return RefusedError("invalid_request", detail, **facts)
