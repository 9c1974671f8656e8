"""The real command, in a process of its own."""

import os
import signal
import subprocess
import sys

COMMAND = [sys.executable, "-m", "cardak"]
FITS = '{"ask": "okey.fits", "indicator": "Y1", "meld": "R5 R6 R7", "tile": "R8"}'
FITS_ANSWER = {"add": True, "swap": False}


def cardak(*arguments, **options):
    command = [*COMMAND, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, timeout=120, **options)


def started(*arguments):
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    before = _hear_ctrl_c if os.name == "posix" else None
    return subprocess.Popen([*COMMAND, *arguments], **pipes, preexec_fn=before)


def _hear_ctrl_c():
    """Tests that run in the background would otherwise hand on their deafness to it."""
    signal.signal(signal.SIGINT, signal.SIG_DFL)
