"""Checks that the options records of all games share."""

from collections.abc import Iterable
from dataclasses import fields
from typing import Any

from cardak.engine.errors import UnreadableError, quoted

_WANTED: dict[type, str] = {bool: "true or false", int: "a whole number", str: "text"}


def check_keys(keys: Iterable[str], record: type[Any], *also: str) -> None:
    """Raises for a key that is neither a field of the record nor one of `also`."""
    known = {field.name for field in fields(record)}.union(also)
    for key in keys:
        if key not in known:
            raise UnreadableError(f"unknown rule {quoted(key)}")


def check_type(name: str, value: object, default: object) -> None:
    """Raises unless a rule's value is of just the type of its default: true is no number."""
    if type(value) is not type(default):
        wanted = _WANTED[type(default)]
        raise UnreadableError(f"the rule {name} takes {wanted}, not {quoted(value)}")
