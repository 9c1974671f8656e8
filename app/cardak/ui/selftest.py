"""`cardak self-test`: plays and reviews each game in the window, and hosts a table on loopback."""

import socket
import sys
import tempfile
import time
import traceback
from collections.abc import Callable
from functools import partial
from pathlib import Path

import fontpkg_nunito
from PySide6.QtCore import QCoreApplication, QEventLoop, Qt, QTimer
from PySide6.QtGui import (
    QFont,
    QFontInfo,
    QGuiApplication,
    QImage,
    QImageReader,
    QPainter,
    QRawFont,
)
from PySide6.QtNetwork import QNetworkProxy, QTcpSocket

from cardak.assets import resource
from cardak.bots.games import has_master
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.games import find_game
from cardak.net.guest import GuestConnection
from cardak.net.internet import Endpoint, Report, Servers
from cardak.net.invitation import new_key
from cardak.net.server import LOOPBACK, Server
from cardak.net.tunnel import TunnelProcess
from cardak.net.wire import Cause, Limits
from cardak.present.language import tr
from cardak.present.page_seat.tables import PAGE_TABLES
from cardak.session.client.game_client import GameClient
from cardak.session.host.game_host import GameHost
from cardak.session.protocol.fairness import Verdict
from cardak.session.protocol.plan import GamePlan, Member
from cardak.session.record import record_of
from cardak.storage.folders import Folders
from cardak.storage.progress import Progress
from cardak.storage.records import read_game
from cardak.storage.reviews import Reviews
from cardak.ui.app import open_window
from cardak.ui.games.registry import GAME_UI
from cardak.ui.screens.friends.host_controller import HostController
from cardak.ui.screens.friends.screens import SCREENS
from cardak.ui.screens.review.analyser import Analyser
from cardak.ui.screens.review.screen import ReviewScreen
from cardak.ui.shell.about import AboutSheet, notices
from cardak.ui.shell.application import application, has_display
from cardak.ui.shell.garbage_collector import GarbageCollector
from cardak.ui.shell.language import LANGUAGES, use_language
from cardak.ui.shell.sound import EFFECTS, Sounds
from cardak.ui.shell.window import Window
from cardak.ui.table.screen import TableScreen
from cardak.ui.theme import BOLD, HEAVY, REGULAR, pixel_font
from cardak.web import files
from cardak.web.server import PageServer

_PATIENCE_S = 120
_LOOK_MS = 10
_SEED = 101
# The guest plays faster than a person could.
_MOST_MESSAGES = 2000
_LETTERS = "çğıİöşüąćęłńśźżЖёя"
# Each of our weights covers about a fifth more than the one before.
_LEAST_BOLDER = 1.05
# On Linux these are the system's, and the game is silent without them.
_SOUND_LIBRARIES = ("libpulse", "libva")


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
        GarbageCollector(window)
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


def _check_typeface() -> str:
    font = pixel_font(14)
    if QFontInfo(font).family() != fontpkg_nunito.FAMILY:
        raise SelfTestError("the typeface did not load")
    if not all(QRawFont.fromFont(font).glyphIndexesForString(_LETTERS)):
        raise SelfTestError("the typeface lacks letters")
    regular, bold, heavy = (_ink(pixel_font(40, weight)) for weight in (REGULAR, BOLD, HEAVY))
    found = f"bold has {bold / regular:.2f} times the ink of regular, heavy {heavy / regular:.2f}"
    if min(bold / regular, heavy / bold) < _LEAST_BOLDER:
        raise SelfTestError(f"the typeface's weights look alike: {found}")
    return f"{fontpkg_nunito.FAMILY}; {found}"


