"""What every system's build does: run a tool, write a file, start a folder afresh."""

import os
import shutil
import subprocess
import sys
import time
from pathlib import Path

_PAUSE_S = 10


def run(*command: str | Path, cwd: Path | None = None, tries: int = 1) -> str:
    """A tool's output. A failure ends the build, without the arguments: one may be a password."""
    done = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", errors="replace")
    if done.returncode and tries > 1:
        time.sleep(_PAUSE_S)
        return run(*command, cwd=cwd, tries=tries - 1)
    if done.returncode:
        sys.exit(f"{done.stdout}{done.stderr}{command[0]} failed with status {done.returncode}.")
    return done.stdout


def chosen_tool(variable: str) -> str | None:
    """The program that an environment variable names, if it is set."""
    if not (name := os.environ.get(variable)):
        return None
    return shutil.which(name) or sys.exit(f"{variable} names {name}, which is not a program.")


def write(path: Path, content: str | bytes) -> Path:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(content.encode() if isinstance(content, str) else content)
    return path


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder
