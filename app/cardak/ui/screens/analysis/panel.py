"""The board's side panel: the game, the ranked moves or why there are none, and the search."""

from collections.abc import Collection
from functools import partial

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from cardak.bots.outlook import RankedOption
from cardak.engine.games import EDITORS, find_game
from cardak.engine.setups import Area
from cardak.present.games import labels, presenter
from cardak.present.language import tr, tr_n
from cardak.present.people import MASTER
from cardak.present.setups import fault_text, seat_name
from cardak.session.position import Position
from cardak.storage.settings import Settings
from cardak.ui.art.brush import CENTRE
from cardak.ui.screens.analysis import options
from cardak.ui.screens.analysis.search import Search
from cardak.ui.table.chips import with_chips
from cardak.ui.table.hint_panel import LONG_MS, patience_text
from cardak.ui.theme import BOLD, GOLD, HEAVY, MUTED
from cardak.ui.views.banner import ChipPhrase
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.controls import Switch
from cardak.ui.widgets.labels import FittedText, Panel, Portrait, Text
from cardak.ui.widgets.layout import STRETCH, column, row
from cardak.ui.widgets.stepper import Stepper

GAMES = tuple(EDITORS)


class AnalysisPanel(Panel):
    def __init__(
        self, parent: QWidget, settings: Settings, search: Search, position: Position
    ) -> None:
        body = column(gap=4, margins=(14, 12))
        super().__init__(body)
        self.setParent(parent)
        self._settings, self._search, self._position = settings, search, position
        self._phrases: dict[tuple[str, ...], ChipPhrase] = {}
        small = partial(Button, size=17, height=46)
        self.back, self.stop = small(tr("Back")), small("")
        self.fill = small(tr("Fill in at random"))
        self.play = small(tr("Play on from here"), primary=True)
        self.game = Stepper(tr("Previous game"), tr("Next game", "of the four"))
        self.seats = Stepper(tr("Fewer players"), tr("More players"))
        self.rack = Stepper(tr("Fewer tiles on the rack"), tr("More tiles on the rack"))
        self.drawn = Switch(tr("You have drawn already"), position.setup.drawn)
        self.model = options.OptionsModel()
        self.list, self._headings = options.OptionList(self.model), options.Headings(self.model)
        self.words = Text("", 18, BOLD, align=CENTRE, wrap=True)
        self.status = FittedText("", 16, BOLD, MUTED, align=CENTRE)
        self._waiting = QWidget()
        master = row(STRETCH, Portrait(MASTER, 120, GOLD), STRETCH)
        waiting = column(STRETCH, master, self.words, self.fill, STRETCH, margins=(10, 0))
        self._waiting.setLayout(waiting)
        self._long = QTimer(self, singleShot=True, interval=LONG_MS)
        self._long.timeout.connect(self._ask_for_patience)
        title = row()
        title.add(FittedText(tr("Analysis board"), 27, HEAVY), stretch=1)
        title.add(self.back)
        body.add(title, self.game, self.seats, self.drawn, self.rack, self._headings)
        body.add(self.list, self._waiting, stretch=1)
        body.add(self.status, row(self.stop, self.play, gap=2))
        search.changed.connect(self._show_search)

    def show_position(self, position: Position) -> None:
        self._position, setup = position, position.setup
        self._phrases.clear()
        titles = {number: labels(game).title for number, game in enumerate(GAMES)}
        self.game.offer(titles, GAMES.index(position.game))
        counts = find_game(position.game).seat_counts
        self.seats.offer({n: tr_n("%n player", "%n players", n) for n in counts}, setup.seats)
        self.seats.setVisible(len(counts) > 1)
        self.drawn.setVisible(position.editor.asks_drawn(setup))
        self.drawn.setChecked(setup.drawn)
        self.fill.setVisible(position.lacks_pieces)
        self.play.setEnabled(position.view is not None)
        if position.error:
            announce(self.words, fault_text(position))

    def offer_sizes(self, area: Area, sizes: Collection[int]) -> None:
        """Offers the sizes for the rack of this area's owner, if there is a choice."""
        self.rack.setVisible(len(sizes) > 1)
        if sizes:
            position = self._position
            name = seat_name(area.after, position.setup.seats)
            held = {n: f"{name} · {tr_n('%n tile', '%n tiles', n)}" for n in sizes}
            self.rack.offer(held, position.editor.hidden(position.view)[area], cycles=False)

    def _show_search(self) -> None:
        search, position, named = self._search, self._position, labels(self._position.game)
        entries = [
            options.Entry(one.moves, self._phrase(one), options.figures_of(one, named))
            for one in search.options
        ]
        self.model.show(entries, options.titles_of(named))
        for widget in (self._headings, self.list, self.status):
            widget.setVisible(bool(entries))
        self._waiting.setVisible(not entries)
        self.words.setText(fault_text(position) if position.error else self._why_none())
        if search.running and not entries:
            self._long.start()
        else:
            self._long.stop()
        played = tr_n(
            "Each move is played on in %n deal.",
            "Each move is played on in %n deals.",
            search.worlds,
        )
        self.status.set_text(tr("The odds are counted exactly.") if search.exact else played)
        self.stop.set_text(tr("Stop", "the search") if search.running else tr("Search on"))
        self.stop.setEnabled(position.view is not None and not search.complete)

    def _why_none(self) -> str:
        if self._search.failed:
            return tr("The search broke down. The position can still be copied or played on.")
        return (
            tr("The Master is looking at the position.")
            if self._search.running
            else tr("The search is stopped.")
        )

    def _ask_for_patience(self) -> None:
        self.words.setText(f"{self._why_none()}\n\n{patience_text()}")

    def _phrase(self, option: RankedOption) -> ChipPhrase:
        if (moves := option.moves) not in self._phrases:
            phrase = presenter(self._position.game).turns.phrase(self._position.view, moves)
            self._phrases[moves] = with_chips(phrase, self._settings)
        return [*[tr("Played:")] * option.played, *self._phrases[moves]]
