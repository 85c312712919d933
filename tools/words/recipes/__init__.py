"""One module per language, named by its code, with `draft(additions) -> Draft`."""
