"""Tells when two things that an owner named have the same name."""

import unicodedata


def plain_name(name: str) -> str:
    """What two names share if they differ only in case, accents, spaces or punctuation."""
    return "".join(filter(str.isalnum, unicodedata.normalize("NFKD", name.casefold())))
