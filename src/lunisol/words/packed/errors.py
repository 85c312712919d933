"""How packing and opening fail."""


class DictionaryError(ValueError):
    """A file is not a dictionary that this release can read, or words cannot be packed."""


def corrupt(evidence: str) -> DictionaryError:
    return DictionaryError(f"the dictionary is corrupt: {evidence}")
