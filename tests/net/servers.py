"""Magic Wormhole's real mailbox server and relay, in one process that ends with its input.

Run as a script with an address, it listens there and prints the two ports.
"""

import os
import subprocess
import sys
from contextlib import contextmanager
from threading import Thread


@contextmanager
def real_servers():
    """Gives the mailbox's port and the relay's, on loopback."""
    command = [sys.executable, "-P", __file__, "127.0.0.1"]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE) as process:
        yield [int(port) for port in process.stdout.readline().split()]


def serve(address):
    from twisted.application.internet import StreamServerEndpointService
    from twisted.internet import reactor
    from wormhole_mailbox_server import server_tap as mailbox
    from wormhole_transit_relay import server_tap as relay

    ports = []
    for tap, more in ((mailbox, ["--channel-db=:memory:", "--disallow-list"]), (relay, [])):
        options = tap.Options()
        options.parseOptions([f"--port=tcp:0:interface={address}", *more])
        service = tap.makeService(options)
        service.startService()
        listener = next(one for one in service if isinstance(one, StreamServerEndpointService))
        listener._waitingForPort.addCallback(lambda port: ports.append(port.getHost().port))
    print(*ports, flush=True)
    Thread(target=lambda: (sys.stdin.read(), os._exit(0)), daemon=True).start()
    reactor.run()


if __name__ == "__main__":
    serve(sys.argv[1])
