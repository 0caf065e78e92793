"""Tells what kind of file a text is from its keys, for `check` and for importing."""

import re
from collections.abc import Iterable
from typing import Literal

from device.files import Kind
from engine.errors import InvalidFile
from engine.reading import folded, parse_toml

FileKind = Kind | Literal["settings", "records"]

_KEYS: dict[FileKind, set[str]] = {
    "island": {"areas", "coast", "mountains", "towns", "side"},
    "track": {"spaces", "stops", "ours"},
    "deck": {"cards"},
    "settings": {"language", "display", "buttons", "lights", "printer", "seats", "table", "first run", "last game"},
    "records": {"finds"},
}
_KEY = re.compile(r"""^[ \t\[]*["']?([\w-]+)["']?[ \t]*[=\].]""", re.M)
# A species' place can have these keys too, and then they may start a line.
_PLACE = re.compile(r"""["']?(coast["']?[ \t]*=[ \t]*["']?(true|false)|areas["']?[ \t]*=[ \t]*\[\s*[0-9])""", re.I)


def kind_by_keys(keys: Iterable[str]) -> FileKind | None:
    """The kind that most of the keys belong to, so that one misspelt key still gets that kind's faults."""
    given = set(map(folded, keys))
    kind = max(_KEYS, key=lambda kind: len(_KEYS[kind] & given))
    if _KEYS[kind] & given:
        return kind
    if given & {"rules", "rule"}:
        return "species"
    return "settings" if given == {"format"} else None  # every setting has a default


def kind_of(text: str) -> FileKind | None:
    """A file with a typing error goes by the keys that start its lines."""
    try:
        return kind_by_keys(parse_toml(text))
    except InvalidFile:
        return kind_by_keys(_KEY.findall(_PLACE.sub("", text)))
