from cardak.bots.outlook import Outlook, RankedOption
from cardak.bots.players import choose
from cardak.bots.worker import RankingStep
from cardak.engine.core import Standings
from cardak.present.games import labels
from cardak.ui.shell.bot_process import BotProcess


class Worker(BotProcess):
    """Answers only when it is told to, and ranks the move of Easy instead of searching."""

    def __init__(self, parent):
        super().__init__(parent)
        self.asked, self.steps = [], 0

    def ask(self, question, answered):
        self.asked.append((question, answered))

    def answer(self, count=2):
        for _ in range(count):
            if self.asked:
                job, take = self.asked.pop(0)
                take(self._ranked(job) if isinstance(job, RankingStep) else job.answer())

    def _ranked(self, job):
        self.steps += 1
        outlook = Outlook(dict.fromkeys(labels(job.game).odds, 0.25), 3, samples=8)
        move = choose(job.game, "easy", job.view, Standings(), 1)
        option = RankedOption((move,), 1.5, 4 / self.steps, outlook, bool(job.played))
        return [option], 8 * self.steps
