"""The `cardak` command. It imports the window or the commands, whichever is called for."""

import gc
import os
import sys
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from argparse import Namespace

_INTERRUPTED = 130


def main(argv: list[str] | None = None) -> int:
    # The bots multiply only small matrices: a thread for each core would cost more than it gave.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    _stand_in_for_missing_streams()
    try:
        return _start(sys.argv[1:] if argv is None else argv)
    except KeyboardInterrupt:
        return _INTERRUPTED


def _stand_in_for_missing_streams() -> None:
    """A Windows program without a console has None for these."""
    for name in ("stdout", "stderr"):
        if getattr(sys, name) is None:
            nowhere = open(os.devnull, "w", encoding="utf-8", errors="replace")  # noqa: PTH123, SIM115
            setattr(sys, name, nowhere)


def _start(argv: list[str]) -> int:
    if not argv:
        return _window()
    if argv[0] == "--think":
        from cardak.bots import worker

        return worker.main()
    if argv[0] == "--tunnel":
        from cardak.net.wormholes import process

        return process.main()
    if argv[0] == "--prepare":
        from cardak.bots.search import precompile

        return precompile.main(argv[1:])
    from cardak.cli import main as cli

    return cli.run(argv, window=_window, self_test=_self_test, serve=_serve)


def _window(game: str | None = None, seed: int | None = None, record: str | None = None) -> int:
    # A launch makes many objects and frees few. The window turns the collector on when it is up.
    gc.disable()
    try:
        from cardak.ui import app

        return app.run(game, seed, record)
    except Exception as error:
        # Started from an icon, there is no terminal to show a traceback.
        from cardak.ui.shell.start_failure import report_exception

        report_exception(error)
        return 1
    finally:
        gc.enable()


def _self_test(screenshots: str | None) -> int:
    from pathlib import Path

    from cardak.ui import selftest

    return selftest.run(None if screenshots is None else Path(screenshots))


def _serve(call: "Namespace") -> int:
    from cardak.serve import command

    return command.run(call)
