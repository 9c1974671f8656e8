"""Long runs that can be stopped and resumed."""

import json
from collections.abc import Callable
from pathlib import Path
from typing import Any


def resumed(
    path: Path | None, count: int, play: Callable[[int], object], mapper: Callable = map
) -> list[Any]:
    """Gives the results of `play(0)`, `play(1)` and so on, which a file keeps, a line each."""
    lines = path.read_text("utf-8").splitlines(keepends=True) if path and path.exists() else []
    lines = [line for line in lines if line.endswith("\n")]
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(lines), "utf-8")
    for result in mapper(play, range(len(lines), count)):
        lines.append(json.dumps(result) + "\n")
        if path:
            with path.open("a", encoding="utf-8") as file:
                file.write(lines[-1])
    return [json.loads(line) for line in lines[:count]]
