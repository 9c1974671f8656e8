"""Starts the window."""

import gc
import signal
import sys
from functools import partial
from pathlib import Path
from typing import cast

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QApplication

from cardak.assets import resource
from cardak.storage.folders import Folders, user_folders
from cardak.ui.art.launch_pictures import launch_pictures
from cardak.ui.router import Router
from cardak.ui.shell.application import MacApplication, application, has_display
from cardak.ui.shell.context import AppContext
from cardak.ui.shell.crash_reporter import CrashReporter
from cardak.ui.shell.garbage_collector import GarbageCollector
from cardak.ui.shell.language import use_language
from cardak.ui.shell.single_instance import Outcome, SingleInstance
from cardak.ui.shell.window import Window

# What the home screen does not need waits until it has been painted.
_AFTER_FIRST_PAINT_MS = 250


def run(game: str | None = None, seed: int | None = None, record: str | None = None) -> int:
    """Opens the home screen, a quick game or a file, and returns when the window is closed."""
    if not has_display():
        print("cardak: there is no display to open the window on", file=sys.stderr)
        return 1
    application()
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    folders = user_folders()
    instance = SingleInstance(folders.data)
    while (outcome := instance.claim_or_hand_over(record)) is Outcome.NO_ANSWER:
        from cardak.ui.shell.start_failure import ask_to_try_again

        print("cardak: another Çardak is running and does not answer", file=sys.stderr)
        if not ask_to_try_again(instance.lock_file):
            return 1
    if outcome is Outcome.HANDED_OVER:
        return 0
    try:
        return _run_window(folders, instance, game, seed, record)
    finally:
        launch_pictures.close()
        instance.release()


def _run_window(
    folders: Folders,
    instance: SingleInstance,
    game: str | None,
    seed: int | None,
    record: str | None,
) -> int:
    app = cast(QApplication, QApplication.instance())
    if not (game or record):
        launch_pictures.open(folders.cache / "launch-pictures")
    window = open_window(folders)
    CrashReporter(window.stack, folders.logs).install()
    show = partial(show_file, window)
    try:
        if game:
            window.context.next_seed = seed
            window.navigator.quick_game(game)
        if record:
            show(record)
    except Exception as error:
        # The window is up, and can say so itself.
        sys.excepthook(type(error), error, error.__traceback__)
    if isinstance(app, MacApplication):
        app.handed.connect(show)

    def settle_in() -> None:
        from PySide6.QtGui import QIcon

        from cardak.ui.shell.kernel_preparation import prepare_kernels

        launch_pictures.close()
        instance.listen(window.come_forward, show)
        app.setWindowIcon(QIcon(str(resource("art", "icon.svg"))))
        warn_if_unwritable(window, folders.data)
        window.start_sound()
        prepare_kernels(window.context, game)
        # What is loaded by now stays, and need not be walked by the collector during a drag.
        gc.freeze()
        window.stack.screen_deleted.connect(GarbageCollector(window).collect_all_soon)

    QTimer.singleShot(_AFTER_FIRST_PAINT_MS, window, settle_in)
    try:
        return app.exec()
    finally:
        window.context.close()


def warn_if_unwritable(window: Window, folder: Path) -> None:
    from tempfile import TemporaryFile

    try:
        with TemporaryFile(dir=folder) as probe:
            probe.write(b"\0")
    except OSError as error:
        from cardak.ui.shell.start_failure import unwritable_notice

        window.stack.open(unwritable_notice(folder, error))


def show_file(window: Window, name: str) -> None:
    """Imports a preset of house rules, or shows a game's notebook."""
    from cardak.storage.presets import holds_rules
    from cardak.ui.forms.rules.sharing import open_preset
    from cardak.ui.screens.history.past_games import open_file

    path = Path(name)
    (open_preset if holds_rules(path) else open_file)(window.navigator, path)


def open_window(folders: Folders) -> Window:
    context = AppContext(folders)
    use_language(context.settings.language)
    window = Window(Router(context))
    window.dropped.connect(partial(show_file, window), Qt.ConnectionType.QueuedConnection)
    window.show()
    window.navigator.show_home()
    return window
