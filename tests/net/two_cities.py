"""Plays a whole game between two homes, each behind its own NAT, over slow links that are cut.

    sudo .venv/bin/python -m tests.net.two_cities [GAME]

It needs Linux with iproute2, nftables, vde-switch and vde-wirefilter. Everything runs in namespaces
of its own, which have no way out and go when it ends:

    host 192.168.1.20 - NAT - 75 ms - servers 198.51.100.1 - 75 ms - NAT - guest 192.168.1.20
"""

import hashlib
import os
import socket
import subprocess
import sys
import tempfile
import time
from functools import partial
from threading import Thread

from PySide6.QtCore import QCoreApplication, QTimer

from cardak.bots.levels import Level
from cardak.net.internet import chosen_servers
from cardak.net.invitation import read_invitation
from cardak.net.tunnel import InternetDoor, InternetGuest
from cardak.net.wire import Limits
from cardak.session.client.game_client import GameClient
from cardak.session.protocol.plan import Member
from tests.net.wires import Network
from tests.session.host.circle import advice, plan_of, written

SERVERS = "198.51.100.1"
DELAY_MS, CUT_S, LONGEST_S = 75, 12, 900
GUEST, CHAT = "Gülsüm Hanım", "Greetings from another city"
SELF = [sys.executable, "-m", "tests.net.two_cities"]
HOME = """
ip netns add {home}; ip netns add {home}-nat
ip link add {home}-up type veth peer name wan netns {home}-nat
ip -n {home}-nat link add lan type veth peer name eth0 netns {home}
ip -n {home} addr add 192.168.1.20/24 dev eth0
ip -n {home}-nat addr add 192.168.1.1/24 dev lan
ip -n {home}-nat addr add 198.51.100.{number}/24 dev wan
for link in lo eth0; do ip -n {home} link set $link up; done
for link in lan wan; do ip -n {home}-nat link set $link up; done
ip -n {home} route add default via 192.168.1.1
ip netns exec {home}-nat sh -c 'echo 1 > /proc/sys/net/ipv4/ip_forward'
ip netns exec {home}-nat nft 'table ip home {{
  chain out {{ type nat hook postrouting priority 100; oifname wan masquerade fully-random; }}
  chain pass {{ type filter hook forward priority 0; iifname wan ct state new drop; }}
  chain cut {{ type filter hook forward priority -1; }}
}}'
ip link add {home}-br type bridge
for tap in a b; do ip tuntap add {home}-$tap mode tap; done
for link in up a; do ip link set {home}-$link master {home}-br up; done
ip link set {home}-b master world up; ip link set {home}-br up
vde_switch --daemon --hub --tap {home}-a --sock {folder}/{home} </dev/null >/dev/null
setsid -f sh -c 'sleep infinity | wirefilter -v {folder}/{home}:tap://{home}-b -d {delay}' \
  </dev/null >/dev/null 2>&1
"""
ROUND_TRIP = """
import socket, sys, time
def once():
    start = time.monotonic()
    socket.create_connection((sys.argv[1], int(sys.argv[2])), 20).close()
    return time.monotonic() - start
print(round(1000 * min(once() for _ in range(3))))
"""


def shell(script):
    subprocess.run(["sh", "-ec", script], check=True)


def start(*command, home=None):
    inside = ["ip", "netns", "exec", home] if home else []
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    return subprocess.Popen([*inside, *command], encoding="utf-8", **pipes)


def hear(process, word):
    """The rest of this program's next line that starts with the word."""
    for line in process.stdout:
        if line.startswith(word):
            return line.removeprefix(word).strip()
    raise SystemExit(f"a program ended before it said {word!r}")


def record_packets(packets):
    with socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(3)) as tap:
        tap.bind(("world", 0))
        while True:
            packets.append(tap.recv(65536))


def cut(home, guest, number):
    """Drops everything for a while. The router then has another address, as after a restart."""
    nat = f"ip netns exec {home}-nat"
    shell(f"{nat} nft add rule home cut drop")
    time.sleep(CUT_S)
    shell(f"{nat} ip addr flush dev wan; {nat} ip addr add 198.51.100.{number}/24 dev wan")
    shell(f"{nat} nft flush chain home cut")
    began = time.monotonic()
    hear(guest, "back")
    print(f"{home}'s link cut for {CUT_S} s: playing again {time.monotonic() - began:.1f} s later")


