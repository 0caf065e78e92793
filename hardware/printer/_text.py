"""Text as a printer can take it: one byte and one column for each character, and never a command."""

import textwrap
import unicodedata

# The only common page with œ, curly quotes and dashes as well as the accents.
_CODE_PAGE = "cp1252"
SELECT_CODE_PAGE = b"\x1c.\x1bt\x10"  # leave Chinese mode, then page 16

_NO_BREAK_SPACE = "\xa0"
# Characters that are not in the page and that Unicode does not decompose into ones that are.
_STAND_INS = {
    **dict(zip("łŁđĐıħĦ‐‑‒−―ʼ′⁄", "lLdDihH----—’'/", strict=True)),
    "ẞ": "SS",
    "→": "->",
    "←": "<-",
    "≥": ">=",
    "≤": "<=",
    "≠": "!=",
    "\u202f": _NO_BREAK_SPACE,
    "\t": " ",
}


def wrap(text: str, columns: int) -> list[bytes]:
    """At least one line, and none longer than `columns`."""
    lines = []
    for paragraph in unicodedata.normalize("NFC", text).split("\n"):
        lines += textwrap.wrap("".join(map(_printable, paragraph)), columns) or [""]
    return [line.replace(_NO_BREAK_SPACE, " ").encode(_CODE_PAGE) for line in lines]


def _printable(character: str) -> str:
    if character in _STAND_INS:
        return _STAND_INS[character]
    if unicodedata.category(character) in ("Cc", "Cf", "Mn", "Me"):
        return ""
    if character.encode(_CODE_PAGE, "ignore"):
        return character
    parts = unicodedata.normalize("NFKD", character)
    return "?" if parts == character else "".join(map(_printable, parts))
