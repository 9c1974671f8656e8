"""Compiles the Master's kernels into one extension module, for the frozen program.

The installers so need neither Numba nor LLVM, which would double their size, and nobody waits for a
compiler. It takes the system's C compiler, for the few lines that join the module to Python. On
Windows, `CARDAK_CC` may name a MinGW-w64 GCC to use in place of Microsoft's.
"""

import inspect
import os
import platform
import sys
import sysconfig
from importlib import import_module
from pathlib import Path
from typing import Any

from product import BUILD
from steps import chosen_tool, emptied, run

FOLDER = BUILD / "kernels"
# The oldest processors that NumPy's wheels run on. Arm needs no name.
_X86 = "x86-64-v2"


def main() -> None:
    processor = _X86 if platform.machine().lower() in ("x86_64", "amd64") else "generic"
    os.environ.update(NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES="")
    compiled = import_module("cardak.bots.search.compiled")
    gcc = chosen_tool("CARDAK_CC") if sys.platform == "win32" else None
    if gcc:
        # On Windows, Numba looks for no compiler but Microsoft's.
        vars(import_module("numba.pycc.platform"))["external_compiler_works"] = lambda: True
    module = import_module("numba.pycc").CC(compiled.AOT_MODULE)
    module.output_dir, module.target_cpu, module.use_nrt = str(emptied(FOLDER)), processor, False
    for name in compiled.kernel_modules():
        for kernel in vars(import_module(name)).values():
            if hasattr(kernel, "py_func") and kernel.__module__ == name:
                function = kernel.py_func
                export = module.export(compiled.symbol(function), compiled.signature(function))
                export(caller_of(kernel))
    signature = compiled.signature(quotient)
    probe = import_module("numba").njit(signature, **compiled._OPTIONS)(quotient)
    module.export(quotient.__name__, signature)(caller_of(probe))
    if gcc:
        compile_with_mingw(module, gcc)
    else:
        module.compile()
    if sys.platform == "linux":
        # The linker notes where the building Python's own libraries lie.
        run("patchelf", "--remove-rpath", FOLDER / module.output_file)
    sys.path.insert(0, str(FOLDER))
    try:
        import_module(compiled.AOT_MODULE).quotient(1.0, 0.0)
    except ZeroDivisionError:
        sys.exit("The compiled kernels have lost their error model: a division by zero raises.")


def quotient(dividend: float, divisor: float) -> float:
    """It is compiled as the kernels are, to show what a division by zero does in them."""
    return dividend / divisor


def compile_with_mingw(module: Any, gcc: str) -> None:
    """Has Numba stop at its object file, and does the rest as Numba would."""
    objects, _ = module._compile_object_files(str(FOLDER))
    headers = sysconfig.get_path("include"), import_module("numpy").get_include()
    python = Path(sys.base_prefix, f"python{sys.version_info.major}{sys.version_info.minor}.dll")
    run(
        gcc,
        *("-shared", "-static-libgcc", "-O2", "-s", "-Wno-attributes", "-DMS_WIN64"),
        *(f"-D{name}={value}" for name, value in module._get_mixin_defines()),
        *(part for folder in headers for part in ("-I", folder)),
        *(*module._get_mixin_sources(), *objects, python),
        *("-o", FOLDER / module.output_file),
    )


def caller_of(kernel: Any) -> Any:
    """A function that only calls the kernel, to be exported in its place.

    `numba.pycc` ignores the options of a function that it exports, our `error_model` among them,
    but links a function that is called as it was compiled.
    """
    names = ", ".join(inspect.signature(kernel.py_func).parameters)
    return eval(f"lambda {names}: kernel({names})", {"kernel": kernel, "__name__": __name__})


if __name__ == "__main__":
    try:
        main()
    except RuntimeError as error:
        sys.exit(f"Cannot compile the Master's kernels, which takes a C compiler: {error}")
