"""Compiles the Master's kernels into one extension module, for the frozen program.

The installers so need neither Numba nor LLVM, which would double their size, and nobody waits for a
compiler. It takes the system's C compiler, for the few lines that join the module to Python.
"""

import inspect
import os
import platform
import sys
from importlib import import_module
from typing import Any

from product import BUILD
from steps import emptied, run

FOLDER = BUILD / "kernels"
# The oldest processors that NumPy's wheels run on. Arm needs no name.
_X86 = "x86-64-v2"


def main() -> None:
    processor = _X86 if platform.machine().lower() in ("x86_64", "amd64") else "generic"
    os.environ.update(NUMBA_CPU_NAME=processor, NUMBA_CPU_FEATURES="")
    compiled = import_module("cardak.bots.search.compiled")
    module = import_module("numba.pycc").CC(compiled.AOT_MODULE)
    module.output_dir, module.target_cpu, module.use_nrt = str(emptied(FOLDER)), processor, False
    for name in compiled.kernel_modules():
        for kernel in vars(import_module(name)).values():
            if hasattr(kernel, "py_func") and kernel.__module__ == name:
                function = kernel.py_func
                export = module.export(compiled.symbol(function), compiled.signature(function))
                export(caller_of(kernel))
    module.compile()
    if sys.platform == "linux":
        # The linker notes where the building Python's own libraries lie.
        run("patchelf", "--remove-rpath", FOLDER / module.output_file)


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
