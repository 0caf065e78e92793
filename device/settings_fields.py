"""The kinds of value that only the settings and the records have."""

from engine.reading import Data, Field
from engine.text import joined, say

_LONGEST_STRING = 300


def given(data: Data) -> Data:
    return {key: value for key, value in data.items() if value is not None}


def optional(field: Field, *keys: str) -> dict[str, Field]:
    return (field if field.given else Field({})).table(*keys)


def optional_items(field: Field, most: int) -> list[Field]:
    return list(field.items(most)) if field.given else []


def short_text(field: Field, default: str) -> str:
    if isinstance(field.value, str) and len(field.value) <= _LONGEST_STRING and "\0" not in field.value:
        return field.value
    if field.given:
        field.expected(say("a short text in quotes"))
    return default


def one_of(field: Field, numbers: tuple[int, ...], default: int) -> int:
    number = Field(field.value).number(0, max(numbers), -1)
    if field.given and number not in numbers:
        field.expected(joined(numbers, " / "))
    return number if number in numbers else default
