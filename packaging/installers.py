"""Builds the installers of this system into `dist/`. `bootstrap.py package` runs it."""

import os
import subprocess
import sys
from pathlib import Path

import kernels
import linux
import macos
import windows
from product import BUILD, DIST, NAME, ROOT
from steps import emptied, run

LARGEST_DOWNLOAD = 70_000_000


def main(argv: list[str]) -> int:
    systems = {"linux": linux, "win32": windows, "darwin": macos}
    if argv or sys.platform not in systems:
        print("package takes no arguments, and runs on Linux, Windows or macOS.", file=sys.stderr)
        return 2
    system = systems[sys.platform]
    system.check_tools()
    DIST.mkdir(exist_ok=True)
    made: list[Path] = system.build(freeze())
    for path in made:
        print(f"{path.relative_to(ROOT)}: {path.stat().st_size / 1e6:.1f} MB")
    if any(path.stat().st_size > LARGEST_DOWNLOAD for path in made):
        print(f"That is over the limit of {LARGEST_DOWNLOAD / 1e6:.0f} MB.", file=sys.stderr)
        return 1
    return 0


def freeze() -> Path:
    """The folder that holds the program, Python and Qt."""
    print("Compiling the Master's kernels.", flush=True)
    run(sys.executable, Path(kernels.__file__))
    print("Freezing the program.", flush=True)
    frozen, work = emptied(BUILD / "frozen"), emptied(BUILD / "pyinstaller")
    spec = Path(__file__).with_name(f"{NAME}.spec")
    options = ["--log-level=WARN", f"--distpath={frozen}", f"--workpath={work}"]
    strict = {**os.environ, "PYINSTALLER_STRICT_BUNDLE_CODESIGN_ERROR": "1"}
    if subprocess.call([sys.executable, "-m", "PyInstaller", *options, str(spec)], env=strict):
        sys.exit("PyInstaller failed.")
    return frozen / NAME


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
