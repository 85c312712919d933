"""QR codes of links, for a client to draw."""

import segno

LONGEST_ORIGIN = 300


def qr_rows(url: str) -> list[str]:
    """In each row, 1 is dark."""
    return ["".join(map(str, row)) for row in segno.make_qr(url).matrix]
