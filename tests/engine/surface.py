"""Lists what a program can rely on in `engine.api`: python -m tests.engine.surface"""

import inspect
from dataclasses import MISSING, fields, is_dataclass
from typing import get_args, get_type_hints

from engine import api


def surface():
    """A line for each name, with its arguments, and for each class that they lead to, with its fields and methods."""
    lines, waiting, seen = [], [getattr(api, name) for name in api.__all__], set()
    while waiting:
        thing = waiting.pop()
        waiting += [part for each in get_args(thing) for part in (each if isinstance(each, list) else [each])]
        if not str(getattr(thing, "__module__", "")).startswith("engine") or get_args(thing) or thing in seen:
            continue
        seen.add(thing)
        if inspect.isfunction(thing):
            lines.append(f"{thing.__qualname__}: {_arguments(thing)}")
            waiting += get_type_hints(thing).values()
        elif issubclass(thing, Exception):
            lines.append(f"{thing.__name__}: {thing.__base__.__name__}")
        elif is_dataclass(thing):
            public = [field for field in fields(thing) if not field.name.startswith("_")]
            names = [f.name + ("" if f.default is f.default_factory is MISSING else "=") for f in public]
            lines.append(f"{thing.__name__}: {' '.join(names)}")
            waiting += [get_type_hints(thing)[field.name] for field in public]
            for name, member in vars(thing).items():
                if not name.startswith("_") and name not in thing.__dataclass_fields__:
                    method = getattr(thing, name)
                    is_call = inspect.isfunction(member) or isinstance(member, classmethod)
                    lines.append(f"{thing.__name__}.{name}: {_arguments(method) if is_call else ''}")
    return sorted(line.strip() for line in lines)


def _arguments(function):
    parameters = inspect.signature(function).parameters.values()
    return " ".join(p.name + ("" if p.default is p.empty else "=") for p in parameters if p.name != "self")


if __name__ == "__main__":
    print("\n".join(surface()))
