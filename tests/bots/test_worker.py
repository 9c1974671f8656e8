import subprocess
import sys

from cardak.bots.worker import MoveRequest, framed
from cardak.session.match import Match, Player
from tests.session.random_play import TABLES


def test_the_process_ends_quietly_when_the_window_has_gone(monkeypatch):
    monkeypatch.delenv("PYTHONUNBUFFERED", raising=False)
    game, seats = TABLES[0]
    match = Match.start(game, [Player("")] * seats, {}, seed=1)
    question = MoveRequest(game, "easy", match.view(match.to_move[0]), match.standings, 1)
    pipe = subprocess.PIPE
    command = [sys.executable, "-m", "cardak", "--think"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(framed(question))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
