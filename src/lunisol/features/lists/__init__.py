"""The words that games are dealt from: a language's, the operator's changes, and people's lists."""

from lunisol.app.features import Feature
from lunisol.features.lists.reading import ListPreview, OwnList, read_list
from lunisol.features.lists.sources import WordSource
from lunisol.features.lists.vocabulary import (
    Role,
    assign,
    blocked_in,
    is_valid_guess,
    operators_words,
    refuse_if_blocked,
)

FEATURE = Feature(__name__)
