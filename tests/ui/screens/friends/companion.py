"""The real window in a process of its own, worked by commands on standard input.

`host GAME [CHOICES]` answers with the invitation; the choices are JSON. `open` answers with the
lobby's open seats. `join TEXT`, `again` and `ready` press what they say.
`play N` plays until the deal has N moves and it is this window's turn, or to the game's end.
`where` answers once the table is up. The last two answer with the place and the record.
"""

import hashlib
import json
import queue
import sys
import threading

import pytest

from cardak.net import server
from cardak.storage.folders import user_folders
from cardak.ui.app import application, open_window
from cardak.ui.screens.friends import page
from cardak.ui.shell.garbage_collector import GarbageCollector
from tests.chance import seed_chance
from tests.net.wires import UNMETERED
from tests.session.host.circle import written
from tests.ui.screens.friends.friend import Friend


def place(me):
    client = me.multiplayer.client
    # A move counts, and goes to the guests, once it is on the disk.
    me.window.context.save_queue.wait()
    if client.match.over:
        record = hashlib.sha256(written(client.match)).hexdigest()
        return {"record": record, "verdicts": sorted({v.name for v in client.verdicts.values()})}
    sight = client.match.game.view_ops.write(me.screen.view)
    return {"step": client.table.live.step, "moves": sight.moves, "hand": sight.hand}


def obey(me, verb, rest):
    if verb == "host":
        game, _, choices = rest.partition(" ")
        return me.host(game, **json.loads(choices or "{}"))
    if verb == "open":
        return me.multiplayer.client.state.members.count(None)
    if verb == "join":
        me.join(rest)
    elif verb == "again":
        me.open_page("Ayşe")
        me.press("Host it again")
    elif verb == "ready":
        if me.multiplayer.is_host:
            me.fill()
        me.press("Ready")
    elif verb == "where":
        me.wait(lambda: me.at_table and not me.multiplayer.trouble)
        return place(me)
    elif verb == "play":

        def there():
            client = me.multiplayer.client
            live = client.table and client.table.live
            return (rest and live and client.on_turn and live.step >= int(rest)) or not me.step()

        me.wait(there)
        return place(me)
    return None


def main():
    page.USUAL_PORT, server.Limits = 0, lambda: UNMETERED
    seed_chance(pytest.MonkeyPatch(), user_folders().data.name)
    application()
    window = open_window(user_folders())
    GarbageCollector(window)
    window.context.skip_pauses = window.context.loopback_only = True
    window.context.change_settings(animation="none")
    me, lines = Friend(None, window), queue.SimpleQueue()
    read = threading.Thread(target=lambda: [*map(lines.put, sys.stdin), lines.put("")], daemon=True)
    read.start()
    while True:
        me.wait(lambda: not lines.empty())
        verb, _, rest = lines.get().strip().partition(" ")
        if not verb:
            break
        print(json.dumps(obey(me, verb, rest)), flush=True)
    window.close()


if __name__ == "__main__":
    main()
