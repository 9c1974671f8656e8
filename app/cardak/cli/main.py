"""Runs one command and turns what went wrong into one line and an exit status."""

import errno
import os
import sys
from argparse import Namespace
from collections.abc import Callable

from cardak.cli import output
from cardak.cli.arguments import WrongCallError, parse

Window = Callable[[str | None, int | None, str | None], int]
SelfTest = Callable[[str | None], int]
Command = Callable[[Namespace], int]

_FAILED = 1
_WRONG_CALL = 2
_READER_LEFT = 141


def run(argv: list[str], window: Window, self_test: SelfTest, serve: Command) -> int:
    """Runs a command line. The commands that need Qt are passed in as functions."""
    output.use_utf8()
    try:
        call = parse(argv)
    except WrongCallError as error:
        output.complain(str(error))
        return _WRONG_CALL
    except SystemExit:
        return 0
    if call.command == "play":
        return window(call.game, call.seed, None)
    if call.command == "open":
        return window(None, None, call.file)
    if call.command == "self-test":
        return self_test(call.screenshots)
    return _guarded(serve if call.command == "serve" else _without_a_screen, call)


def _guarded(command: Command, call: Namespace) -> int:
    try:
        return command(call)
    except WrongCallError as error:
        output.complain(str(error))
        return _WRONG_CALL
    except OSError as error:
        _drop_unwritten_output()
        if _is_closed_pipe(error):
            return _READER_LEFT
        output.complain(output.trouble(error))
        return _FAILED


def _is_closed_pipe(error: OSError) -> bool:
    """Windows calls a write to a closed pipe an invalid argument."""
    unnamed = os.name == "nt" and error.errno == errno.EINVAL and error.filename is None
    return unnamed or isinstance(error, BrokenPipeError)


def _without_a_screen(call: Namespace) -> int:
    if call.command == "solve":
        from cardak.cli import solve

        return solve.run(call.file)
    if call.command == "replay":
        from cardak.cli import replay

        return replay.run(call.file, call.json)
    if call.command == "review":
        from cardak.cli import review

        return review.run(call)
    from cardak.cli import arena

    return arena.run(call)


def _drop_unwritten_output() -> None:
    """Discards buffered output, so that Python does not report the failure again at exit."""
    try:
        sys.stdout.flush()
    except OSError:
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
