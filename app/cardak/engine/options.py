"""Reads a game's rule options into its `Rules` dataclass. msgspec checks them by the field types.

The type of a field that is no switch or `Literal` says what it takes, for error messages, in
`msgspec.Meta(description=...)`.
"""

from collections.abc import Mapping
from dataclasses import fields
from functools import cache
from typing import Any, Literal, TypeVar, get_args, get_origin, get_type_hints

import msgspec

from cardak.engine.errors import UnreadableError, quoted

T = TypeVar("T")


def read_options(record: type[T], options: Mapping[str, object]) -> T:
    """The record with these options changed. Raises `UnreadableError`."""
    return record(**{key: read_option(record, key, value) for key, value in options.items()})


def read_option(record: type, key: str, value: object) -> Any:
    """One option's value, converted to the type of its field. Raises `UnreadableError`."""
    kind = _field_types(record).get(key)
    if kind is None:
        raise UnreadableError(f"unknown rule {quoted(key)}")
    try:
        return msgspec.convert(value, kind)
    except msgspec.ValidationError as error:
        inside = f" ({error})" if isinstance(value, Mapping | list) else ""
        message = f"the rule {key} {_wanted(kind)}, not {quoted(value)}{inside}"
        raise UnreadableError(message) from error


@cache
def _field_types(record: type) -> dict[str, Any]:
    return get_type_hints(record, include_extras=True)


def _wanted(kind: Any) -> str:
    if get_origin(kind) is Literal:
        return f"is one of {', '.join(map(str, get_args(kind)))}"
    return "takes true or false" if kind is bool else str(get_args(kind)[-1].description)


def as_key(rules: Any) -> str:
    """Writes rules as text that stays the same when a release adds an option.

    Stored reviews are found by it. It is the record's `repr`, without the keyword-only options
    that are at their default.
    """
    values = ((field, getattr(rules, field.name)) for field in fields(rules))
    shown = (f"{f.name}={value!r}" for f, value in values if not f.kw_only or value != f.default)
    return f"Rules({', '.join(shown)})"
