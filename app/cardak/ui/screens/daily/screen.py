"""The page of the deal of the day: a calendar or the challenges, and the chosen deal beside it."""

from dataclasses import dataclass, replace
from datetime import date, datetime, timedelta
from functools import partial

from msgspec.structs import replace as amended
from PySide6.QtWidgets import QWidget

from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES
from cardak.present.contests import about_rival, rival_name
from cardak.present.games import labels, titles
from cardak.present.language import tr
from cardak.present.people import level_names, person_of
from cardak.session.contest.challenge import Challenge
from cardak.storage.contests import as_sent, challenge_game, daily_game, tried
from cardak.storage.places import CHALLENGE, CONTEST, daily_id, day_of
from cardak.storage.records import SavedGame, read_game
from cardak.ui.art.brush import CENTRE
from cardak.ui.games.common.emblem import Emblem
from cardak.ui.games.registry import GAME_UI
from cardak.ui.models.rows import RowsModel
from cardak.ui.screens.daily.calendar import Day, Month, date_text, lead_text, month_text, weekdays
from cardak.ui.screens.daily.codes import CodeSheet
from cardak.ui.screens.daily.results import Results, StandIns
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.page import Holder, Page
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button, Choice
from cardak.ui.widgets.labels import Picture, Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.ledger import Ledger
from cardak.ui.widgets.stepper import Symbol, SymbolButton

#: The calendar goes back this far.
_FIRST_DAY = date(2020, 1, 1)


@dataclass
class DailyState:
    """What is chosen on the page. It outlives the screen."""

    neighbours: StandIns
    game: str
    day: date
    #: A try, begun or not, that is shown in place of the day's: a challenge, or a day with a rival.
    chosen: SavedGame | None = None
    challenges: bool = False

    def turn_to(self, game: SavedGame) -> None:
        day = game.contest.day if game.contest else None
        self.chosen, self.challenges = game, day is None
        if day:
            self.game, self.day = game.match.game.name, day


def show(navigator: Navigator, game: SavedGame | None = None) -> None:
    context = navigator.context
    today = context.today()
    left = (one for one in GAMES if not context.folder.has_finished(daily_id(one, today)))
    state = DailyState(StandIns(context.bot_process), next(left, GAMES[0]), today)
    begun = filter(None, map(context.saved, context.folder.contest_places()))
    if game := game or max(begun, key=_recency, default=None):
        state.turn_to(game)
    navigator.stack.show_screen(lambda: DailyScreen(navigator, state))
    navigator.show_file_problems()


def _recency(game: SavedGame) -> tuple[datetime, date]:
    """Times are kept to the second, so the later day settles a tie."""
    return game.played, (game.contest and game.contest.day) or date.min


