"""Imports PySide without two costs that have no public switch.

This is the one place that touches its private parts. If they are renamed, the launch is slower.
"""

import builtins
from typing import Any

#: PySide compiles these from source at every start. They serve only to describe its signatures,
#: as in the message of a TypeError, so we have each load when something is first asked of it.
#: `mapping` cannot wait: C++ reads its dictionary directly.
_LATER = {
    f"shibokensupport/signature/{name}.py"
    for name in ("errorhandler", "layout", "parser", "lib/enum_sig", "lib/pyi_generator")
}
_STAND_IN = f"from {__name__} import load_on_use; __getattr__ = load_on_use(globals())"
_sources: dict[str, bytes] = {}


def import_pyside() -> None:
    usual = builtins.compile

    def compile_or_put_off(source: Any, filename: Any, *more: Any, **options: Any) -> Any:
        if filename in _LATER:
            _sources[filename], source = source, _STAND_IN
        return usual(source, filename, *more, **options)

    builtins.compile = compile_or_put_off
    try:
        import PySide6.QtCore  # noqa: F401
    finally:
        builtins.compile = usual
    # PySide wraps `__import__`, and reads the source of every later module in search of
    # `from __feature__ import`. We use no such feature.
    builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)


def load_on_use(module: dict[str, Any]) -> Any:
    """Returns a `__getattr__` for a module that was put off, which runs its real source."""

    def find(name: str) -> Any:
        if not name.startswith("__") and (source := _sources.pop(module["__file__"], None)):
            exec(compile(source, module["__file__"], "exec"), module)
        if name not in module:
            raise AttributeError(name)
        return module[name]

    return find
