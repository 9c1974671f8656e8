"""The `cardak` command. It imports the window or the commands, whichever is called for."""

import os
import sys

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    # The bots multiply only small matrices: a thread for each core would cost more than it gave.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        return _start(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _start(argv: list[str]) -> int:
    if not argv:
        return _window()
    if argv[0] == "--think":
        from cardak.bots import worker

        return worker.main()
    from cardak.cli import main as cli

    return cli.run(argv, window=_window, self_test=_self_test)


def _window(game: str | None = None, seed: int | None = None) -> int:
    from cardak.ui import app

    return app.run(game, seed)


def _self_test(screenshots: str | None) -> int:
    from pathlib import Path

    from cardak.ui import selftest

    return selftest.run(None if screenshots is None else Path(screenshots))
