"""Checks what a program passes to the engine against the annotations, and copies any list into a tuple.

A value may be a secret, so a reason gives only its place and its type.

>>> checked([5, 6], tuple[int, ...], "route")
(5, 6)
>>> checked([5, 6.5], tuple[int, ...], "route")
Traceback (most recent call last):
engine.errors.WrongCall: route[1] must be int, not float.
"""

from collections.abc import Collection, Mapping
from dataclasses import is_dataclass
from functools import cache
from operator import index
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from engine.errors import WrongCall
from engine.text import joined

_field_types = cache(get_type_hints)


def require(value: object, kind: type, where: str) -> None:
    """Raise `WrongCall` unless `value` is a `kind`, without looking inside it."""
    if not isinstance(value, kind):
        raise _wrong(value, [kind], where)


def checked(value: Any, hint: Any, where: str, any_word: bool = False) -> Any:
    """A copy of `value` that is exactly a `hint`, all the way down. Raises `WrongCall`, naming `where`.

    With `any_word` a `Literal` takes any string, for a caller that has its own words for a wrong one.
    """
    kinds = _choices(hint)
    if type(value) in kinds:  # the usual case, which every command of a replay goes through
        return _copied(value, type(value), where, any_word)
    for kind in kinds:
        if _fits(value, kind, any_word):
            return _copied(value, kind, where, any_word)
    raise _wrong(value, kinds, where)


@cache
def _choices(hint: Any) -> tuple[Any, ...]:
    return get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)


def _fits(value: Any, kind: Any, any_word: bool) -> bool:
    if kind is int:
        return hasattr(type(value), "__index__") and not isinstance(value, bool)
    if kind is bool:
        return value is None or (isinstance(value, int) and value in (0, 1))
    if get_origin(kind) is Literal:
        return isinstance(value, str) and (any_word or value in get_args(kind))
    if get_origin(kind) is tuple:
        return isinstance(value, Collection) and not isinstance(value, str | bytes | Mapping)
    return isinstance(value, get_origin(kind) or kind)


def _copied(value: Any, kind: Any, where: str, any_word: bool) -> Any:
    if kind in (str, NoneType):
        return value
    if kind is int:
        return index(value)
    if kind is bool:
        return bool(value)
    if get_origin(kind) is tuple:
        hints = get_args(kind)
        if hints[-1] is ...:
            hints = hints[:1] * len(value)
        if len(hints) != len(value):
            raise WrongCall(joined([f"{where} must have {len(hints)} items."]))
        return tuple(checked(item, hints[place], f"{where}[{place}]", any_word) for place, item in enumerate(value))
    if isinstance(kind, type) and is_dataclass(kind):
        fields = _field_types(kind).items()
        return kind(*(checked(getattr(value, key), hint, f"{kind.__name__}.{key}", any_word) for key, hint in fields))
    return value


def _wrong(value: object, kinds: Collection[Any], where: str) -> WrongCall:
    if isinstance(value, type):
        found = f"the class {value.__name__} itself"
    elif isinstance(value, str) and any(get_origin(kind) is Literal for kind in kinds):
        found = "another word"
    else:
        found = _name(type(value))
    return WrongCall(joined([f"{where} must be {' or '.join(map(_name, kinds))}, not {found}."]))


def _name(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return " or ".join(map(repr, get_args(kind)))
    if get_origin(kind) is tuple:
        return "a tuple or list"
    return "None" if kind is NoneType else str(kind.__name__)
