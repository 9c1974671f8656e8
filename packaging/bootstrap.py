"""Sets Çardak up on a machine that has only Python, then runs it.

python packaging/bootstrap.py play [arguments for cardak]
python packaging/bootstrap.py test [--all] [--no-lint] [arguments for pytest]
python packaging/bootstrap.py bench [arguments for the benchmarks]
python packaging/bootstrap.py package
"""

import hashlib
import os
import platform
import subprocess
import sys
from pathlib import Path

# This comes before all that an older Python would trip over.
OLDEST = (3, 11)
if sys.version_info < OLDEST:
    sys.exit(f"Çardak needs Python 3.11 or newer, and this is {sys.version.split()[0]}.")
if (sys.platform, platform.machine()) == ("darwin", "x86_64") and sys.version_info >= (3, 14):
    sys.exit("On an Intel Mac, Çardak needs Python 3.11 to 3.13: Numba has no later wheel.")

import qt_libraries  # noqa: E402

ROOT = Path(__file__).resolve().parents[1]
EXTRAS = {"play": "", "test": "[test]", "bench": "[bench]", "package": "[package]"}
WINDOWLESS = {"serve", "solve", "arena", "replay", "review", "--version", "--help", "-h"}
#: The versions that installers are built from. docs/installers.md says how to renew them.
LOCK = "packaging/lock.txt"
PAGE = "app/cardak/web/page"
LINTERS = {
    "ruff check": ["-m", "ruff", "check", "."],
    "ruff format": ["-m", "ruff", "format", "--check", "."],
    **{
        f"mypy for {name}": ["-m", "mypy", "--platform", name, "--cache-dir", f".mypy_cache/{name}"]
        for name in ("linux", "win32", "darwin")
    },
    "deno lint": ["-m", "deno", "lint", "--quiet", PAGE],
    "deno fmt": ["-m", "deno", "fmt", "--quiet", "--check", PAGE],
    "deno check": ["-m", "deno", "check", "--quiet", f"{PAGE}/main.js"],
    "lint-imports": ["-c", "from importlinter.cli import lint_imports_command as run; run()"],
}


def main(argv: list[str]) -> int:
    if not argv or argv[0] not in EXTRAS:
        print(__doc__, file=sys.stderr)
        return 0 if argv in (["-h"], ["--help"]) else 2
    command, arguments = argv[0], argv[1:]
    fresh = install(command)
    window = command == "play" and not WINDOWLESS.intersection(arguments)
    if sys.platform == "linux" and (window or fresh or command != "play"):
        # The game runs without sound, so that is looked at only after an installation.
        parts = ["core", "x11", "sound"] if fresh else ["core", "x11"]
        needed = needed_parts(window)
        if command == "test":
            parts.append("browser")
        if command == "package":
            parts = needed = ["installers"]
        lacking = qt_libraries.provide(ROOT / ".venv", parts)
        if (window or command != "play") and lacking.intersection(needed):
            return 1
    if command == "test" or (fresh and command == "play"):
        print("Compiling the Master's kernels; the first time takes a minute.", file=sys.stderr)
        run(["-m", "cardak", "--prepare"])
    if command == "test":
        return test(arguments)
    if command == "bench":
        return run(["-m", "benchmarks", *arguments])
    if command == "package":
        return run(["packaging/installers.py", *arguments])
    if window and not has_display():
        sys.exit("There is no display for the window: neither DISPLAY nor WAYLAND_DISPLAY is set.")
    return subprocess.call([python(), "-P", "-m", "cardak", *arguments])


def python() -> Path:
    return ROOT / ".venv" / ("Scripts/python.exe" if sys.platform == "win32" else "bin/python")


def install(command: str) -> bool:
    """Brings `.venv` up to date for a command, and says whether that took an installation."""
    stamp = ROOT / ".venv" / f"installed-for-{command}"
    needs = b"".join((ROOT / name).read_bytes() for name in ("pyproject.toml", LOCK))
    wanted = hashlib.sha256(bytes(ROOT) + needs).hexdigest()
    stamps = stamp.parent.glob("installed-for-*") if command == "play" else [stamp]
    if python().exists() and any(s.exists() and s.read_text("utf-8") == wanted for s in stamps):
        return False
    if not has_pip():
        make_venv()
    for old in stamp.parent.glob("installed-for-*"):
        # Any other installation may move a locked version.
        if old.read_text("utf-8") != wanted or old.name == "installed-for-package":
            old.unlink()
    print("Installing into .venv; the first time takes a few minutes.", file=sys.stderr)
    pip = ["-m", "pip", "install", "--quiet", "--disable-pip-version-check"]
    if command == "package":
        pip += ["--constraint", LOCK]
    if run([*pip, "--editable", "." + EXTRAS[command]]):
        sys.exit("pip could not install Çardak. Mend what it names above and run this again.")
    stamp.write_text(wanted, "utf-8")
    return True


def has_pip() -> bool:
    try:
        check = f"import pip, sys; sys.exit(sys.version_info < {OLDEST})"
        return subprocess.run([python(), "-c", check], capture_output=True).returncode == 0
    except OSError:
        return False


def make_venv() -> None:
    """Starts from nothing, whatever an interrupted run has left."""
    command = [sys.executable, "-m", "venv", "--clear", str(ROOT / ".venv")]
    made = subprocess.run(command, capture_output=True, text=True, errors="replace")
    if made.returncode == 0:
        return
    said = " ".join((made.stdout + made.stderr).split())
    if "ensurepip" in said or "No module named" in said:
        sys.exit("This Python lacks venv. On Debian or Ubuntu: sudo apt-get install python3-venv")
    sys.exit(f"Cannot make .venv: {said}")


def has_display() -> bool:
    names = ("DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM")
    return sys.platform != "linux" or any(map(os.environ.get, names))


def needed_parts(window: bool) -> list[str]:
    """The parts of Qt without which there is no point in going on."""
    other = os.environ.get("QT_QPA_PLATFORM") or os.environ.get("WAYLAND_DISPLAY")
    on_x11 = window and os.environ.get("DISPLAY") and other in (None, "", "xcb")
    return ["core", "x11"] if on_x11 else ["core"]


def test(arguments: list[str]) -> int:
    """Runs the linters and pytest. The tests marked `slow` run only with `--all`."""
    chosen = [] if "--all" in arguments else ["-m", "not slow"]
    others = [argument for argument in arguments if argument not in ("--all", "--no-lint")]
    linters = {} if "--no-lint" in arguments else LINTERS
    steps = {**linters, "pytest": ["-m", "pytest", "-n", "2", *chosen, *others]}
    # As in the game, the bots' small matrices are quicker on one thread.
    setting = {"QT_QPA_PLATFORM": "offscreen", "OPENBLAS_NUM_THREADS": "1"}
    setting["DENO_NO_UPDATE_CHECK"] = "1"
    failed = [name for name, step in steps.items() if run(step, **setting)]
    print(f"Failed: {', '.join(failed)}." if failed else "All checks passed.")
    return int(bool(failed))


def run(arguments: list[str], **environment: str) -> int:
    return subprocess.call([python(), *arguments], cwd=ROOT, env={**os.environ, **environment})


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
