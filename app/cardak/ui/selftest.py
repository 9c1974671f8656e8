"""`cardak self-test`: plays a deal of each game through the real window, on a scratch profile."""

import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from pathlib import Path

import fontpkg_nunito
from PySide6.QtCore import QEventLoop, QTimer
from PySide6.QtGui import QFontDatabase, QImageReader

from cardak.assets import resource
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.storage.folders import Folders
from cardak.storage.records import read_game
from cardak.ui.app import application, has_display, open_window
from cardak.ui.screens.games import game_cards
from cardak.ui.screens.table import TableScreen
from cardak.ui.window import Window

_PATIENCE_S = 120
_LOOK_MS = 10
_SEED = 101


class SelfTestError(Exception):
    pass


def run(screenshots: Path | None) -> int:
    if not has_display():
        print("cardak: no display; QT_QPA_PLATFORM=offscreen tests without one", file=sys.stderr)
        return 1
    application()
    faults: list[str] = []
    usual_hook = sys.excepthook
    sys.excepthook = lambda *fault: faults.append("".join(traceback.format_exception(*fault)))
    with tempfile.TemporaryDirectory(prefix="cardak-") as scratch:
        window = open_window(Folders.under(Path(scratch)))
        try:
            _SelfTest(window, screenshots, faults).run()
        except (SelfTestError, OSError) as error:
            print(f"self-test failed: {error}", file=sys.stderr)
            return 1
        finally:
            window.close()
            sys.excepthook = usual_hook
    print("self-test passed")
    return 0


class _SelfTest:
    def __init__(self, window: Window, screenshots: Path | None, faults: list[str]) -> None:
        self._window, self._screenshots, self._faults = window, screenshots, faults

    def run(self) -> None:
        if fontpkg_nunito.FAMILY not in QFontDatabase.families():
            raise SelfTestError("the typeface did not load")
        if QImageReader(str(resource("art", "icon.svg"))).read().isNull():
            raise SelfTestError("the SVG art did not load")
        self._window.house.hurried = True
        self._window.house.change_settings(animation="none")
        self._shoot("home")
        for name in game_cards():
            self._play(name)

    def _play(self, name: str) -> None:
        window = self._window
        window.flow.seed = _SEED
        window.flow.quick_game(name, dict(game_cards()[name].setup.SHORTEST))
        table = window.host.current
        if not isinstance(table, TableScreen):
            raise SelfTestError(f"the {name} table did not open")
        sitting = table.sitting
        for question in list(window.host.sheets):
            question.confirm()
        self._shoot(f"{name}-start")
        while True:
            self._wait(lambda: sitting.deal_over or sitting.me in sitting.to_move, "the bots")
            if sitting.deal_over:
                break
            move = choose(name, "medium", sitting.view, Standings(), _SEED)
            if not table.play(move):
                raise SelfTestError(f"the {name} table refused {move}: {table.note.text}")
        self._shoot(f"{name}-end")
        self._wait(lambda: bool(window.host.sheets), "the showdown")
        self._shoot(f"{name}-showdown")
        if not window.house.thinker.process_id:
            raise SelfTestError("the computer players' process is not running")
        window.house.keeper.wait()
        kept = [read_game(path).match for path in window.house.folder.path.glob("*/*.json")]
        if not any(match.game.name == name and match.totals == sitting.totals for match in kept):
            raise SelfTestError(f"the game of {name} was not saved")
        print(f"{name}: played a deal, scores {list(sitting.totals)}")

    def _wait(self, done: Callable[[], bool], what: str) -> None:
        deadline = time.monotonic() + _PATIENCE_S
        while True:
            loop = QEventLoop()
            QTimer.singleShot(_LOOK_MS, loop.quit)
            loop.exec()
            if self._faults:
                raise SelfTestError(self._faults[0])
            if done():
                return
            if time.monotonic() > deadline:
                raise SelfTestError(f"waited {_PATIENCE_S} s for {what}")

    def _shoot(self, name: str) -> None:
        self._wait(self._window.isVisible, "the window")
        picture = self._window.grab()
        if self._screenshots:
            self._screenshots.mkdir(parents=True, exist_ok=True)
            if not picture.save(str(self._screenshots / f"{name}.png")):
                raise SelfTestError(f"cannot write a screenshot to {self._screenshots}")
