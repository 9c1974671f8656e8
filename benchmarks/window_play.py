"""Plays at a real table inside a probe process, and measures it from within."""

import math
import time
from functools import partial

import psutil
from PySide6.QtCore import QEvent, QEventLoop, QPointF, Qt, QTimer
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QApplication
from shiboken6 import isValid

from benchmarks.games import suites
from cardak.bots.worker import MoveRequest
from cardak.engine.core import Standings
from cardak.present.moments import Moment, Occasion
from cardak.storage.folders import user_folders
from cardak.ui.app import application, open_window
from cardak.ui.shell.garbage_collector import GarbageCollector
from cardak.ui.table.cheer import ABOVE, celebrate
from cardak.ui.table.results import places_sheet
from cardak.ui.views.celebration import Celebration

DEALS = 100
FRAMES = 1500
FRAME_S = 0.016
IDLE_S = 10


def memory(game, size):
    """Megabytes after every tenth deal, with the garbage collector that the launch installs."""
    window = _sit(game, size, "easy", skip_pauses=True, animation="none")
    window.stack.screen_deleted.connect(GarbageCollector(window).collect_all_soon)
    marks = []
    for deal in range(1, DEALS + 1):
        while _step(window):
            _rest(1)
        _rest(30)
        if deal % 10 == 0:
            marks.append(psutil.Process().memory_info().rss / 2**20)
        _deal_on(window, game)
    window.close()
    return marks


def frames(game, size):
    """Milliseconds of work in each frame while a piece is swept along the hand.

    A frame is one move of the mouse and everything that Qt then has to do, painting included.
    Hard opponents think and move meanwhile, at their quick pace, with their pieces travelling.
    Where there is nothing to drag but on the player's own turn, a hint is thought out instead.
    """
    window = _sit(game, size, "hard", skip_pauses=False, pace="quick")
    own_turn, times = suites()[game].drags_on_own_turn, []
    while len(times) < FRAMES:
        controller = window.stack.current.controller
        if controller.deal_over:
            _rest(1500)
            _deal_on(window, game)
            _rest(1500)
        elif window.stack.sheets or (controller.me in controller.to_move) != own_turn:
            _step(window)
            _rest(300)
        elif own_turn:
            question = MoveRequest(game, None, controller.view, Standings(), 1)
            window.context.bot_process.ask(question, lambda _: None)
            until = len(times) + 100
            _sweep(window, times, lambda until=until: len(times) < until)
            _step(window)
        else:
            _sweep(window, times, lambda s=controller: not s.deal_over and s.me not in s.to_move)
    window.close()
    return times


def _sweep(window, times, goes_on):
    hand = window.stack.current.handling.hand
    start = list(hand.spots.values())[-1].rect.center()
    _mouse(window, QEvent.Type.MouseButtonPress, start)
    while goes_on():
        phase = len(times) / 40
        sweep = QPointF(hand.width() * 0.42 * math.sin(phase), 60 * math.sin(phase * 1.7))
        point = QPointF(hand.geometry().center()) + sweep
        _frame(times, partial(_mouse, window, QEvent.Type.MouseMove, point))
    if not (window.stack.current.handling.dragging or window.stack.current.controller.deal_over):
        raise RuntimeError("no piece was dragged")
    window.stack.current.handling.cancel()
    _mouse(window, QEvent.Type.MouseButtonRelease, start)


def celebration(game, size):
    """Milliseconds of work in each frame of every celebration, the first included.

    They lie on the table, and the won game on its places. The Master thinks meanwhile.
    """
    window, times = _sit(game, size, "hard", skip_pauses=True, animation="normal"), []
    table = window.stack.current
    while not table.controller.on_turn or window.stack.sheets:
        _step(window)
        _rest(300)
    _rest(1500)
    for occasion in Occasion:
        question = MoveRequest(game, None, table.controller.view, Standings(), 1)
        window.context.bot_process.ask(question, lambda _: None)
        over, height = table, table.ribbon_height
        if occasion is Occasion.WON_GAME:
            seats = range(len(table.people))
            over, height = places_sheet(table.people, [n + 1 for n in seats], seats, 0), ABOVE
            window.stack.open(over)
            _rest(200)
        moment = Moment(occasion, "From the hand!", "You finished!")
        _frame(times, partial(celebrate, window.context, over, moment, height))
        shown = over.findChildren(Celebration)[-1]
        # The loop takes the timer's place, so that each frame is timed once.
        shown._timer.stop()
        while isValid(shown) and shown.isVisible():
            _frame(times, shown._advance)
        if over is not table:
            over.dismiss()
        _rest(200)
    window.close()
    return times


def _frame(times, step):
    began = time.perf_counter()
    step()
    QApplication.processEvents()
    QApplication.processEvents()
    spent = time.perf_counter() - began
    times.append(spent * 1000)
    time.sleep(max(0, FRAME_S - spent))


def idle(game, size):
    """The share of a core that the window and its bots' process use on the player's turn."""
    window = _sit(game, size, "hard", skip_pauses=True)
    controller = window.stack.current.controller
    while controller.me not in controller.to_move:
        _step(window)
        _rest(50)
    _rest(3000)
    processes = [psutil.Process(), *psutil.Process().children()]
    before = sum(sum(process.cpu_times()[:2]) for process in processes)
    _rest(IDLE_S * 1000)
    used = sum(sum(process.cpu_times()[:2]) for process in processes) - before
    window.close()
    return used / IDLE_S


def _sit(game, size, level, *, skip_pauses, **settings):
    from cardak.ui.games.registry import GAME_UI

    application()
    window = open_window(user_folders())
    window.setGeometry(0, 0, *size)
    window.start_sound()
    window.context.skip_pauses = skip_pauses
    window.context.change_settings(**settings)
    usual = GAME_UI[game].setup().USUAL
    window.context.next_seed = 1
    window.navigator.quick_game(game, {k: level if "level" in k else v for k, v in usual.items()})
    _rest(1500)
    return window


def _step(window):
    """Makes the player's move if it is due, thought out in the bots' process as a hint is."""
    table, answers = window.stack.current, []
    if window.stack.sheets and not table.controller.deal_over:
        window.stack.sheets[-1].confirm()
        return True
    controller = table.controller
    if controller.me in controller.to_move:
        question = MoveRequest(controller.game_name, "medium", controller.view, Standings(), 1)
        window.context.bot_process.ask(question, answers.append)
        while not answers:
            _rest(1)
        table.player.play(answers[0])
    return not controller.deal_over


def _deal_on(window, game):
    window.stack.current.endings.show_showdown()
    window.stack.current.endings.go_on()
    for places in list(window.stack.sheets):
        places.confirm()


def _mouse(window, kind, point):
    left, none = Qt.MouseButton.LeftButton, Qt.MouseButton.NoButton
    point = window.stack.mapTo(window, point)
    button = none if kind == QEvent.Type.MouseMove else left
    held = none if kind == QEvent.Type.MouseButtonRelease else left
    plain = Qt.KeyboardModifier.NoModifier
    event = QMouseEvent(kind, point, window.mapToGlobal(point), button, held, plain)
    QApplication.sendEvent(window.windowHandle(), event)


def _rest(milliseconds):
    loop = QEventLoop()
    QTimer.singleShot(milliseconds, loop.quit)
    loop.exec()
