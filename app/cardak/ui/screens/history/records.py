"""The page of the statistics with each game's records, each with its date and its replay."""

from functools import partial

from PySide6.QtGui import QColor
from PySide6.QtWidgets import QWidget

from cardak.present.album import record_kinds
from cardak.present.games import labels
from cardak.present.keepsakes import RecordKind
from cardak.present.language import tr
from cardak.storage.profile import Find
from cardak.ui.art.brush import CENTRE, LEFT, WHITE
from cardak.ui.games.common.emblem import Emblem
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.finds import show_replay
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED, faded
from cardak.ui.widgets.keepsake import KeepsakePicture
from cardak.ui.widgets.labels import Panel, Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.numbers import day, number
from cardak.ui.widgets.stepper import Symbol, SymbolButton

#: A game with no more records than this has room for large pictures above the words.
_FEW = 2


def records_board(navigator: Navigator, back: Action) -> QWidget:
    records, line = navigator.context.profile.album.records, row(gap=12)
    for game in GAME_UI:
        kinds, shelf = record_kinds(game), column(_heading(game), gap=8)
        for key, kind in kinds.items():
            find = records.get(key)
            replay = partial(show_replay, navigator, find, back) if find else None
            shelf.add(_record(kind, find, replay, tall=len(kinds) <= _FEW), stretch=1)
        line.add(shelf, stretch=1)
    board = QWidget()
    board.setLayout(line)
    return board


def _heading(game: str) -> Panel:
    line = row(Emblem(GAME_UI[game], 0.45), gap=10, margins=(14, 2))
    line.add(Text(labels(game).title, 21, HEAVY, wrap=True), stretch=1)
    return Panel(line, QColor("#22705a"), QColor("#114536"), faded(WHITE, 0.2))


def _record(kind: RecordKind, find: Find | None, replay: Action | None, *, tall: bool) -> Panel:
    align = CENTRE if tall else LEFT
    picture = KeepsakePicture(kind.picture, 96 if tall else 68, earned=bool(find))
    name = Text(kind.title, 16, BOLD, align=align, wrap=True)
    result = row(STRETCH if tall else None, gap=8)
    if find and replay:
        value = Text(number(abs(find.value)), 28, HEAVY, GOLD)
        value.setAccessibleDescription(kind.title)
        result.add(value, Text(day(find.played), 14, colour=MUTED, wrap=True), STRETCH)
        result.add(SymbolButton(Symbol.PLAY, f"{tr('Replay', 'noun')}: {kind.title}", replay))
    else:
        result.add(Text(tr("Not yet"), 15, colour=MUTED), STRETCH)
    if tall:
        above = row(STRETCH, picture, STRETCH)
        layout = column(STRETCH, above, name, result, STRETCH, gap=4, margins=(10, 4))
    else:
        layout = row(picture, gap=8, margins=(10, 4))
        layout.add(column(STRETCH, name, result, STRETCH, gap=0), stretch=1)
    panel = plate(layout, lit=bool(find))
    panel.setAccessibleName(kind.title)
    return panel