def _ink(font: QFont) -> int:
    """How much of a picture some letters cover when they are painted."""
    picture = QImage(800, 80, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setFont(font)
        painter.drawText(picture.rect(), _LETTERS)
    return sum(bytes(picture.constBits()))


def _check_art() -> str:
    pictures = {resource("art", "icon.svg"), *resource("art").rglob("*.svg")}
    for path in pictures:
        if QImageReader(str(path)).read().isNull():
            raise SelfTestError(f"the SVG picture {path.name} did not load")
    return f"{len(pictures)} SVG pictures"


def _check_languages() -> str:
    for code in sorted(LANGUAGES.keys() - {"en"}):
        use_language(code)
        if tr("Close") == "Close":
            raise SelfTestError(f"the translation into {code} did not load")
        if QCoreApplication.translate("QPlatformTheme", "Cancel") == "Cancel":
            raise SelfTestError(f"Qt's own translation into {code} did not load")
    return ", ".join(LANGUAGES)


def _has_advanced(analyser: Analyser, share: float) -> bool:
    return not analyser.busy or analyser.share != share


class _SelfTest:
    def __init__(self, window: Window, screenshots: Path | None, faults: list[str]) -> None:
        self._window, self._screenshots, self._faults = window, screenshots, faults

    def run(self) -> None:
        print(f"display: {QGuiApplication.platformName()}")
        print(f"typeface: {_check_typeface()}")
        print(f"art: {_check_art()}")
        print(f"languages: {_check_languages()}")
        use_language(self._window.context.settings.language)
        print(f"sound: {self._check_sound()}")
        self._window.context.skip_pauses = True
        self._window.context.change_settings(animation="none")
        self._shoot("home")
        print(f"notices: {self._check_notices()}")
        for name in GAME_UI:
            self._play(name)
        print(f"network: {self._check_network()}")
        print(f"internet: {self._check_tunnel()}")
        # PySide can crash on an exception inside a close event, so the last table is left first.
        self._window.navigator.show_home()
        self._wait(self._window.isVisible, "the home screen")

    def _check_sound(self) -> str:
        sounds = Sounds(self._window)
        sounds.configure(effects=True, ambience=False, volume=1)
        for name in EFFECTS:
            if not resource("sounds", f"{name}.wav").is_file():
                raise SelfTestError(f"the sound {name} is missing")
            sounds.play(name)
        try:
            from PySide6.QtMultimedia import QSoundEffect
        except ImportError as error:
            if str(error).startswith(_SOUND_LIBRARIES):
                return f"off, as this system lacks a library: {error}"
            raise SelfTestError(f"the sound library did not load: {error}") from error
        players, loading = sounds.findChildren(QSoundEffect), QSoundEffect.Status.Loading
        self._wait(lambda: all(player.status() != loading for player in players), "the sounds")
        if not all(player.isLoaded() for player in players):
            raise SelfTestError("a sound did not load")
        sounds.close()
        return f"played {len(players)} effects" if players else "loaded, with no device to play on"

    def _check_notices(self) -> str:
        found = notices()
        if empty := [title for title, text in found.items() if not text]:
            raise SelfTestError(f"the notice of {empty[0]} is missing")
        sheet = AboutSheet()
        self._window.stack.open(sheet)
        self._shoot("about")
        sheet.dismiss()
        return ", ".join(found)

    def _check_network(self) -> str:
        """Hosts a deal for two in the window, on loopback only, and plays it against a guest."""
        window, context = self._window, self._window.context
        game = next(name for name in GAME_UI if 2 in find_game(name).seat_counts)
        party = GameHost.new(GamePlan(game, {}, 2), Member("Host"), context.now, one_computer=False)
        server = Server(party, port=0, loopback=True, limits=Limits(burst=_MOST_MESSAGES))
        pages = PageServer(server, party, context.bot_process.ask, {}, 0)
        host = HostController(window.navigator, SCREENS, party, None, server, pages)
        print(f"page: {self._check_page(pages)}")
        guest = GuestConnection(
            server.invitations()[0], Member("Guest"), GameClient(predicts=True), context.now
        )
        host.pump()
        guest.call()
        self._wait(lambda: bool(guest.client.state or guest.trouble), "the guest to join")
        self._shoot("lobby")

        def played() -> bool:
            if guest.trouble:
                raise SelfTestError(f"the guest has no link to the table: {guest.trouble}")
            for client, send in ((guest.client, guest.pump), (host.client, host.pump)):
                if client.match and client.on_turn:
                    view = client.match.view(client.me)
                    client.play(choose(game, "medium", view, Standings(), _SEED))
                elif client.due and not client.verdicts:
                    client.ready()
                send()
            return bool(guest.client.verdicts)

        self._wait(played, "the hand over the network")
        ours, theirs = host.client.match, guest.client.match
        if not (ours and theirs and record_of(ours) == record_of(theirs)):
            raise SelfTestError("the host and the guest have different records")
        if guest.client.verdicts[0] is not Verdict.HELD:
            raise SelfTestError("the shuffle did not stand the guest's check")
        guest.close()
        return f"hosted and joined a table on loopback, scores {list(theirs.totals)}"

    def _check_tunnel(self) -> str:
        """Has the process for the internet call a port here that takes no calls."""
        reports: list[Report] = []
        with socket.socket() as deaf:
            deaf.bind((LOOPBACK, 0))
            nowhere = Endpoint(*deaf.getsockname())
            process = TunnelProcess(Servers(nowhere, nowhere), new_key())
            process.reported.connect(reports.append)
            process.order()
            self._wait(lambda: bool(reports), "the process for the internet")
        process.finish()
        if reports[0].trouble is not Cause.NO_MAILBOX:
            raise SelfTestError("the process for the internet does not run")
        return "its process runs; no server was called"

    def _check_page(self, pages: PageServer) -> str:
        """Reads every file of the guests' page, and asks its port for the first."""
        size = sum(len(files.read(path).body) for path in files.paths().values())
        for game in GAME_UI:
            PAGE_TABLES[game]()
        browser = QTcpSocket()
        browser.setProxy(QNetworkProxy(QNetworkProxy.ProxyType.NoProxy))
        browser.connectToHost(LOOPBACK, pages.port)
        browser.write(b"GET / HTTP/1.1\r\nHost: localhost\r\n\r\n")
        self._wait(lambda: browser.state() == browser.SocketState.UnconnectedState, "the page")
        if b"main.js" not in bytes(browser.readAll().data()):
            raise SelfTestError("the page for guests is not served")
        return f"{len(files.paths())} files, {size // 1024} KB"

    def _play(self, name: str) -> None:
        window = self._window
        window.context.next_seed = _SEED
        window.navigator.quick_game(name, dict(GAME_UI[name].setup().SHORTEST))
        table = window.stack.current
        if not isinstance(table, TableScreen):
            raise SelfTestError(f"the {name} table did not open")
        controller = table.controller
        self._wait(table.isVisible, f"the {name} table")
        for question in list(window.stack.sheets):
            question.confirm()
        self._shoot(f"{name}-start")
        hinted = not has_master(name)
        while True:
            self._wait(
                lambda: controller.deal_over or controller.me in controller.to_move, "the bots"
            )
            if controller.deal_over:
                break
            if not hinted and not table.obvious_advice():
                hinted = True
                table.hint_panel.ask()
                self._wait(lambda: controller.hint is not None, "the hint")
                self._shoot(f"{name}-hint")
            move = choose(name, "medium", controller.view, Standings(), _SEED)
            if not table.player.play(move):
                raise SelfTestError(f"the {name} table refused {move}: {table.note.text}")
        self._shoot(f"{name}-end")
        self._wait(lambda: bool(window.stack.sheets), "the showdown")
        self._shoot(f"{name}-showdown")
        if not window.context.bot_process.process_id:
            raise SelfTestError("the computer players' process is not running")
        window.context.save_queue.wait()
        folder = window.context.folder
        paths = (*folder.games.glob("*.json"), *folder.path.glob("saves/*.json"))
        kept = [read_game(path).match for path in paths]
        if not any(
            match.game.name == name and match.totals == controller.match.totals for match in kept
        ):
            raise SelfTestError(f"the game of {name} was not saved")
        print(f"{name}: played a deal, scores {list(controller.match.totals)}")
        if has_master(name):
            self._review(table, name)

    def _review(self, table: TableScreen, name: str) -> None:
        context = self._window.context
        table.endings.review()
        screen = self._window.stack.current
        if not isinstance(screen, ReviewScreen):
            raise SelfTestError(f"the review of {name} did not open")
        while screen.analyser.busy:
            self._wait(
                partial(_has_advanced, screen.analyser, screen.analyser.share), "the analysis"
            )
        review = screen.review
        context.save_queue.wait()
        kept = Reviews(context.folder).by_game(Progress()).get(screen.state.game.id)
        if review is None or kept != [review]:
            raise SelfTestError(f"the review of {name} was not made and kept")
        screen.jump(1, mistakes=False)
        self._shoot(f"{name}-review")
        print(f"{name}: reviewed {len(review.decisions)} decisions")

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
