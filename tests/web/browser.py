"""A real browser with a phone's screen and real touches, driven by the DevTools protocol."""

import base64
import http.client
import json
import os
import socket
import subprocess
import sys
import time
from contextlib import suppress
from itertools import count
from pathlib import Path

from PySide6.QtCore import QCoreApplication, QEvent
from websockets.sync.client import connect

from tests.web import chromium

UPRIGHT, SIDEWAYS, DESKTOP = (360, 640), (640, 360), (1440, 900)
#: A folder for the pictures that the tests take on their way.
PICTURES = os.environ.get("CARDAK_SCREENSHOTS")
_KEYS = {"Tab": 9, "Enter": 13, "Escape": 27, "ArrowLeft": 37, "ArrowRight": 39, "ArrowDown": 40}


class Browser:
    """The test's own Qt events, and so its host, run whenever it waits for the browser."""

    def __init__(self, *flags):
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        self._process = subprocess.Popen(
            [sys.executable, chromium.__file__, str(port), *flags],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
        )
        assert self._process.stdout.readline(), "Qt WebEngine does not start"
        asking = http.client.HTTPConnection("127.0.0.1", port)
        asking.request("GET", "/json")
        address = json.load(asking.getresponse())[0]["webSocketDebuggerUrl"]
        asking.close()
        self._socket = connect(address, max_size=None, proxy=None, ping_interval=None).__enter__()
        self._numbers = count(1)
        # At this pace no drag ends in a fling, after which Chromium would swallow the next tap.
        self._touch_times = count(time.time(), 0.15)
        #: Uncaught errors, and what the content policy has refused.
        self.errors = []
        for domain in ("Runtime", "Log", "Page"):
            self.call(f"{domain}.enable")
        # The page's link goes by this clock, which stands still like the host's.
        self.call("Page.addScriptToEvaluateOnNewDocument", source="now = 0; Date.now = () => now")

    def close(self):
        self._socket.close()
        self._process.communicate()

    def call(self, method, **params):
        number = next(self._numbers)
        self._socket.send(json.dumps({"id": number, "method": method, "params": params}))
        while True:
            QCoreApplication.processEvents()
            QCoreApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
            with suppress(TimeoutError):
                message = json.loads(self._socket.recv(0.004))
                if message.get("id") == number:
                    return message.get("result", message)
                facts = message.get("params", {})
                if (
                    "exceptionDetails" in facts
                    or facts.get("entry", {}).get("source") == "security"
                ):
                    self.errors.append(facts)

    def run(self, script):
        answer = self.call(
            "Runtime.evaluate", expression=script, returnByValue=True, awaitPromise=True
        )
        assert "exceptionDetails" not in answer, answer
        return answer.get("result", {}).get("value")

    def until(self, script):
        pause = "new Promise((go) => setTimeout(go, 8))"
        for _ in range(2500):
            if value := self.run(f"({script}) || {pause}"):
                return value
        raise AssertionError(f"waited in vain for {script}: {self.text('body')} {self.errors}")

    def start(self, size=UPRIGHT, language="en", *, still=True):
        """Becomes a device that has never seen the page."""
        self.call("Page.navigate", url="about:blank")
        self.call("Network.clearBrowserCache")
        self.errors.clear()
        self.resize(size)
        self.call("Emulation.setUserAgentOverride", userAgent="Phone", acceptLanguage=language)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        motion = {"name": "prefers-reduced-motion", "value": "reduce" if still else ""}
        self.call("Emulation.setEmulatedMedia", features=[motion])

    def resize(self, size):
        self.touch = size != DESKTOP
        self.call("Emulation.setTouchEmulationEnabled", enabled=self.touch)
        scale = 2 if PICTURES and self.touch else 1
        metrics = {"width": size[0], "height": size[1], "deviceScaleFactor": scale}
        self.call("Emulation.setDeviceMetricsOverride", mobile=self.touch, **metrics)
        self.run("new Promise((go) => requestAnimationFrame(() => requestAnimationFrame(go)))")

    def open(self, url):
        self.call("Page.navigate", url=url)
        self.wait_for("#main > *")

    def reload(self):
        self.run("window.old = true")
        self.call("Page.reload")
        self.until("!window.old && !!document.querySelector('#main > *')")

    def wait_for(self, selector):
        self.until(f"!!document.querySelector({json.dumps(selector)})")

    def each(self, selector, what):
        return self.run(f"[...document.querySelectorAll({json.dumps(selector)})].map(e => {what})")

    def text(self, selector):
        return " ".join(self.each(selector, "e.textContent"))

    def point(self, selector, number=0):
        """The middle of an element, scrolled into sight as a person would."""
        scroll = "e.scrollIntoView({block: 'nearest', inline: 'nearest'})"
        return self.run(
            f"{{ const e = [...document.querySelectorAll({json.dumps(selector)})].at({number});"
            f"{scroll}; const r = e.getBoundingClientRect();"
            "({x: r.x + r.width / 2, y: r.y + r.height / 2}) }"
        )

    def down(self, point):
        self._pointer("touchStart", "mousePressed", point)

    def move(self, point):
        self._pointer("touchMove", "mouseMoved", point)

    def up(self, point):
        self._pointer("touchEnd", "mouseReleased", point)

    def tap(self, selector, number=0):
        point = self.point(selector, number)
        self.run("window.clicked = false; onclick = () => { window.clicked = true }; 0")
        self.down(point)
        self.up(point)
        self.until("window.clicked")

    def lift(self, selector, number=0):
        """Begins a drag."""
        point = self.point(selector, number)
        self.down(point)
        self.move(point | {"y": point["y"] - 24})
        self.wait_for(".dragging")

    def let_go(self, selector, number=0):
        point = self.point(selector, number)
        self.move(point)
        self.up(point)
        self.until("!document.querySelector('.dragging')")

    def type(self, selector, text):
        self.tap(selector)
        self.call("Input.insertText", text=text)

    def press(self, key):
        more = {"text": "\r"} if key == "Enter" else {}
        code = _KEYS.get(key) or ord(key.upper())
        for kind in ("keyDown", "keyUp"):
            self.call(
                "Input.dispatchKeyEvent", type=kind, key=key, windowsVirtualKeyCode=code, **more
            )

    def picture(self, name):
        if PICTURES:
            self.run("document.fonts.ready.then(() => new Promise((go) => setTimeout(go, 350)))")
            data = base64.b64decode(self.call("Page.captureScreenshot")["data"])
            Path(PICTURES, f"{name}.png").write_bytes(data)

    def _pointer(self, touch, mouse, point):
        if self.touch:
            points = [] if touch == "touchEnd" else [point]
            when = next(self._touch_times)
            self.call("Input.dispatchTouchEvent", type=touch, touchPoints=points, timestamp=when)
        else:
            self.call("Input.dispatchMouseEvent", type=mouse, button="left", clickCount=1, **point)
