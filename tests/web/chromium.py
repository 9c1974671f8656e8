"""Runs Qt WebEngine's Chromium offscreen until its input closes. It reaches only loopback."""

import os
import sys

#: Its name is not `localhost`, so a page from it is no secure context, as on a home network.
HOST = "table.test"
FLAGS = (
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-domain-reliability",
    "--disable-gpu",
    "--disable-dev-shm-usage",
    "--mute-audio",
    "--no-pings",
    "--no-proxy-server",
    "--touch-events=enabled",
    f'--host-resolver-rules="MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"',
)

if __name__ == "__main__":
    os.environ.update(
        QT_QPA_PLATFORM="offscreen",
        QT_QUICK_BACKEND="software",
        QTWEBENGINE_CHROMIUM_FLAGS=" ".join([*FLAGS, *sys.argv[2:]]),
        # Chromium's sandbox does not start as root, which is how containers run tests.
        QTWEBENGINE_DISABLE_SANDBOX="1",
        QTWEBENGINE_REMOTE_DEBUGGING=f"127.0.0.1:{sys.argv[1]}",
    )
    import threading

    from PySide6.QtWebEngineWidgets import QWebEngineView
    from PySide6.QtWidgets import QApplication

    app = QApplication(["chromium"])
    view = QWebEngineView()
    view.resize(1440, 900)
    view.setUrl("about:blank")
    view.show()
    view.loadFinished.connect(lambda: print("ready", flush=True))
    threading.Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
    app.exec()
