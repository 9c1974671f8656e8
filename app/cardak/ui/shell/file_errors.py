"""Messages and notices for files that could not be opened or written."""

from collections.abc import Sequence
from pathlib import Path

from cardak.engine.errors import CardakError
from cardak.present.language import tr, tr_n
from cardak.storage.files import Fault, FileError, FormatError
from cardak.storage.history import Rejected
from cardak.ui.shell.notices import fault_text, plain_notice
from cardak.ui.widgets.sheet import Sheet

_NAMED = 5
_LONGEST_WORD = 40


def breakable(text: Path | str) -> str:
    """Lets a path wrap after each of its folders, and inside a very long name."""
    letters, run = [], 0
    for letter in str(text):
        run = 0 if letter in "/\\" else (run + 1) % _LONGEST_WORD
        letters.append(letter if run else letter + "\u200b")
    return "".join(letters)


def cause_of(error: CardakError | OSError) -> str:
    if isinstance(error, FormatError):
        if error.found == "cardak.record":
            return tr("This file holds one game. Open it from Past games.")
        if error.found == "cardak.export":
            return tr("This file holds a whole profile. Import it from Players.")
        if error.found == "cardak.rules":
            return tr("This file holds house rules. Import it from the rules of a new game.")
        return tr("This file holds neither a game nor an exported profile.")
    if isinstance(error, FileNotFoundError):
        return tr("The file or its folder is not there any more.")
    if isinstance(error, OSError):
        return tr("The disk is full, or that place cannot be written to.")
    return fault_text(error.fault if isinstance(error, FileError) else Fault.DAMAGED)


def failure_notice(title: str, error: CardakError | OSError, path: Path | None = None) -> Sheet:
    detail = (error.strerror if isinstance(error, OSError) else None) or str(error)
    where = [breakable(path)] if path else []
    return plain_notice(title, cause_of(error), *where, breakable(detail[:200]))


def left_out_text(count: int) -> str:
    return tr_n(
        "%n file could not be used. It is left as it was.",
        "%n files could not be used. They are left as they were.",
        count,
    )


def rejected_notice(rejected: Sequence[Rejected]) -> Sheet:
    lines = (
        breakable(f"{one.path.name[:80]}: {fault_text(one.fault)} ({one.detail[:100]})")
        for one in rejected[:_NAMED]
    )
    where = breakable(rejected[0].path.parent)
    return plain_notice(tr("Files left out"), left_out_text(len(rejected)), *lines, where)
