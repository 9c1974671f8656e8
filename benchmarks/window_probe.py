"""The processes that `benchmarks.window` measures. Each prints one line when it is ready."""

import gc
import sys

SIZE = 1920, 1080


def bare(size, close):
    from PySide6.QtWidgets import QApplication, QMainWindow

    class Bare(QMainWindow):
        def paintEvent(self, event):
            after_painting(self, close)

    app = QApplication([])
    window = Bare()
    window.resize(*size)
    window.show()
    app.exec()


def home():
    """The real launch, with a word once the home screen has been painted."""
    # As the launcher does before these imports, which the probe has to make ahead of it.
    gc.disable()
    from cardak.launcher import main
    from cardak.ui.shell.stack import Screen

    paint = Screen.paintEvent

    def paint_first(screen, event):
        Screen.paintEvent = paint
        paint(screen, event)
        after_painting(screen.window(), close=True)

    Screen.paintEvent = paint_first
    main([])


def table(game, task):
    import json

    from benchmarks import window_play

    print(json.dumps(getattr(window_play, task)(game, SIZE)), flush=True)


def after_painting(window, close):
    """Says so when the whole frame is on the screen and the window takes input."""
    from PySide6.QtCore import QTimer

    QTimer.singleShot(0, lambda: print("ready", flush=True))
    if close:
        # As a player would. A killed window leaves its locks for the next launch to break.
        QTimer.singleShot(500, window.close)


if __name__ == "__main__":
    match sys.argv[1:]:
        case ["bare"]:
            bare((1440, 900), close=True)
        case ["bare", "large"]:
            bare(SIZE, close=False)
        case ["home"]:
            home()
        case [game, task]:
            table(game, task)
