"""The purse, the shelf of prizes, and the tables and tournaments that kush opens."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPaintEvent

from cardak.engine.games import GAMES, TOURNAMENT_GAME, find_game
from cardak.present.games import titles
from cardak.present.language import tr
from cardak.present.league import settlement_text
from cardak.present.people import level_names
from cardak.present.progress import kush_text, progress_text
from cardak.present.standings import all_prizes
from cardak.session.league.purse import (
    FEES_WON,
    TABLES,
    TOURNAMENTS,
    Stake,
    table_match,
    tournament_for,
)
from cardak.storage.places import STAKES
from cardak.storage.records import SavedGame
from cardak.ui.art.brush import CENTRE, painting
from cardak.ui.art.kush import COLOURS, EDGE, FACE, paint_stack
from cardak.ui.screens.league.parts import LeaguePage
from cardak.ui.shell.navigator import Navigator
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Fixed, Panel, Picture, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row

#: Makes a game of the player's name and a seed.
_NewGame = Callable[[str, int | None], SavedGame]


class PursePage(LeaguePage):
    def __init__(self, navigator: Navigator) -> None:
        super().__init__()
        self._navigator, self._saved = navigator, navigator.context.saved(STAKES)
        self._career = navigator.context.profile.league
        games, tables, tournaments = [g for g in GAMES if find_game(g).wager], row(), row()
        for number, stake in enumerate(TABLES):
            actions = [(titles()[game], game, partial(_table, game, stake)) for game in games]
            tables.add(self._card(stake, number, "", actions), stretch=1)
        for number, stake in enumerate(TOURNAMENTS, 1):
            amounts = " · ".join(str(stake.kush * fees) for fees in FEES_WON)
            actions = [(tr("Enter", "a tournament"), TOURNAMENT_GAME, partial(_tournament, stake))]
            note = tr("Prizes: {amounts}", amounts=amounts)
            tournaments.add(self._card(stake, number, note, actions), stretch=1)
        rooms = column(Text(tr("Tables: one short game, one neighbour"), 21, HEAVY), gap=6)
        rooms.add(tables, stretch=5)
        title = tr("{title}: tournaments with all six", title=titles()[TOURNAMENT_GAME])
        rooms.add(Text(title, 21, HEAVY))
        rooms.add(tournaments, stretch=4)
        layout = row(gap=16)
        layout.add(self._purse(), stretch=1)
        layout.add(rooms, stretch=3)
        self.setLayout(layout)

    def _purse(self) -> Panel:
        career, saved = self._career, self._saved
        stacks = sum(stake.kush <= career.purse for stake in TABLES) + 1
        layout = column(
            row(STRETCH, _Chips([4, 7, 5, 8, 6][:stacks], 0, 46), STRETCH),
            Text(kush_text(career.purse), 30, HEAVY, GOLD, align=CENTRE),
            gap=6,
            margins=(14, 14),
        )
        note = tr("League evenings of the card games pay into your purse. It is never left empty.")
        if saved:
            game = f"{titles()[saved.match.game.name]} · {progress_text(saved)}"
            note = tr("On the table: {amount}", amount=kush_text(saved.stake)) + f"\n{game}"
        elif career.settled:
            note = settlement_text(career.settled)
        layout.add(Text(note, 17, colour=MUTED, align=CENTRE, wrap=True))
        if saved:
            resume = partial(self._navigator.resume, STAKES)
            self.first = Button(tr("Continue"), resume, primary=True)
            layout.add(self.first)
        layout.add(STRETCH, Text(tr("Your prizes"), 21, HEAVY, align=CENTRE))
        for prize, count in zip(all_prizes(), career.prizes, strict=True):
            line = row(Picture(prize.picture, 58), gap=6)
            line.add(Text(prize.name, 16, BOLD, CREAM if count else MUTED, wrap=True), stretch=1)
            line.add(Text(f"×{count}", 21, HEAVY, GOLD if count else MUTED))
            layout.add(line)
        return plate(layout, lit=True)

    def _card(
        self, stake: Stake, rank: int, note: str, actions: Sequence[tuple[str, str, _NewGame]]
    ) -> Panel:
        affordable, amount = stake.kush <= self._career.purse, kush_text(stake.kush)
        title = Text(amount, 23, HEAVY, CREAM if affordable else MUTED, align=CENTRE)
        level = Text(level_names()[stake.level], 17, BOLD, GOLD, align=CENTRE)
        chips = _Chips([3, 5, 4, 6][: rank + 1], rank, 34)
        head = column(row(STRETCH, chips, STRETCH), title, level, gap=0)
        card = column(head, gap=2, margins=(10, 10))
        card.add(Text(note, 16, colour=MUTED, align=CENTRE) if note else None, STRETCH)
        if not affordable:
            lacking = kush_text(stake.kush - self._career.purse)
            text = tr("To open it, win {amount} more.", amount=lacking)
            card.add(Text(text, 16, colour=MUTED, align=CENTRE, wrap=True), STRETCH)
            return plate(card)
        for text, game, new in actions:
            sit = partial(self._navigator.offer_lesson, game, partial(self._sit_down, new))
            button = Button(text, sit, size=17, height=46)
            button.setAccessibleName(f"{text}, {amount}, {level.text()}")
            button.setEnabled(self._saved is None)
            card.add(button)
        return plate(card)

    def _sit_down(self, new: _NewGame) -> None:
        self._navigator.start(partial(new, self._navigator.context.name))


def _table(game: str, stake: Stake, name: str, seed: int | None) -> SavedGame:
    return SavedGame(table_match(game, stake, name, seed), stake=stake.kush)


def _tournament(stake: Stake, name: str, seed: int | None) -> SavedGame:
    drawn = tournament_for(stake, name, seed)
    match = drawn.match_at(TOURNAMENT_GAME, drawn.table_of(0) or 0)
    return SavedGame(match, series=drawn, stake=stake.kush)


class _Chips(Fixed):
    """Stacks of these heights side by side. `colour` is the first one's, by its number."""

    def __init__(self, heights: Sequence[int], colour: int, width: float) -> None:
        super().__init__(len(heights) * (width + 2), width * (FACE + 8 * EDGE) + 2)
        self._heights, self._colour = heights, colour

    def paintEvent(self, event: QPaintEvent) -> None:
        pitch = self.width() / len(self._heights)
        width = pitch * 0.94
        with painting(self) as painter:
            for number, chips in enumerate(self._heights):
                top = self.height() - width * FACE - 1
                foot = QRectF((number + 0.03) * pitch, top, width, width * FACE)
                paint_stack(painter, foot, chips, COLOURS[(self._colour + number) % len(COLOURS)])
