"""A real host with its page, and pages without a browser: bare WebSockets that speak as one."""

import json
from dataclasses import replace

from websockets.client import ClientProtocol
from websockets.frames import Frame, Opcode
from websockets.uri import parse_uri

from cardak.bots.levels import Level
from cardak.net.server import LOOPBACK
from cardak.web import files
from cardak.web.server import PageServer
from tests.net.wires import UNMETERED, Network, Stranger, until


class WebNetwork(Network):
    def __init__(self, plan, limits=None):
        super().__init__(plan, limits or replace(UNMETERED, files=10**9))
        self.pages = PageServer(self.server, self.host, self._ask, {}, 0)

    def fill(self):
        """Gives the open seats to the computer, and has everybody but the pages say Ready."""
        for seat in self.host.open_seats:
            self.host.seat_bot(Level.EASY, seat)
        self.loop.pump()
        for client, pump in self.sides():
            client.ready()
            pump()

    def _ask(self, job, take):
        take(job.answer())


def fetch(port, path="/", method="GET", **headers):
    """The status, the headers and the body of the answer to one request."""
    lines = {"Host": f"{LOOPBACK}:{port}"} | {k.replace("_", "-"): v for k, v in headers.items()}
    head = "".join(f"{name}: {value}\r\n" for name, value in lines.items())
    socket = Stranger(port)
    socket.write(f"{method} {path} HTTP/1.1\r\n{head}\r\n".encode())
    until(lambda: socket.gone)
    head, _, body = bytes(socket.readAll().data()).partition(b"\r\n\r\n")
    status, *fields = head.decode().split("\r\n")
    return int(status.split()[1]), dict(field.split(": ", 1) for field in fields), body


class Page:
    def __init__(self, port, origin="", **headers):
        self.socket = Stranger(port)
        origin = f"http://{LOOPBACK}:{port}" if origin == "" else origin
        self.protocol = ClientProtocol(parse_uri(f"ws://{LOOPBACK}:{port}/seat"), origin=origin)
        request = self.protocol.connect()
        request.headers.update({name.replace("_", "-"): value for name, value in headers.items()})
        self.protocol.send_request(request)
        #: Every byte that it has been sent, and the messages among them.
        self.raw, self.messages = bytearray(), []
        self.status = self.shown = self.token = self.cause = None
        self.serial = self.answered = 0
        #: Whether a press or a drop waits for its answer.
        self.waits = True
        self.socket.readyRead.connect(self._read)
        self.flush()
        until(lambda: self.status or self.socket.gone)

    def flush(self):
        self.socket.write(b"".join(self.protocol.data_to_send()))

    def send(self, **message):
        self.protocol.send_text(json.dumps(message).encode())
        self.flush()

    def join(self, code, token=None, **more):
        facts = {"build": files.build(), "name": "Ayşe", "portrait": "guest2", "language": "en"}
        self.send(type="join", code=code, token=token, **facts | more)
        until(lambda: self.shown or self.socket.gone)
        return self

    def press(self, name):
        self._act(type="press", name=name)

    def drop(self, ids, to):
        self._act(type="drop", ids=ids, to=to)

    @property
    def hand(self):
        return [one for row in self.shown["scene"]["hand"]["rows"] for one in row["pieces"] if one]

    @property
    def faces(self):
        rows = self.shown["scene"]["hand"]["rows"]
        return [one and one["face"] for row in rows for one in row["pieces"]]

    def act(self):
        """Does the next thing that the screen offers, and says whether there was one."""
        shown = self.shown
        if sheet := shown.get("sheet"):
            ways = [line["action"] for line in sheet["lines"] if "action" in line]
            names = [one["name"] for one in (*ways, *sheet["actions"][::-1])]
            self.press("sheet/anyway" if "sheet/anyway" in names else names[0])
            return True
        if not (shown.get("onTurn") or "hall" in shown):
            return False
        scene = shown.get("scene") or {"actions": shown["hall"]["actions"], "piles": []}
        gold = [one for one in scene["actions"] if one.get("primary") or one["name"] == "add all"]
        taps = [pile["tap"] for pile in scene["piles"] if pile.get("tap", {}).get("shifts")]
        taps.sort(key=lambda tap: tap["name"] == "tap/stock")
        if gold or taps:
            self.press((taps or gold)[-1]["name"])
        elif "scene" in shown:
            piece = next(one for one in reversed(self.hand) if one["targets"])
            targets = [one for one in piece["targets"] if not one.get("quiet")]
            self.drop([piece["id"]], targets[-("board" in targets[0]["to"])]["to"])
        return bool(gold or "scene" in shown)

    def _act(self, **message):
        self.serial += 1
        self.send(serial=self.serial, stamp=self.shown["stamp"], **message)
        if self.waits:
            until(lambda: self.answered == self.serial or self.socket.gone)

    def _read(self):
        data = bytes(self.socket.readAll().data())
        self.raw += data
        self.protocol.receive_data(data)
        for event in self.protocol.events_received():
            if not isinstance(event, Frame):
                self.status = event.status_code
            elif event.opcode is Opcode.TEXT:
                self.messages.append(message := json.loads(event.data))
                self.shown = message.get("shown", self.shown)
                self.answered = message.get("serial", self.answered)
                self.token = message.get("token", self.token)
                self.cause = message.get("cause", self.cause)
