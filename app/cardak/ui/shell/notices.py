"""Notices: the sheets that tell the player of an error or ask before a loss."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from cardak.present.language import tr
from cardak.storage.files import Fault
from cardak.storage.settings import Mistake
from cardak.storage.slot import SetAside
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.theme import MUTED
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet

_MISTAKES_NAMED = 8
_COPIES_NAMED = 6


def notice(title: str, text: str, *details: str) -> Sheet:
    """Returns a sheet that stays until it is answered. It has no buttons yet."""
    sheet = Sheet(title, width=720)
    sheet.sticky = True
    sheet.add(Text(text, 19, wrap=True))
    sheet.add(*(Text(detail, 16, colour=MUTED, wrap=True) for detail in details))
    return sheet


def plain_notice(title: str, text: str, *details: str) -> Sheet:
    sheet = notice(title, text, *details)
    sheet.add_button(tr("OK"), primary=True)
    return sheet


def fault_text(fault: Fault) -> str:
    return {
        Fault.DAMAGED: tr("The file is damaged."),
        Fault.OVERSIZED: tr("The file is far too large to be one of ours."),
        Fault.NEWER: tr("The file was written by a newer Çardak."),
        Fault.UNREADABLE: tr("The file cannot be read."),
        Fault.CONFLICT: tr("The file is a conflicted copy of another."),
    }[fault]


def set_aside_notice(trouble: SetAside, resume: Callable[[], object] | None) -> Sheet:
    """`resume` continues from the last good copy, where the file was a saved game."""
    text = f"{fault_text(trouble.fault)} {tr('It has been set aside, unchanged.')}"
    if resume:
        text += " " + tr("The last good copy of the game is still here.")
    elif trouble.recovered:
        text += " " + tr("Its last good copy is used instead.")
    sheet = notice(
        tr("A file could not be opened"), text, path_text(trouble.path), trouble.detail[:200]
    )
    if resume:
        sheet.add_button(tr("Not now"))
        sheet.add_button(tr("Continue from the copy"), resume, primary=True)
    else:
        sheet.add_button(tr("OK"), primary=True)
    return sheet


def mistakes_notice(mistakes: Sequence[Mistake]) -> Sheet:
    lines = [
        tr("“{key}” cannot be {value}, so it has its usual value.", key=one.key, value=one.value)
        if one.known
        else tr("“{key}” is not a setting.", key=one.key)
        for one in mistakes[:_MISTAKES_NAMED]
    ]
    kept = tr("Every other setting is kept, and so is a copy of the file as you left it.")
    return plain_notice(tr("Something in the settings file"), "\n".join(lines), kept)


def conflicts_notice(copies: Sequence[Path]) -> Sheet:
    text = tr(
        "A sync tool seems to have kept second versions of these files. Çardak leaves them alone. "
        "To use one, quit and give it the original's name. Delete those that you do not need."
    )
    more = ["…"] if len(copies) > _COPIES_NAMED else []
    paths = map(path_text, copies[:_COPIES_NAMED])
    return plain_notice(tr("Conflicted copies"), text, *paths, *more)


def disk_notice(cause: str) -> Sheet:
    text = tr(
        "The disk is full or read-only. You can play on, and saving starts again as soon as it can."
    )
    return plain_notice(tr("The game cannot be saved"), text, cause)


def fault_notice(details: str, log: Path | None) -> Sheet:
    text = tr("This is a fault in Çardak, not in anything you did. Your game is saved.")
    return exception_notice(tr("Something went wrong"), text, details, log)


def exception_notice(title: str, text: str, details: str, log: Path | None) -> Sheet:
    where = [tr("The details are in {path}", path=path_text(log))] if log else []
    sheet = notice(title, text, details.strip().splitlines()[-1][:200], *where)

    def copy() -> None:
        QGuiApplication.clipboard().setText(details)
        button.set_text(tr("Copied"))

    button = sheet.add_button(tr("Copy details"), copy, closes=False)
    sheet.add_button(tr("Close"), primary=True)
    return sheet


def show_file_problems(navigator: Navigator) -> None:
    context, stack = navigator.context, navigator.stack
    while context.troubles:
        trouble, place = context.troubles.pop()
        stack.open(set_aside_notice(trouble, partial(navigator.resume, place) if place else None))
    if context.settings_file.mistakes:
        stack.open(mistakes_notice(context.settings_file.mistakes))
        context.settings_file.mistakes = []


def replace_question(progress: str, replace: Action, go_on: Action) -> Sheet:
    text = tr("A new game replaces the one in progress ({progress}).", progress=progress)
    text += " " + tr("Any finished deals stay in Past games, as an abandoned game.")
    sheet = Sheet(tr("Give up the game in progress?"), text, width=760)
    sheet.add_button(tr("Cancel"))
    sheet.add_button(tr("Replace it"), replace)
    sheet.add_button(tr("Continue it"), go_on, primary=True)
    return sheet


def path_text(path: Path) -> str:
    """Lets a path wrap after each of its folders, and keeps its names whole."""
    return str(path).replace("/", "/\u200b").replace("\\", "\\\u200b")
