"""The home screen: the campaign, a panel for each game, and the other ways to play now."""

from collections import deque
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, QTimer
from PySide6.QtGui import QColor, QFont, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from cardak.present.games import labels
from cardak.present.language import tr, tr_n
from cardak.present.league import league_line
from cardak.present.progress import progress_text
from cardak.session.campaign import campaign, evenings_won, rank
from cardak.storage import pending
from cardak.storage.conflicts import conflicted_copies
from cardak.storage.places import EVENING, TOURNAMENT, daily_id, places_of
from cardak.ui.art.brush import BLACK, CENTRE, LEFT, rounded, text_width, write
from cardak.ui.art.launch_pictures import launch_pictures
from cardak.ui.art.light import LIGHTS
from cardak.ui.games.common.emblem import Emblem
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.evening_path import EveningPath
from cardak.ui.shell.navigator import Navigator
from cardak.ui.shell.stack import Screen
from cardak.ui.theme import BOLD, CREAM, HEAVY, MUTED, box, faded, font, px
from cardak.ui.widgets.buttons import Button, CardButton
from cardak.ui.widgets.labels import Panel, Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.sheet import Sheet

_WIDTH, _GAP = 1320, 14
#: The height of the campaign's panel with the foot, that of a row of games, and the foot's.
_FIXED, _ROW, _FOOT = 356, 176, 92
_MOST_IN_A_ROW, _MOST_ROWS = 4, 2
_BUTTON = 170
_AFTER_PAINT_MS = 20
_MINT = QColor("#d5ebe1")


