import subprocess
import sys

from cardak.bots.worker import Question, framed
from cardak.engine.core import Standings
from tests.engine.okey.positions import position


def test_the_process_ends_quietly_when_the_window_has_gone():
    question = Question("okey", "easy", position("R1 K5").view(0), Standings(), 1)
    pipe = subprocess.PIPE
    command = [sys.executable, "-E", "-m", "cardak", "--think"]
    with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe) as process:
        process.stdout.close()
        process.stdin.write(framed(question))
        process.stdin.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)
