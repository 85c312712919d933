"""From a chat's export, pasted text or a spreadsheet to names, dates and results.

Each source's reader gives what it `Found`, and `sifting` decides which of that counts.
"""

from lunisol.features.history.reading.files import read_file
from lunisol.features.history.reading.model import (
    LOSS,
    MOST_RESULTS,
    DateOrder,
    Found,
    Message,
    Reading,
    Reason,
    Source,
    unless_lost,
)
from lunisol.features.history.reading.shares import results_in
