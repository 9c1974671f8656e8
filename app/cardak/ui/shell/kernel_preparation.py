"""Has a process of its own compile the bots' kernels while the player looks around."""

import os
import sys

from PySide6.QtCore import QCoreApplication, QProcess

from cardak.engine.games import GAMES
from cardak.storage.places import places_of
from cardak.ui.shell.context import AppContext

_FAREWELL_MS = 2000


def prepare_kernels(context: AppContext, asked_for: str | None = None) -> QProcess | None:
    """Starts the process, which quitting stops. An installer's kernels are ready-made."""
    if getattr(sys, "frozen", False) or os.environ.get("CARDAK_NO_PREPARE"):
        return None
    process = QProcess(context)
    process.setProcessChannelMode(QProcess.ProcessChannelMode.ForwardedErrorChannel)

    def stop() -> None:
        process.kill()
        process.waitForFinished(_FAREWELL_MS)

    if app := QCoreApplication.instance():
        app.aboutToQuit.connect(stop)
    games = likeliest_first(context, asked_for)
    process.start(sys.executable, ["-P", "-m", "cardak", "--prepare", *games])
    return process


def likeliest_first(context: AppContext, asked_for: str | None) -> list[str]:
    """Orders the games: the one asked for, those in progress, those ever set up, the others."""
    set_up = {key.partition(" ")[0] for key in context.profile.choices}

    def likelihood(game: str) -> tuple[bool, bool, bool]:
        return game == asked_for, any(map(context.has_saved, places_of(game))), game in set_up

    return sorted(GAMES, key=likelihood, reverse=True)
