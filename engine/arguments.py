"""Checks what a program passes to the engine against the annotations, and copies any list into a tuple.

A value may be a secret, so a reason gives only its place and its type.

>>> checked([5, 6], tuple[int, ...], "route")
(5, 6)
>>> checked([5, 6.5], tuple[int, ...], "route")
Traceback (most recent call last):
engine.errors.WrongCall: route[1] must be int, not float.
"""

from collections.abc import Callable, Collection, Mapping
from dataclasses import is_dataclass
from functools import cache
from operator import index
from types import NoneType, UnionType
from typing import Any, Literal, Union, get_args, get_origin, get_type_hints

from engine.errors import WrongCall
from engine.text import joined

_Check = Callable[[Any, str], Any]
"""Takes a value and its place. Each is made once from its annotation, since a replay checks every command."""


def require(value: object, kind: type, where: str) -> None:
    """Raise `WrongCall` unless `value` is a `kind`, without looking inside it."""
    if not isinstance(value, kind):
        raise _wrong(value, [kind], where)


def checked(value: Any, hint: Any, where: str, any_word: bool = False) -> Any:
    """A copy of `value` that is exactly a `hint`, all the way down. Raises `WrongCall`, naming `where`.

    With `any_word` a `Literal` takes any string, for a caller that has its own words for a wrong one.
    """
    return _check(hint, any_word)(value, where)


@cache
def _check(hint: Any, any_word: bool) -> _Check:
    kinds = get_args(hint) if get_origin(hint) in (Union, UnionType) else (hint,)
    copiers = {kind: _copier(kind, any_word) for kind in kinds}
    by_type = {get_origin(kind) or kind: copy for kind, copy in copiers.items()}
    as_it_is = {int, bool, str, NoneType} & by_type.keys() | ({str} if any_word and Literal in by_type else set())

    def check(value: Any, where: str) -> Any:
        if type(value) in as_it_is:
            return value
        copy = by_type.get(type(value)) or next((copiers[kind] for kind in kinds if _fits(value, kind, any_word)), None)
        if copy is None:
            raise _wrong(value, kinds, where)
        return copy(value, where)

    return check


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


def _copier(kind: Any, any_word: bool) -> _Check:
    """What makes a value that fits `kind` into exactly that."""

    def items(value: Any, where: str) -> Any:
        each = checks * len(value) if any_length else checks
        if len(each) != len(value):
            raise WrongCall(joined([f"{where} must have {len(each)} items."]))
        return tuple([each[place](item, f"{where}[{place}]") for place, item in enumerate(value)])

    def fields(value: Any, _: str) -> Any:
        return kind(*[check(getattr(value, key), where) for key, where, check in _field_checks(kind, any_word)])

    if get_origin(kind) is tuple:
        any_length, checks = ... in get_args(kind), [_check(h, any_word) for h in get_args(kind) if h is not ...]
        return items
    if isinstance(kind, type) and is_dataclass(kind):
        return fields
    return lambda value, _: index(value) if kind is int else bool(value) if kind is bool else value


@cache
def _field_checks(kind: type, any_word: bool) -> list[tuple[str, str, _Check]]:
    return [(key, f"{kind.__name__}.{key}", _check(hint, any_word)) for key, hint in get_type_hints(kind).items()]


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
