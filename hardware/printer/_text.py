"""Text as a printer can take it: one byte and one column for each character, and never a command."""

import textwrap
import unicodedata

_NO_BREAK_SPACE = "\xa0"
# For characters that a page lacks, and that Unicode does not decompose into ones that it has.
_STAND_INS = {
    **dict(zip("łŁđĐıħĦøØ‐‑‒−―ʼ′⁄", "lLdDihHoO----—’'/", strict=True)),
    **dict(zip("‘’‚‹›“”„«»–—·•×¿¡°", "'''''\"\"\"\"\"---*x?!o", strict=True)),
    "ẞ": "SS",
    "ß": "ss",
    "œ": "oe",
    "Œ": "OE",
    "æ": "ae",
    "Æ": "AE",
    "€": "EUR",
    "→": "->",
    "←": "<-",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
}
_SPACES = {"\t": " ", "\u202f": _NO_BREAK_SPACE, _NO_BREAK_SPACE: _NO_BREAK_SPACE}


def wrap(text: str, columns: int, encoding: str) -> list[bytes]:
    """At least one line, and none longer than `columns`."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).split("\n"):
        lines += textwrap.wrap(printable(paragraph, encoding), columns) or [""]
    return [line.replace(_NO_BREAK_SPACE, " ").encode(encoding) for line in lines]


def printable(text: str, encoding: str) -> str:
    """The nearest thing to one line of `text` that a code page can print."""
    return "".join(_nearest(character, encoding) for character in text)


def _nearest(character: str, encoding: str) -> str:
    if character in _SPACES:
        return _SPACES[character]
    if unicodedata.category(character) in ("Cc", "Cf", "Mn", "Me"):
        return ""
    if character.encode(encoding, "ignore"):
        return character
    parts = _STAND_INS.get(character) or unicodedata.normalize("NFKD", character)
    return "?" if parts == character else printable(parts, encoding)
