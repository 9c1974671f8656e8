"""Compiles plain Python functions, called kernels, to machine code with Numba.

A checkout or a wheel has Numba compile each *kernel* when its module is first imported, and keeps
the result beside the bytecode. An installer ships them ready-made in one extension module, and has
no Numba.

A kernel takes and gives only the types named here. It allocates nothing, and does not check its
indices: `NUMBA_BOUNDSCHECK=1` turns that on. Its sums are added in a fixed order and it calls no
mathematical library, so it gives the same bits on every processor. Numba cannot read `:=`.
"""

import os
import sys
from collections.abc import Callable
from functools import cache, partial
from hashlib import sha256
from importlib import import_module
from pathlib import Path
from typing import Any, TypeVar, cast

import numpy as np
from numpy.typing import NDArray

#: Contiguous, and of one dimension.
Ints = NDArray[np.int64]
Floats = NDArray[np.float32]

F = TypeVar("F", bound=Callable[..., Any])

#: The extension module of an installer.
AOT_MODULE = "_cardak_kernels"

_BOTS = Path(__file__).resolve().parents[1]
_FROZEN = getattr(sys, "frozen", False)
_TYPES = {Ints: "i8[::1]", Floats: "f4[::1]", int: "i8", float: "f8", bool: "b1", None: "void"}
# With no allocation there is no need to count references to arrays, which is slow.
_OPTIONS = {"_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
# What changes the machine code, apart from the source.
_SETTINGS = ("NUMBA_BOUNDSCHECK", "NUMBA_CPU_NAME", "NUMBA_CPU_FEATURES")


def kernel(function: F) -> F:
    """Compiles a function for the types of its annotations."""
    if _FROZEN:
        return cast(F, getattr(import_module(AOT_MODULE), symbol(function)))
    numba = import_module("numba")
    # Numba notices a change only in a function's own file, and not in those that it calls.
    fingerprint = _fingerprint(function.__module__.split(".")[2])
    numba.config.CACHE_DIR = str(_BOTS / "__pycache__" / f"kernels-{fingerprint}")
    compile_ = partial(numba.njit, signature(function), **_OPTIONS)
    try:
        return cast(F, compile_(cache=True)(function))
    except (OSError, RuntimeError):
        # There is nowhere to keep it.
        return cast(F, compile_(cache=False)(function))


def instruction(name: str, *flags: bool) -> Callable[[F], F]:
    """Makes kernels use an LLVM integer instruction in place of the decorated function."""

    def register(function: F) -> F:
        if not _FROZEN:
            _register_instruction(function, name, flags)
        return function

    return register


def signature(function: Callable[..., Any]) -> str:
    *given, result = (_TYPES[kind] for kind in function.__annotations__.values())
    return f"{result}({', '.join(given)})"


def symbol(function: Callable[..., Any]) -> str:
    return f"{function.__module__}.{function.__name__}".replace(".", "_")


def kernel_modules() -> list[str]:
    """The names of all modules that hold kernels."""
    paths = (path.relative_to(_BOTS).with_suffix("") for path in _sources())
    return [".".join(("cardak.bots", *path.parts)) for path in paths if path.name != "__init__"]


def _sources() -> list[Path]:
    return sorted(_BOTS.glob("*/kernel/*.py"))


@cache
def _fingerprint(folder: str) -> str:
    """A digest of all that one folder's kernels are compiled from: its own, and the shared ones."""
    sources = (path for path in _sources() if path.parts[-3] in (folder, "search"))
    digest = sha256(repr([os.environ.get(name) for name in _SETTINGS]).encode())
    for path in (Path(__file__), *sources):
        digest.update(path.read_bytes())
    return digest.hexdigest()[:16]


def _register_instruction(function: Callable[..., Any], name: str, flags: tuple[bool, ...]) -> None:
    extending, types = import_module("numba.extending"), import_module("numba.types")

    def emit(context: Any, builder: Any, _: Any, given: Any) -> Any:
        constants = (context.get_constant(types.boolean, flag) for flag in flags)
        return getattr(builder, name)(given[0], *constants)

    extending.type_callable(function)(lambda _: lambda mask: types.int64(types.int64))
    extending.lower_builtin(function, types.int64)(emit)