def direct(game):
    assert os.getpid() == 1, "this runs only in the namespaces that the script makes"
    folder, packets = tempfile.mkdtemp(dir="/run"), []
    shell(f"ip link add world type bridge; ip addr add {SERVERS}/24 dev world")
    shell("ip link set lo up; ip link set world up")
    for home, number in (("host", 10), ("guest", 20)):
        shell(HOME.format(home=home, number=number, folder=folder, delay=DELAY_MS))
    Thread(target=record_packets, args=[packets], daemon=True).start()
    servers = start(sys.executable, "-m", "tests.net.servers", SERVERS)
    mailbox, relay = hear(servers, "").split()
    os.environ.update(CARDAK_MAILBOX=f"{SERVERS}:{mailbox}", CARDAK_RELAY=f"{SERVERS}:{relay}")
    for home in ("host", "guest"):
        timer = start(sys.executable, "-c", ROUND_TRIP, SERVERS, relay, home=home)
        print(f"{home} to the servers and back: {hear(timer, '')} ms")
    host = start(*SELF, "--host", game, home="host")
    invitation = hear(host, "invitation")
    guest = start(*SELF, "--guest", invitation, home="guest")
    print(f"seated {hear(guest, 'seated')} s after the call")
    for home, number in (("guest", 21), ("host", 11)):
        hear(guest, "moved")
        hear(guest, "moved")
        cut(home, guest, number)
    records = [hear(side, "record") for side in (host, guest)]
    assert records[0] == records[1], records
    print(f"both records of {game} have the SHA-256 {records[0][:16]}…")
    key, _, code = read_invitation(invitation)
    seen = b"".join(packets)
    assert b'"pake"' in seen
    assert b"please relay" in seen
    for secret in (GUEST, CHAT, code, key[10:], '"move"', '"name"', "discard", "192.168.1."):
        assert secret.encode() not in seen, secret
        assert secret.encode().hex().encode() not in seen, secret
    print(f"no name, move, chat or code in the {len(seen):,} bytes that passed the servers")


def play(client, pump):
    """Makes this side's moves, and says when the game is over."""
    if client.state and client.state.closed:
        print("record", hashlib.sha256(written(client.match)).hexdigest(), flush=True)
        return
    if client.on_turn:
        client.play(advice(client, "easy"))
        print("moved", flush=True)
    elif client.state and client.due:
        client.ready()
    pump()
    QTimer.singleShot(400, partial(play, client, pump))


def host(game):
    net = Network(plan_of(game), Limits(), time.monotonic)
    door = InternetDoor(net.server, chosen_servers())
    door.changed.connect(lambda: door.open and print("invitation", door.invitation, flush=True))
    for seat in net.host.open_seats[1:]:
        net.host.seat_bot(Level.EASY, seat)
    play(net.loop.clients[0], net.loop.pump)
    QCoreApplication.exec()


def guest(text):
    client, began, troubles = GameClient(predicts=True), time.monotonic(), []
    who, invitation = Member(GUEST), read_invitation(text)
    visit = InternetGuest(invitation, who, client, time.monotonic, None, chosen_servers())

    def follow():
        if not troubles:
            print(f"seated {time.monotonic() - began:.1f}", flush=True)
            client.say(CHAT)
        elif troubles[-1] and not visit.trouble:
            print("back", flush=True)
        troubles.append(visit.trouble)

    visit.settled.connect(follow)
    visit.ended.connect(lambda cause: sys.exit(f"the guest was turned away: {cause}"))
    visit.call()
    play(client, visit.pump)
    QCoreApplication.exec()


if __name__ == "__main__":
    roles = {"--direct": direct, "--host": host, "--guest": guest}
    if sys.argv[1:2] and sys.argv[1] in roles:
        app = QCoreApplication([])
        roles[sys.argv[1]](sys.argv[2])
    else:
        apart = ["unshare", "--net", "--mount", "--pid", "--fork", "--kill-child", "--mount-proc"]
        own_run = ["sh", "-ec", 'mount -t tmpfs none /run; exec "$@"', "-"]
        limit = ["timeout", "--signal=KILL", str(LONGEST_S)]
        os.execvp(
            "timeout", [*limit, *apart, *own_run, *SELF, "--direct", *(sys.argv[1:] or ["gin"])]
        )
