"""What a finished try came to, beside the neighbours', the Master's and a friend's."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from cardak.present.contests import duel_text, field_text, hints_text, result_lines, rival_name
from cardak.present.games import labels
from cardak.present.language import signed, tr
from cardak.present.people import MASTER, Person, level_names, person_of
from cardak.session.contest.daily import StandIn, field_of
from cardak.session.contest.entry import Contest, Score
from cardak.session.match import Match, Player
from cardak.session.practice import redealt
from cardak.storage.records import SavedGame
from cardak.ui.art.brush import RIGHT
from cardak.ui.games.registry import show_table
from cardak.ui.screens.daily.calendar import date_text, lead_text
from cardak.ui.shell.bot_process import BotProcess
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder
from cardak.ui.table.practice import RibbonMode
from cardak.ui.table.solo import SoloGame
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.accessibility import announce, sentences
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import FittedText, Panel, Portrait, Text, plate
from cardak.ui.widgets.layout import column, row

_COLUMN = 92


class StandIns:
    """Has the neighbours play contests in the bots' process, and keeps what they made of them."""

    def __init__(self, process: BotProcess) -> None:
        self._process = process
        self._played: dict[tuple[str, Player], Match] = {}
        self._heard: Callable[[], object] | None = None

    def played(self, game: SavedGame, player: Player) -> Match | None:
        return self._played.get((game.id, player))

    def play(self, game: SavedGame, start: Match, heard: Callable[[], object]) -> None:
        """Asks for one neighbour at a time, so that a table never waits for them all."""
        self._heard = heard
        missing = [one for one in field_of(start.game.name) if not self.played(game, one)]

        def take(match: Match) -> None:
            self._played[game.id, missing[0]] = match
            if self._heard is heard:
                heard()
                self.play(game, start, heard)

        if missing:
            self._process.ask(StandIn(start, game.person, missing[0]), take)

    def stop(self) -> None:
        self._heard = None


class Results(QWidget):
    def __init__(
        self, navigator: Navigator, game: SavedGame, contest: Contest, field: StandIns
    ) -> None:
        super().__init__()
        self._navigator, self._game, self._contest, self._field = navigator, game, contest, field
        self._start, self._own = (
            redealt(game.match, contest.deal),
            contest.score(game.match, game.person),
        )
        self._players = field_of(game.match.game.name)
        penalties = game.match.lowest_wins and not labels(game.match.game.name).counts_down
        self._score_title = tr("Penalty points") if penalties else tr("Score")
        self.verdict, self._rows = Text("", 19, BOLD, GOLD, wrap=True), Holder()
        small = partial(Button, size=17, height=48)
        self.first = small(tr("The Master’s way"), self._show_master, primary=True)
        self.copy = small(tr("Copy the result"), self._copy)
        challenge = partial(navigator.challenge, game, contest.deal, game.person)
        review = partial(navigator.show_review, game, own=True, deal=contest.deal)
        layout = column(self.verdict, gap=2)
        layout.add(self._rows, stretch=1)
        upper = self.first, small(tr("Review"), review), small(tr("Play it again"), self._practise)
        layout.add(row(*upper, gap=2))
        layout.add(row(self.copy, small(tr("Challenge a friend"), challenge), gap=2))
        self.setLayout(layout)
        self._show_rows()
        field.play(game, self._start, self._show_rows)

    @property
    def scores(self) -> dict[Player, Score]:
        """The scores of the neighbours who have played so far."""
        played = ((one, self._field.played(self._game, one)) for one in self._players)
        return {one: self._contest.score(m, self._game.person) for one, m in played if m}

    def _show_rows(self) -> None:
        context, rival, scores = self._navigator.context, self._contest.rival, self.scores
        me, done = Person(context.name, context.portrait), len(scores) == len(self._players)
        lines: list[tuple[Person, str, Score | None]] = [
            (me, hints_text(self._game.hints_used), self._own)
        ]
        if rival:
            friend = person_of(Player(rival_name(rival)))
            lines.append((friend, hints_text(rival.hints), rival.score))
        for player in reversed(self._players):
            person = person_of(player)
            lines.append((person, level_names()[person.level or ""], scores.get(player)))
        lines.sort(key=lambda line: (line[2] is None, -line[2].lead if line[2] else 0))
        heads = row(gap=8, margins=(18, 0))
        meaning = tr("Lead: points ahead of the average opponent")
        heads.add(FittedText(meaning, 15, colour=MUTED), stretch=1)
        heads.add(Text(self._score_title, 15, BOLD, MUTED, align=RIGHT))
        heads.add(Text(tr("Lead"), 15, BOLD, MUTED, align=RIGHT, width=_COLUMN))
        layout = column(heads, gap=3)
        for line in lines:
            layout.add(self._line(*line, own=line[0] is me), stretch=1)
        table = QWidget()
        table.setLayout(layout)
        self._rows.hold(table)
        field = field_text(self._own, list(scores.values()))
        waiting = tr("The neighbours are trying your seat…")
        duel = duel_text(self._own, rival) if rival else ""
        self.verdict.setText(f"{duel} {field if done else waiting}".strip())
        self.first.setEnabled(done and person_of(self._players[-1]).portrait == MASTER)
        self.copy.setEnabled(done)
        if done:
            announce(self, self.verdict.text())

    def _line(self, person: Person, note: str, score: Score | None, *, own: bool) -> Panel:
        entry, colour = labels(self._start.game.name).entry, GOLD if own else CREAM
        written, lead = (signed(entry(score.written)), lead_text(score.lead)) if score else "……"
        line = row(Portrait(person.portrait, 35, colour), gap=8, margins=(18, 0))
        line.add(FittedText(person.name, 19, HEAVY, colour), stretch=5)
        line.add(FittedText(note, 16, colour=MUTED), stretch=4)
        line.add(Text(written, 19, BOLD, align=RIGHT, width=_COLUMN))
        line.add(Text(lead, 20, HEAVY, colour, align=RIGHT, width=_COLUMN))
        panel = plate(line, lit=own)
        figures = f"{self._score_title} {written}", f"{tr('Lead')} {lead}"
        panel.setAccessibleName(sentences(person.name, note, *figures))
        return panel

    def _show_master(self) -> None:
        if match := self._field.played(self._game, self._players[-1]):
            game = SavedGame(match, owner=self._game.person)
            self._navigator.show_review(game, own=False, deal=self._contest.deal)

    def _copy(self) -> None:
        day, title = self._contest.day, labels(self._start.game.name).title
        what = f"{tr('Deal of the day')} · {date_text(day)}" if day else tr("A challenge")
        others = list(self.scores.values())
        lines = result_lines(self._own, others, self._game.hints_used, self._contest.rival)
        QGuiApplication.clipboard().setText("\n".join([f"Çardak · {title} · {what}", *lines]))
        self.copy.set_text(tr("Copied"))
        announce(self, tr("Copied"))

    def _practise(self) -> None:
        navigator, start, back = self._navigator, self._start, self._navigator.stack.way_back()
        game = SavedGame(start, owner=self._game.person)
        practice = SoloGame(navigator.context, game, practice=True)
        show_table(navigator, practice.controller, RibbonMode(_practice_texts, back))
        practice.announce_deal()


def _practice_texts() -> tuple[str, str]:
    return tr("Back to the results"), tr("Back to the results")