class DailyScreen(Page):
    def __init__(self, navigator: Navigator, state: DailyState) -> None:
        super().__init__(navigator)
        self.state, self._today = state, self.context.today()
        self._tried = tried(self.context.folder)
        self._tries: dict[str, SavedGame | None] = {}
        self._first: QWidget = self.home
        self.left, self.right = Holder(), Holder()
        pages = {False: tr("Calendar"), True: tr("Challenges")}
        self.page = Choice(tr("Page"), pages, state.challenges)
        self.game = Choice(tr("Game"), titles(), state.game)
        self.page.chosen.connect(lambda value: self._change(challenges=value))
        self.game.chosen.connect(lambda value: self._change(game=value))
        lead = tr("The same shuffle for everybody. Your first try counts, and past days stay open.")
        words = column(Text(tr("Deal of the day"), 29, HEAVY), Text(lead, 18, colour=MUTED), gap=0)
        sides = row(gap=14)
        sides.add(self.left, stretch=10)
        sides.add(self.right, stretch=13)
        self.body.add(row(words, STRETCH, self.page))
        self.body.add(sides, stretch=1)
        enter = Button(tr("Enter a code") + "…", self._enter_code, size=17)
        self.body.add(row(self.home, STRETCH, self.game, STRETCH, enter, gap=8))
        self._show_left()
        self._show_right()

    def take_focus(self) -> None:
        (self._first if self._first.isEnabled() else self.home).setFocus()

    def leave(self) -> None:
        self.state.neighbours.stop()

    def _try(self, id: str) -> SavedGame | None:
        """The profile's try, finished or not. None if there is none, or it cannot be read."""
        if id in self._tried and id not in self._tries:
            # This files a try that a crash has left finished.
            begun = self.context.saved(CONTEST + id)
            try:
                self._tries[id] = read_game(self.context.folder.games / f"{id}.json")
            except (CardakError, FileNotFoundError):
                self._tries[id] = begun
        game = self._tries.get(id)
        return game if game and game.contest else None

    def _own(self, offered: SavedGame) -> SavedGame | None:
        """The profile's try, or else the play from which the player made this challenge."""
        return self._try(offered.id) or as_sent(offered, self.context.profile.sent)

    def _is_played(self, game: SavedGame) -> bool:
        """A sent deal is not followed by the Fantasy or the redeal that it may bring."""
        return game.match.over or (game.match.deal_over and not self._try(game.id))

    def _lead(self, game: SavedGame | None) -> float | None:
        if game and game.contest and self._is_played(game):
            return game.contest.score(game.match, game.person).lead
        return None

    def _day(self, day: date) -> Day:
        game = self._try(daily_id(self.state.game, day))
        # A day that was begun stays open if the clock or the time zone goes back.
        is_open = day <= self._today or game is not None or day == self.state.day
        return Day(is_open, game is not None, self._lead(game))

    def _change(self, *, keep_left: bool = False, **changes: object) -> None:
        vars(self.state).update({"chosen": None, **changes})
        if not keep_left:
            self._show_left()
        self._show_right()

    def _show_left(self) -> None:
        self.game.setVisible(not self.state.challenges)
        self.left.hold(plate(self._challenges() if self.state.challenges else self._calendar()))

    def _calendar(self) -> BoxLayout:
        self._days, self._month_name = Holder(), Text("", 22, HEAVY, align=CENTRE)
        self._earlier = SymbolButton(Symbol.BACK, tr("Previous month"), partial(self._turn, -1))
        self._later = SymbolButton(Symbol.ON, tr("Next month"), partial(self._turn, 1))
        self._show_month()
        head = row(self._earlier, STRETCH, self._month_name, STRETCH, self._later)
        return column(head, weekdays(), self._days, STRETCH, gap=6, margins=(14, 12))

    def _show_month(self) -> None:
        day = self.state.day
        self.month = Month(day, self._today, self._day)
        self.month.chosen.connect(lambda chosen: self._change(day=chosen, keep_left=True))
        self._days.hold(self.month)
        self._month_name.setText(month_text(day))
        self._earlier.setEnabled(day.replace(day=1) > _FIRST_DAY)
        self._later.setEnabled(any(one.replace(day=1) > day for one in self._landmarks()))

    def _landmarks(self) -> list[date]:
        """Today, and the days that have been begun. A wrong clock can put those after today."""
        return sorted({self._today, *filter(None, map(day_of, self._tried))})

    def _turn(self, by: int) -> None:
        """Goes to the last day of the month before, or to the next open day of a later month."""
        first = self.state.day.replace(day=1)
        day = first - timedelta(days=1) if by < 0 else (first + timedelta(days=31)).replace(day=1)
        if day > self._today or day.replace(day=1) == self._today.replace(day=1):
            marks = [one for one in self._landmarks()[::by] if (one - day).days * by >= 0]
            day = marks[0] if marks else day
        self._change(day=day, keep_left=True)
        self._show_month()
        announce(self, month_text(day))

    def _challenges(self) -> BoxLayout:
        state, ids = self.state, (id for id in self._tried if id.startswith(CHALLENGE))
        games = sorted(filter(None, map(self._try, ids)), key=lambda one: one.played, reverse=True)
        state.chosen = state.chosen or next(iter(games), None)
        if state.chosen and state.chosen.id not in (one.id for one in games):
            games.insert(0, state.chosen)
        if not games:
            text = tr("The challenges that you accept are kept here.")
            words = Text(text, 19, colour=MUTED, align=CENTRE, wrap=True)
            picture = row(STRETCH, Picture("props/coffee", 170), STRETCH)
            return column(STRETCH, picture, words, STRETCH, margins=(40, 10))
        cells = [self._cells(game) for game in games]
        ledger = Ledger(RowsModel([tr("From"), tr("Game"), tr("Lead")], [], cells), 8, 46)
        ledger.verticalHeader().hide()
        ledger.select_whole_rows()
        ledger.selectRow([one.id for one in games].index((state.chosen or games[0]).id))
        ledger.selectionModel().currentRowChanged.connect(
            lambda index: self._change(chosen=games[index.row()], keep_left=True)
        )
        return column(ledger, margins=(12, 12))

    def _cells(self, game: SavedGame) -> list[str]:
        rival, lead = game.contest.rival if game.contest else None, self._lead(self._own(game))
        title = labels(game.match.game.name).title
        return [rival_name(rival) if rival else "", title, "…" if lead is None else lead_text(lead)]

    def _show_right(self) -> None:
        state = self.state
        state.neighbours.stop()
        if state.challenges and not state.chosen:
            self.right.hold(plate(self._how_to_challenge()))
            return
        offered = state.chosen or daily_game(state.game, state.day, self.context.name)
        game = self._own(offered) or offered
        assert game.contest
        assert offered.contest
        contest = amended(game.contest, rival=offered.contest.rival or game.contest.rival)
        game = replace(game, contest=contest)
        what = date_text(contest.day) if contest.day else tr("A challenge")
        title = Text(f"{labels(game.match.game.name).title} · {what}", 24, HEAVY)
        layout = column(title, gap=2, margins=(20, 12))
        if self._is_played(game):
            results = Results(self.navigator, game, contest, state.neighbours)
            self._first = results.first
            layout.add(results, stretch=1)
        else:
            layout.add(self._invitation(game), stretch=1)
        self.right.hold(plate(layout))

    def _invitation(self, game: SavedGame) -> BoxLayout:
        name, faces = game.match.game.name, row(STRETCH, gap=26)
        for person in (person_of(one) for one in game.match.players if one.bot):
            face = row(STRETCH, Portrait(person.portrait, 104), STRETCH, gap=0)
            level = Text(level_names()[person.level or ""], 16, colour=MUTED, align=CENTRE)
            faces.add(column(face, Text(person.short_name, 19, HEAVY, align=CENTRE), level, gap=0))
        faces.add(STRETCH)
        text = tr("Afterwards, see what each neighbour and the Master made of your pieces.")
        if game.contest and (rival := game.contest.rival):
            text = tr("Your friend ({name}) has played this seat. Can you do better?")
            text = about_rival(text, rival)
        label = tr("Continue") if self._try(game.id) else tr("Play this deal")
        play = partial(self.navigator.offer_lesson, name, partial(self._play, game))
        if not self._try(game.id) and self.context.folder.is_filed(game.id):
            text = tr("Your try is among the past games, but its file cannot be read.")
            label, play = tr("Past games"), partial(self.navigator.show_past_games)
        self._first = Button(label, play, primary=True, size=22, height=66, width=310)
        return column(
            STRETCH,
            row(STRETCH, Emblem(GAME_UI[name], 1.2), STRETCH),
            faces,
            Text(text, 19, BOLD, GOLD, align=CENTRE, wrap=True),
            row(STRETCH, self._first, STRETCH),
            STRETCH,
            gap=16,
            margins=(30, 0),
        )

    def _how_to_challenge(self) -> BoxLayout:
        text = tr(
            "Any finished deal can become a code: press Challenge a friend in its sums or its "
            "review. Your friend then plays your seat against the same opponents."
        )
        self._first = Button(tr("Enter a code") + "…", self._enter_code, primary=True, width=260)
        return column(
            STRETCH,
            Text(tr("Challenge a friend"), 28, HEAVY, align=CENTRE),
            Text(text, 19, colour=MUTED, align=CENTRE, wrap=True),
            row(STRETCH, self._first, STRETCH),
            STRETCH,
            margins=(60, 10),
        )

    def _play(self, game: SavedGame) -> None:
        self.navigator.sit_down(game, new=self._try(game.id) is None)

    def _enter_code(self) -> None:
        self.navigator.stack.open(CodeSheet(self._accept))

    def _accept(self, challenge: Challenge) -> None:
        self.state.turn_to(challenge_game(challenge, self.context.name))
        self.navigator.stack.rebuild()