class Home(Screen):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._context = navigator, navigator.context
        self._title = QRectF()
        #: The labels that tell how games stand, each by the places that seem to hold them.
        self._progress: dict[tuple[str, ...], Text] = {}
        self._painted = False
        #: Whether the saved games have been read, which follows the first paint.
        self.up_to_date = False
        self._body = QWidget(self)
        #: For each game, the button that sets up a new one.
        self.game_buttons: dict[str, Button] = {}
        self._rows = min(_MOST_ROWS, -(-len(GAME_UI) // _MOST_IN_A_ROW))
        lines = [row(gap=_GAP) for _ in range(self._rows)]
        #: The games' panels, in pages of as many as fit. The first page is the one shown.
        self._pages: deque[list[Panel]] = deque(
            [] for _ in range(0, len(GAME_UI), _MOST_IN_A_ROW * _MOST_ROWS)
        )
        for place, game in enumerate(GAME_UI):
            page, line = divmod(place * self._rows * len(self._pages) // len(GAME_UI), self._rows)
            self._pages[page].append(panel := self._game_panel(game))
            lines[line].add(panel, stretch=1)
            if page:
                panel.hide()
        self.daily = CardButton(tr("Deal of the day"), "", "keepsakes/simit", navigator.show_daily)
        self.league = CardButton(tr("Village league"), "", "props/cup", navigator.show_league)
        self._tell_of_league_and_day()
        where = tr("At one computer, or over the network")
        self.friends = CardButton(
            tr("Play with friends"), where, "keepsakes/teapot", navigator.show_friends
        )
        small = partial(Button, size=17, height=_FOOT / 2, width=_BUTTON)
        rest = small(tr("Learn"), navigator.show_lessons), small(tr("More") + "…", self._show_more)
        foot = row(self.daily, self.league, self.friends, column(*rest, gap=0), gap=8)
        self._body.setLayout(column(self._campaign_panel(), *lines, foot, gap=_GAP))
        self._copies = conflicted_copies(self._context.folders, self._context.folder, puzzles=False)
        self._conflicts = Button(tr("Conflicted copies") + "…", self._tell_conflicts, size=17)
        self._conflicts.setParent(self)
        self._conflicts.setVisible(bool(self._copies))
        self._more = Button(tr("More games"), self._turn_page, size=17)
        self._more.setParent(self)
        self._more.setVisible(len(self._pages) > 1)

    def lay_out(self, width: float, height: float) -> None:
        tall = _FIXED + self._rows * (_ROW + _GAP)
        left, top = (width - _WIDTH) / 2, height - tall - 20 - (height - 900) / 3
        self._body.setGeometry(box(left, top, _WIDTH, tall).toRect())
        self._title = box(left + 40, top - (192 if self._rows == 1 else 136), 900, 130)
        self._conflicts.setGeometry(box(left + _WIDTH - 290, top - 64, 290, 52).toRect())
        self._more.setGeometry(box(left + _WIDTH - 590, top - 64, 290, 52).toRect())

    def _turn_page(self) -> None:
        for panel in self._pages[0]:
            panel.hide()
        self._pages.rotate(-1)
        for panel in self._pages[0]:
            panel.show()

    def take_focus(self) -> None:
        self._evening_button.setFocus()

    def paintEvent(self, event: QPaintEvent) -> None:
        if launch_pictures.is_open:
            self.layer.take(("home", self.light, _motto()), self.draw)
        super().paintEvent(event)
        if not self._painted:
            self._painted = True
            QTimer.singleShot(_AFTER_PAINT_MS, self, self._read_saved_games)

    def _read_saved_games(self) -> None:
        """Loads the saved games. That replays them, so it waits until the screen is painted."""
        games = {place: self._context.saved(place) for group in self._progress for place in group}
        for group, label in self._progress.items():
            label.setText("\n".join(progress_text(game) for one in group if (game := games[one])))
        if self._friends_wait():
            self.friends.set_note(tr("A game is waiting"))
            self.friends.set_primary(True)
        # A game that a crash left finished has only now been counted.
        self._tell_of_league_and_day()
        self.up_to_date = True
        if not all(games.values()) and self.isVisible():
            self._navigator.stack.rebuild()
        self._navigator.show_file_problems()

    def _tell_conflicts(self) -> None:
        from cardak.ui.screens.home import more

        more.tell_conflicts(self._navigator, self._copies)

    def _show_more(self) -> None:
        from cardak.ui.screens.home import more

        more.show(self._navigator)

    def _tell_of_league_and_day(self) -> None:
        folder, today = self._context.folder, self._context.today()
        left = sum(not folder.is_filed(daily_id(game, today)) for game in GAME_UI)
        note = tr_n("%n deal to play today", "%n deals to play today", left)
        if folder.contest_places():
            note = tr("A deal is waiting for you")
        elif not left:
            note = tr("All played today. Past days stay open.")
        self.daily.set_note(note)
        self.league.set_note(league_line(self._context.profile.league))

    def _continue(self, places: tuple[str, ...]) -> None:
        """Continues the saved game, or asks which if there is a cash game and a tournament."""
        games = {place: game for place in places if (game := self._context.saved(place))}
        if len(games) < 2:
            self._navigator.resume(next(iter(games), places[0]))
            return
        text = " · ".join(map(progress_text, games.values()))
        sheet = Sheet(tr("Continue which game?"), text, width=760)
        sheet.add_button(tr("Cancel"))
        latest = max(games, key=lambda place: games[place].played)
        for place in games:
            name = tr("Tournament") if place == TOURNAMENT else tr("One table")
            sheet.add_button(name, partial(self._navigator.resume, place), primary=place == latest)
        self._navigator.stack.open(sheet)

    def _friends_wait(self) -> bool:
        if not pending.glob(self._context.folder.path / "friends", "*.json"):
            return False
        from cardak.storage.parties import has_unfinished

        return has_unfinished(self._context.folder)

    def draw(self, painter: QPainter) -> None:
        super().draw(painter)
        motto = self._title.translated(px(6), px(122))
        motto.setHeight(px(44))
        lines = (
            (self._title, "Çardak", font(112, QFont.Weight.Black), CREAM),
            (motto, _motto(), font(27, BOLD, italic=True), QColor("#ffe3a8")),
        )
        # Above more rows of games, the motto would lie across the string lights.
        for rect, text, style, colour in lines[: 2 if self._rows == 1 else 1]:
            if rect is motto and not LIGHTS[self.light].lamps_lit:
                shade = QRectF(rect.topLeft(), QSizeF(text_width(text, style), rect.height()))
                rounded(painter, shade.adjusted(-px(14), 0, px(16), 0), px(22), faded(BLACK, 0.4))
            write(painter, rect.translated(0, px(3)), text, style, faded(BLACK, 0.25), LEFT)
            write(painter, rect, text, style, colour, LEFT)

    def _campaign_panel(self) -> Panel:
        navigator, results = self._navigator, self._context.profile.evenings
        evenings, won = campaign().evenings, evenings_won(results)
        game = self._context.has_saved(EVENING)
        playing = campaign().evening(self._context.folder.saved_evening()) if game else None
        tonight = playing or evenings[min(won, len(evenings) - 1)]
        number = evenings.index(tonight) + 1
        if game:
            text, note = tr("Continue evening {number}", number=number), ""
            action = partial(navigator.resume, EVENING)
        else:
            text, note = tr("Play evening {number}", number=number), tr(tonight.title)
            action = partial(navigator.visit_evening, tonight)
        self._evening_button = Button(text, action, primary=True, size=22, height=66, width=310)
        lead = tr("Your rank: {rank}.", rank=tr(rank(results))) + " "
        if name := self._context.profile.name:
            lead = f"{name} · {lead}"
        if won < len(evenings):
            lead += tr("Come first in evening {number} to rise.", number=won + 1)
        else:
            lead += tr("The arbour is yours, whenever you like.")
        path = EveningPath(results, evenings.index(tonight))
        path.chosen.connect(navigator.show_campaign)
        words = column(
            Text(tr("Summer evenings"), 29, HEAVY), Text(lead, 18, colour=MUTED, wrap=True), gap=0
        )
        label = Text(note, 17, colour=MUTED, align=CENTRE)
        if game:
            self._progress[(EVENING,)] = label
        side = column(
            STRETCH,
            self._evening_button,
            label,
            STRETCH,
            Button(tr("All evenings and ranks"), navigator.show_campaign, size=16, height=44),
            gap=4,
        )
        layout = row(gap=36, margins=(30, 16))
        layout.add(column(words, path, gap=0), stretch=1)
        layout.add(side)
        return Panel(layout)

    def _game_panel(self, game: str) -> Panel:
        saved = tuple(filter(self._context.has_saved, places_of(game)))
        text = tr("New", "game") if saved else tr("Quick game")
        new = Button(text, partial(self._navigator.set_up, game), size=17)
        self.game_buttons[game] = new
        if saved:
            resume = Button(tr("Continue"), partial(self._continue, saved), primary=True, size=17)
            buttons = row(resume, new, gap=2)
        else:
            buttons = row(new, gap=2)
        note = Text(labels(game).players, 16, colour=_MINT, wrap=True)
        if saved:
            self._progress[saved] = note
        title = Text(labels(game).title, 23, HEAVY, wrap=True)
        about = row(Emblem(GAME_UI[game], 0.72), gap=8)
        about.add(column(STRETCH, title, note, STRETCH, gap=0), stretch=1)
        layout = column(gap=0, margins=(12, 10))
        layout.add(about, stretch=1)
        layout.add(buttons)
        panel = Panel(layout, QColor("#22705a"), QColor("#114536"), faded(_MINT, 0.25))
        panel.setAccessibleName(labels(game).title)
        return panel


def _motto() -> str:
    return tr("Tea, watermelon and one more deal.")
