"""Nothing of Qt's runs or dies beside the window's thread, where it could deadlock with it."""

import errno
import gc
import threading
import weakref

from PySide6.QtCore import QObject, Qt

from cardak.storage.pending import Write
from cardak.ui.shell.garbage_collector import GarbageCollector
from cardak.ui.shell.save_queue import QtSaveQueue
from tests.ui.person import PATIENCE_MS


def test_garbage_dies_on_the_windows_thread_however_much_another_allocates(qtbot):
    gc.enable()
    owner, died = QObject(), []
    GarbageCollector(owner)
    cycle = QObject()
    cycle.itself = cycle
    weakref.finalize(cycle, lambda: died.append(threading.current_thread()))
    del cycle
    kept = []
    worker = threading.Thread(target=lambda: kept.extend([] for _ in range(50_000)))
    worker.start()
    worker.join()
    qtbot.waitUntil(lambda: bool(died), timeout=PATIENCE_MS)
    assert died == [threading.main_thread()]


def test_old_garbage_is_freed_once_a_screen_has_been_left(qtbot, window):
    collector, cycle = GarbageCollector(window), QObject()
    window.stack.screen_deleted.connect(collector.collect_all_soon)
    cycle.itself, gone = cycle, weakref.ref(cycle)
    gc.collect()
    del cycle
    window.stack.rebuild()
    qtbot.waitUntil(lambda: gone() is None, timeout=PATIENCE_MS)


def test_a_refused_write_is_told_once_from_the_windows_thread(qtbot, tmp_path):
    def refuse():
        raise OSError(errno.ENOSPC, "full")

    save_queue, told = QtSaveQueue(), []
    save_queue.trouble_changed.connect(
        lambda cause: told.append((cause, threading.current_thread())),
        Qt.ConnectionType.DirectConnection,
    )
    save_queue.put(Write(tmp_path / "one", bytes, refuse))
    save_queue.put(Write(tmp_path / "two", bytes, refuse))
    save_queue.wait()
    qtbot.waitUntil(lambda: bool(told), timeout=PATIENCE_MS)
    save_queue.queue.discard()
    assert told == [("full", threading.main_thread())]


def test_a_fault_in_a_write_is_raised_in_the_window(qtbot, tmp_path):
    save_queue = QtSaveQueue()
    with qtbot.captureExceptions() as faults:
        save_queue.put(Write(tmp_path / "one", bytes, lambda: 1 / 0))
        qtbot.waitUntil(lambda: bool(faults), timeout=PATIENCE_MS)
    save_queue.queue.discard()
    assert faults[0][0] is ZeroDivisionError
