"""Reads the command's arguments, opens the table, prints its invitation and waits for a signal."""

import signal
import socket
import sys
from argparse import Namespace

import segno
from msgspec.structs import replace
from PySide6.QtCore import QCoreApplication, QLockFile, QSocketNotifier

from cardak.bots.levels import Bot, read_bot
from cardak.cli import output
from cardak.cli.arguments import WrongCallError
from cardak.cli.house_rules import read_options
from cardak.engine.errors import CardakError
from cardak.engine.notation import words
from cardak.net.invitation import USUAL_PORT
from cardak.serve.table import UnattendedTable
from cardak.session.match import Match, Player
from cardak.session.protocol.plan import GamePlan
from cardak.storage.folders import user_folders
from cardak.storage.served import ServedTable, served_slot

PERSON = "person"


def run(call: Namespace) -> int:
    try:
        plan, players = _table_of(call)
    except CardakError as error:
        raise WrongCallError(str(error)) from error
    app = QCoreApplication.instance() or QCoreApplication([])
    slot = served_slot(user_folders().data, plan, [str(bot or PERSON) for bot in players])
    slot.path.parent.mkdir(parents=True, exist_ok=True)
    lock = QLockFile(str(slot.path.with_suffix(".lock")))
    if not lock.tryLock(0) and lock.error() == QLockFile.LockError.LockFailedError:
        raise OSError("this table is already being served; for a second, set another CARDAK_HOME")
    saved, trouble = slot.load()
    if trouble:
        output.complain(f"the saved table was set aside as {trouble.path}: {trouble.detail}")
    saved = saved or ServedTable("", USUAL_PORT if call.port is None else call.port, 0)
    if call.port and call.port != saved.port:
        saved = replace(saved, port=call.port, page_port=0)
    try:
        table = UnattendedTable(plan, players, slot, saved, call.listen)
    except OSError as error:
        raise OSError(f"cannot listen at {call.listen}: {error}") from error
    try:
        if call.port and table.server.port != call.port:
            raise OSError(f"port {call.port} is taken, or needs more rights; --port 0 takes any")
        table.troubled.connect(output.complain)
        wakers = _quit_on_signals(app)
        table.save()
        table.pump()
        _announce(table, as_json=call.json)
        app.exec()
        table.save()
        signal.set_wakeup_fd(-1)
        for one in wakers:
            one.close()
    finally:
        table.close()
        lock.unlock()
    return 0


def _table_of(call: Namespace) -> tuple[GamePlan, list[Bot | None]]:
    players = [None if name.lower() == PERSON else read_bot(name) for name in words(call.players)]
    if all(players):
        raise CardakError(f"--players needs an open seat, written as {PERSON}")
    options = read_options(call.game, call.rules, whole=True)
    plan = GamePlan(call.game, options, len(players))
    plan.check()
    seated = [Player(str(seat), str(bot) if bot else None) for seat, bot in enumerate(players)]
    Match.start(call.game, seated, options, 0)
    return plan, players


def _announce(table: UnattendedTable, *, as_json: bool) -> None:
    invitation = table.server.invitations()[0]
    address, port, _ = invitation
    url = table.pages.url(invitation)
    if as_json:
        output.say_json(
            {"address": address, "port": port, "code": invitation.spaced_code, "url": url}
        )
        return
    output.say(f"In Çardak, join with: {invitation}\nIn a browser, open:   {url}")
    segno.make_qr(url).terminal(sys.stdout, compact=True)
    if address.startswith("127."):
        output.say("Only this computer can reach it. For others, add --listen 0.0.0.0.")
    output.say("Ctrl-C closes the table. The same command opens it again.")


def _quit_on_signals(app: QCoreApplication) -> tuple[socket.socket, socket.socket]:
    """Python sees no signal while Qt waits, so each one also writes to a socket that Qt watches."""
    reader, writer = socket.socketpair()
    writer.setblocking(False)
    signal.set_wakeup_fd(writer.fileno())
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, lambda *_: None)
    QSocketNotifier(reader.fileno(), QSocketNotifier.Type.Read, app).activated.connect(app.quit)
    return reader, writer
