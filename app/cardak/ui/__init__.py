"""Private: the window."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide reads the source of each module that is imported after it, in search of `__feature__`.
# We use none, and the reading would make the launch a tenth longer.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
