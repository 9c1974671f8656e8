"""The command line's parser."""

import argparse
from pathlib import Path
from typing import NoReturn

from cardak import __version__
from cardak.engine.errors import CardakError, quoted
from cardak.engine.games import GAMES, find_game

_RECORD_SUFFIXES = (".cardak", ".json")


class WrongCallError(Exception):
    """The command cannot start as it was typed."""


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise WrongCallError(message)


def parse(argv: list[str]) -> argparse.Namespace:
    """Parses the arguments. Raises `WrongCallError`, or `SystemExit` after help or version."""
    parser = _Parser(
        prog="cardak",
        description="Çardak: table games by the sea. With no command, opens the home screen.",
        allow_abbrev=False,
    )
    parser.add_argument("--version", action="version", version=f"cardak {__version__}")
    commands = parser.add_subparsers(dest="command", metavar="COMMAND", required=True)

    def command(name: str, does: str) -> argparse.ArgumentParser:
        return commands.add_parser(name, help=does, description=does, allow_abbrev=False)

    play = command("play", "open a quick game")
    _add_game(play)

    opening = command("open", "show the notebook of a record, or import house rules")
    opening.add_argument(
        "file", metavar="FILE", type=_file, help="a record, a saved game or a preset"
    )

    solve = command("solve", "answer questions: one JSON object a line in, one a line out")
    solve.add_argument("file", metavar="FILE", nargs="?", default="-", help="default: stdin")

    _add_arena(command("arena", "let computer players play each other"))

    _add_serve(command("serve", "host a table with no window, for browsers and the app"))

    _add_record(command("replay", "check every move of a record and print the scores"))

    review = command("review", "grade the decisions of a record, and tell luck from skill")
    _add_record(review)
    add = review.add_argument
    add("--player", metavar="N", type=_whole, help="from 0 (default: the people, or everybody)")
    add("--seed", metavar="N", type=_whole, default=0, help="another N, other samples")

    self_test = command("self-test", "play a deal of each game through the real window")
    self_test.add_argument("--screenshots", metavar="DIR", help="save pictures of it here")
    # A file that is dropped on the program arrives as its only argument.
    dropped = len(argv) == 1 and argv[0].lower().endswith(_RECORD_SUFFIXES)
    return parser.parse_args(["open", "--", *argv] if dropped else argv)


def _add_game(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("game", metavar="GAME", type=_game, help=", ".join(GAMES))
    parser.add_argument("--seed", metavar="N", type=_whole, help="the same N, the same shuffles")


def _add_record(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "file", metavar="FILE", type=Path, help="a record, a saved game or a preset"
    )
    parser.add_argument("--json", action="store_true", help="print one JSON object")


def _add_arena(parser: argparse.ArgumentParser) -> None:
    _add_game(parser)
    add = parser.add_argument
    add("--players", metavar="NAMES", required=True, help="one a seat, as in easy,hard,easy,hard")
    add("--deals", metavar="N", type=_count, required=True, help="rounded up to whole rotations")
    add("--rules", metavar="RULES", default="", help="as in partners,swaps=off, or a preset file")
    add("--jobs", metavar="N", type=_count, default=1, help="processes to play in (default: 1)")
    add("--record", metavar="DIR", type=Path, help="write each deal's record here")
    add("--json", action="store_true", help="print one JSON object")


def _add_serve(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("game", metavar="GAME", type=_game, help=", ".join(GAMES))
    add("--players", metavar="NAMES", required=True, help="one a seat, as in person,person,hard")
    add("--rules", metavar="RULES", default="", help="as in partners,swaps=off, or a preset file")
    about = "0.0.0.0 for the whole network (default: 127.0.0.1)"
    add("--listen", metavar="ADDRESS", type=_address, default="127.0.0.1", help=about)
    add("--port", metavar="N", type=_port, help="the app's; the page's is the next (0: any)")
    add("--json", action="store_true", help="print one JSON object")


def _address(text: str) -> str:
    from ipaddress import ip_address

    try:
        return str(ip_address("127.0.0.1" if text.lower() == "localhost" else text.strip("[]")))
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is no IP address") from error


def _port(text: str) -> int:
    if not 0 <= (port := _whole(text)) < 2**16:
        raise argparse.ArgumentTypeError(f"it is from 0 to 65535, not {quoted(text)}")
    return port


def _game(text: str) -> str:
    try:
        return find_game(text).name
    except CardakError as error:
        raise argparse.ArgumentTypeError(str(error)) from error


def _file(text: str) -> str:
    """Makes a file's path absolute, since a running window has its own working folder."""
    path = Path(text)
    try:
        if path.is_file():
            return str(path.absolute())
    except OSError as error:
        raise argparse.ArgumentTypeError(f"cannot read {text}: {error.strerror}") from error
    raise argparse.ArgumentTypeError(f"there is no file {text}")


def _whole(text: str) -> int:
    try:
        return int(text)
    except ValueError as error:
        raise argparse.ArgumentTypeError(f"{quoted(text)} is not a whole number") from error


def _count(text: str) -> int:
    count = _whole(text)
    if count < 1:
        raise argparse.ArgumentTypeError(f"it is 1 or more, not {quoted(text)}")
    return count
