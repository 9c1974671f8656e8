"""Times a frozen Çardak beside the checkout, from start until the home screen is on the display.

.venv/bin/python packaging/launch_ratio.py [PROGRAM]   on Linux, with Xvfb installed
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

from product import BUILD, NAME, ROOT
from screen import shown

_PAIRS = 15
_LOOK_S = 0.004
_PATIENCE_S = 60


def main(program: str = str(BUILD / "frozen" / NAME / NAME)) -> None:
    # A checkout that has been played has its bytecode.
    compileall.compile_dir(ROOT / "app", quiet=1)
    checkout = [sys.executable, "-P", "-m", "cardak"]
    with tempfile.TemporaryDirectory() as scratch:
        xvfb = ["Xvfb", "-displayfd", "1", "-screen", "0", "1920x1080x24", "-noreset"]
        with subprocess.Popen([*xvfb, "-fbdir", scratch], stdout=subprocess.PIPE) as server:
            try:
                assert server.stdout
                display = f":{int(server.stdout.readline())}"
                os.environ.update(DISPLAY=display, QT_QPA_PLATFORM="xcb")
                screen = Path(scratch, "Xvfb_screen0")
                pairs = [
                    (_launch([program], screen), _launch(checkout, screen))
                    for _ in range(_PAIRS + 1)
                ][1:]
            finally:
                server.terminate()
    frozen, source = (median(times) * 1000 for times in zip(*pairs, strict=True))
    ratios = [one / other for one, other in pairs]
    print(f"frozen {frozen:.0f} ms, checkout {source:.0f} ms")
    print(f"ratio {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")


def _launch(command: list[str], screen: Path) -> float:
    _wait_for("nothing", screen)
    with tempfile.TemporaryDirectory() as home:
        began = time.perf_counter()
        with subprocess.Popen(command, env={**os.environ, "CARDAK_HOME": home}) as process:
            try:
                _wait_for("window", screen)
                return time.perf_counter() - began
            finally:
                process.kill()


def _wait_for(wanted: str, screen: Path) -> None:
    deadline = time.monotonic() + _PATIENCE_S
    while shown(screen) != wanted:
        if time.monotonic() > deadline:
            raise TimeoutError(f"the screen never showed {wanted}")
        time.sleep(_LOOK_S)


if __name__ == "__main__":
    main(*sys.argv[1:])
