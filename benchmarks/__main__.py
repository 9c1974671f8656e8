"""Every speed benchmark beside its peer, in one run: `python -m benchmarks [NAME …]`.

Strength takes much longer, and has a command of its own: see `docs/opponents.md`.
"""

import subprocess
import sys

from benchmarks.games import suites

SPEED = (
    *(f"{game}.{name}" for game, suite in suites().items() for name in suite.speed),
    *("window", "rollouts"),
)


def main(names):
    if unknown := [name for name in names if name not in SPEED]:
        print(f"unknown benchmark {unknown[0]}: there are {', '.join(SPEED)}", file=sys.stderr)
        return 2
    failed = False
    for name in names or SPEED:
        print(f"\n== {name}", flush=True)
        # A process for each, so that none runs on another's warm caches.
        failed |= subprocess.run([sys.executable, "-m", f"benchmarks.{name}"]).returncode != 0
    return int(failed)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
