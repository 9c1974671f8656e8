"""The processes that `benchmarks.window` measures. Each prints one line when it is ready."""

import gc
import sys

SIZE = 1920, 1080


def bare(size):
    from PySide6.QtCore import QTimer
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Bare(QMainWindow):
        def paintEvent(self, event):
            QTimer.singleShot(0, say_ready)

    app = QApplication([])
    window = Bare()
    window.resize(*size)
    window.show()
    app.exec()


def home():
    """The real launch, with a word once the home screen has been painted."""
    # As the launcher does before these imports, which the probe has to make ahead of it.
    gc.disable()
    from PySide6.QtCore import QTimer

    from cardak.launcher import main
    from cardak.ui.shell.stack import Screen

    paint = Screen.paintEvent
    Screen.paintEvent = lambda *args: (paint(*args), QTimer.singleShot(0, say_ready))
    main([])


def table(game, task):
    import json

    from benchmarks import window_play

    print(json.dumps(getattr(window_play, task)(game, SIZE)), flush=True)


def say_ready():
    print("ready", flush=True)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["bare"]:
            bare((1440, 900))
        case ["bare", "large"]:
            bare(SIZE)
        case ["home"]:
            home()
        case [game, task]:
            table(game, task)
