"""The page of the statistics with each game's records, each with its date and its replay."""

from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.present.album import record_names
from cardak.present.games import labels
from cardak.present.language import tr
from cardak.storage.profile import Find
from cardak.ui.art.brush import CENTRE
from cardak.ui.games.common.emblem import Emblem
from cardak.ui.games.registry import GAME_UI
from cardak.ui.shell.finds import show_replay
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.widgets.labels import Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.numbers import day, number
from cardak.ui.widgets.stepper import Symbol, SymbolButton


def records_board(navigator: Navigator, back: Action) -> QWidget:
    records, line = navigator.context.profile.album.records, row(gap=12)
    for game in GAME_UI:
        head = row(Emblem(GAME_UI[game], 0.5), gap=8)
        head.add(Text(labels(game).title, 21, HEAVY, wrap=True), stretch=1)
        layout = column(head, gap=18, margins=(16, 12))
        for key, name in record_names(game).items():
            layout.add(_record(navigator, name, records.get(key), back))
        layout.add(STRETCH)
        line.add(plate(layout), stretch=1)
    board = QWidget()
    board.setLayout(line)
    return board


def _record(navigator: Navigator, name: str, find: Find | None, back: Action) -> BoxLayout:
    value = Text(number(abs(find.value)) if find else "—", 30, HEAVY, GOLD, align=CENTRE, width=68)
    value.setAccessibleDescription(name)
    when = Text(day(find.played) if find else tr("Not yet"), 15, colour=MUTED)
    line = row(value, gap=6)
    line.add(column(Text(name, 16, BOLD, wrap=True), when, gap=0), stretch=1)
    if find:
        replay = partial(show_replay, navigator, find, back)
        line.add(SymbolButton(Symbol.PLAY, f"{tr('Replay', 'noun')}: {name}", replay))
    return line
