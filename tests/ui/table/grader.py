"""Stands in for the Master's grades, so that a test decides what he says, and when."""

from cardak.bots.grades import Judgement, MistakeKind
from cardak.bots.hint import Hint
from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.engine.games import find_game
from cardak.present.games import presenter
from cardak.session.opponents import quick_match
from cardak.session.review.jobs import GradeJob


class Grader:
    def __init__(self, window, monkeypatch):
        process = window.context.bot_process
        self.asked, self._monkeypatch = [], monkeypatch
        monkeypatch.setattr(process, "start", lambda: None)
        monkeypatch.setattr(process, "ask", lambda job, take: self.asked.append((job, take)))

    @property
    def jobs(self):
        return [job for job, _ in self.asked if isinstance(job, GradeJob)]

    def solve(self, turn=()):
        """Answers the question for a hint with this turn or Medium's move, and returns it."""
        job, take = self.asked.pop(0)
        first, *then = turn or [choose(job.game, "medium", job.view, Standings(), 1)]
        hint = Hint(first, "", then=tuple(then))
        self._monkeypatch.setattr(presenter(job.game).words, "hint_text", lambda _: "Because.")
        take(hint)
        return hint.turn

    def grade(self, severity, reason="", **facts):
        """Answers the last question about a grade. Medium's move is the best one."""
        job = self.jobs[-1]
        take = next(take for one, take in self.asked if one is job)
        self.asked = [one for one in self.asked if one[0] is not job]
        best = (choose(job.game, "medium", job.view, Standings(), 1),)
        slip = MistakeKind.DISCARD if severity else None
        take(Judgement(best, 0, 3.0 * severity, 0.5, severity, slip, reason, facts))
        return best


def end_decision(person):
    """Plays Easy's moves until one is held, and returns them."""
    made = []
    while not person.screen.player.awaiting:
        made.append(person.advice("easy"))
        assert person.screen.player.play(made[-1])
    return tuple(made)


def own_turn(game, seed=1, wanted=lambda match: True, **options):
    """The first position of seeded games between Mediums that is player 0's, and as wanted."""
    while True:
        levels = ["medium"] * (find_game(game).seat_counts[0] - 1)
        match = quick_match(game, "Ayşe", levels, {"deals": 1, **options}, seed)
        while not match.over:
            match = match.next_deal() if match.deal_over else match
            player = match.to_move[0]
            if player == 0 and wanted(match):
                return match
            match = match.play(player, choose(game, "medium", match.view(player), Standings(), 1))
        seed += 1
