"""Imports PySide without two costs that have no public switch.

This is the one place that touches its private parts. If they change, the launch is only slower.
"""

import builtins
from typing import Any

#: PySide compiles these from source at every start. They serve only to write its `.pyi` files.
_TOOLS = {
    "shibokensupport/signature/lib/enum_sig.py",
    "shibokensupport/signature/lib/pyi_generator.py",
}


def import_pyside() -> None:
    usual = builtins.compile

    def compile_but_tools(source: Any, filename: Any, *more: Any, **options: Any) -> Any:
        return usual("" if filename in _TOOLS else source, filename, *more, **options)

    builtins.compile = compile_but_tools
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = usual
    # PySide wraps `__import__`, and reads the source of every later module in search of
    # `from __feature__ import`. We use no such feature.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
