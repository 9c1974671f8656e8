"""The one place that touches a private part of PySide."""

import builtins

import PySide6.QtCore  # noqa: F401


def remove_pyside_import_hook() -> None:
    """Takes off the wrapper that PySide puts around `__import__` to serve `__feature__`.

    It reads the source of every later module in search of `from __feature__ import`. We use
    no such feature, and the reading makes the launch a tenth longer. There is no public switch.
    """
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
