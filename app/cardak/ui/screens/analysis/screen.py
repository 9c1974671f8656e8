"""The analysis board's screen, the same for every game."""

import random
import secrets
from dataclasses import replace
from functools import partial

from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QAction, QGuiApplication, QKeyEvent, QPainter
from PySide6.QtWidgets import QWidget

from cardak.engine.setups import Area, Setup, Transfer
from cardak.present.house_rules import in_force, summary, with_changes
from cardak.present.language import tr
from cardak.present.options import OptionValues
from cardak.present.people import MASTER
from cardak.present.setup_drops import SetupRows, gathered
from cardak.present.setups import solution_text, solution_title, text_refusal
from cardak.session.position import Position
from cardak.session.position_text import TextError, TextFlaw, read_position
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.screens.analysis.gestures import SetupGestures
from cardak.ui.screens.analysis.panel import GAMES, AnalysisPanel
from cardak.ui.screens.analysis.play_on import play_on
from cardak.ui.screens.analysis.search import Search
from cardak.ui.screens.analysis.state import BoardState
from cardak.ui.screens.analysis.table import SetupView
from cardak.ui.shell.navigator import Action, Navigator
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.table.handled_screen import HandledScreen
from cardak.ui.theme import MUTED, box
from cardak.ui.views import banner
from cardak.ui.views.guide import Guide
from cardak.ui.views.handling import Handling
from cardak.ui.views.motion import Motion
from cardak.ui.widgets.accessibility import announce
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import command
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import row
from cardak.ui.widgets.sheet import Sheet

_SIDE, _BAR = 440, 52
#: The flaws for which `cardak solve`'s own message, in English, says more.
_WITH_DETAIL = TextFlaw.FIELD, TextFlaw.RULES, TextFlaw.MISFIT


class AnalysisScreen(HandledScreen):
    def __init__(self, navigator: Navigator, state: BoardState) -> None:
        super().__init__()
        self.navigator, self.state, self.context = navigator, state, navigator.context
        self.search = Search(self, self.context.analysis_process)
        self.banner = banner.Banner(self)
        self.table = SetupView(self, self.context.settings, self._rows())
        self.table.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.bar = QWidget(self)
        self.side = side = AnalysisPanel(self, self.context.settings, self.search, self.position)
        self.guide, self.motion = Guide(self), Motion(self, lambda: self.context.tempo)
        self.motion.views = [self.table]
        gestures = SetupGestures(self.table, self.edit, self.choose)
        self.handling = Handling(self.motion, gestures, self.table)
        self._outline, self._solving = QRectF(), False
        #: The position with each size of rack that the chosen area's owner can have.
        self._resized: dict[int, Position] = {}
        self._commands = self._make_commands()
        side.back.clicked.connect(lambda: state.back())
        side.game.chosen.connect(lambda number: self.change(state.last_of(GAMES[number])))
        side.seats.chosen.connect(self._seat)
        side.rack.chosen.connect(lambda size: self.change(self._resized[size]))
        side.drawn.clicked.connect(lambda on: self.edit(replace(self.position.setup, drawn=on)))
        side.list.pointed.connect(partial(self._point, solving=False))
        self.handling.changed.connect(self._follow_handling)
        self.search.changed.connect(self._point)
        self.search.solved.connect(self._show_solution)
        self._show_position()

    @property
    def position(self) -> Position:
        return self.state.position

    # What the player does.

    def change(self, position: Position) -> None:
        self.state.change(position)
        self._show_position()

    def edit(self, setup: Setup) -> None:
        self.change(self.position.edited(setup))

    def choose(self, area: Area) -> None:
        self.state.chosen = area
        self.table.show_rows(SetupRows(self.table.rows.position, area))
        self._offer_sizes()

    def resize_rack(self, by: int) -> None:
        """Resizes the rack of the melds under the cursor, or else of the marked ones."""
        area = self.table.rows.area_of(self.table.cursor_cell[0])
        if self.table.shows_cursor and area and self.position.resized(area):
            self.choose(area)
        if len(self._resized) > 1 and self.side.rack.value + by in self._resized:
            self.side.rack.step(by)
        else:
            self.banner.say(tr("The melds on the table allow no other size of rack here."), MASTER)

    def step(self, by: int) -> None:
        self.state.step(by)
        self._show_position()

    def fill(self) -> None:
        self.change(self.position.filled(random.Random(secrets.randbits(64))))

    def clear(self) -> None:
        setup = replace(self.position.setup, pieces={}, drawn=True)
        self.change(Position(self.position.game, setup).edited(setup))

    def copy(self) -> None:
        if self.position.view:
            QGuiApplication.clipboard().setText(self.position.text)
            self.banner.say(tr("The position is copied as text."), MASTER)

    def paste(self) -> None:
        text = QGuiApplication.clipboard().text()
        try:
            position = read_position(text)
        except TextError as error:
            sheet = Sheet(tr("This text is no position"), text_refusal(error), width=820)
            if error.flaw in _WITH_DETAIL:
                sheet.add(Text(str(error), 15, colour=MUTED, wrap=True))
            sheet.add_button(tr("Close"), primary=True)
            self.navigator.stack.open(sheet)
        else:
            self.change(position)

    def toggle_search(self) -> None:
        self.state.stopped = self.search.running
        self.search.follow(self.position, running=not self.state.stopped)

    def go_to_list(self) -> None:
        """Puts down what is picked up, since no move is drawn while a piece is held."""
        self.handling.cancel()
        self.side.list.setFocus()

    def play_on(self) -> None:
        if self.position.view:
            play_on(self.navigator, self.position)

    def take_off(self) -> None:
        """Takes the pieces that are picked up off the table, or the one under the cursor."""
        table, handling = self.table, self.handling
        under = table.cursor_cell in table.cells and table.place(table.cursor_cell).center()
        if grip := handling.grip or (under and handling.grip_at(under)):
            self.edit(table.rows.dropped(grip, table.rows.place_of(None)))

    def edit_rules(self) -> None:
        from cardak.ui.forms.rules.editor import RulesSheet

        game, setup = self.position.game, self.position.setup
        done = partial(self._set_table, setup.seats)
        self.navigator.stack.open(
            RulesSheet(self.navigator, game, setup.options, setup.seats, done)
        )

    # The screen.

    def commands(self) -> list[QAction]:
        return self._commands

    def take_focus(self) -> None:
        self.table.setFocus()

    def leave(self) -> None:
        self.search.close()
        self.context.board_position = self.position

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape and not self.handling.grip:
            self.state.back()
        else:
            super().keyPressEvent(event)

    def lay_out(self, width: float, height: float) -> None:
        left, right, foot = room_for_table(width, height)
        left, right, top = left - 10, right + 10, banner.TALL + 6
        across, down = right - _SIDE - 8 - left, foot - _BAR - 12 - top
        self._outline = box(left, top, across, down)
        put(self.banner, left, 2, across, banner.TALL)
        put(self.table, left + 22, top + 22, across - 44, down - 44)
        put(self.bar, left, foot - _BAR - 4, across, _BAR)
        put(self.side, right - _SIDE, 8, _SIDE, foot - 14)
        for layer in (self.guide, self.motion):
            layer.setGeometry(self.rect())
        self.motion.land()
        self.table.rearrange()
        self._point()

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        paint_table(painter, self._outline, self.context.settings.cloth)

    def _make_commands(self) -> list[QAction]:
        side, small = self.side, partial(Button, size=17, height=_BAR - 4)
        self.solve, self.rules = small(""), small(tr("House rules"))
        self.undo, self.copier = small(tr("Undo", "an edit")), small(tr("Copy", "a position"))
        paste, clear = small(tr("Paste", "a position")), small(tr("Clear", "the board"))
        self.bar.setLayout(row(self.solve, self.rules, self.undo, clear, self.copier, paste, gap=2))
        solve = partial(self._point, solving=True)
        listed: list[tuple[str, list[str], Action, Button | None]] = [
            (tr("Stop or continue the search"), ["S"], self.toggle_search, side.stop),
            (tr("Play on from here"), ["P"], self.play_on, side.play),
            (tr("Show the solved hand"), ["B"], solve, self.solve),
            (tr("Go to the list of moves"), ["M"], self.go_to_list, None),
            (tr("Fill in at random"), ["F"], self.fill, side.fill),
            (tr("Take the piece off"), ["Del", "Backspace"], self.take_off, None),
            (tr("Fewer tiles on the rack"), ["-"], partial(self.resize_rack, -1), None),
            (tr("More tiles on the rack"), ["+", "="], partial(self.resize_rack, 1), None),
            (tr("Undo", "an edit"), ["Ctrl+Z"], partial(self.step, -1), self.undo),
            (tr("Redo", "an edit"), ["Ctrl+Shift+Z", "Ctrl+Y"], partial(self.step, 1), None),
            (tr("Clear the board"), ["Ctrl+N"], self.clear, clear),
            (tr("Copy the position"), ["Ctrl+C"], self.copy, self.copier),
            (tr("Paste a position"), ["Ctrl+V"], self.paste, paste),
            (tr("Change the rules…"), ["R"], self.edit_rules, self.rules),
            (tr("Next game", "of the four"), ["G"], partial(side.game.step, 1), side.game.on),
        ]
        actions = [command(self, text, keys, run, button) for text, keys, run, button in listed]
        for action, (*_, button) in zip(actions, listed, strict=True):
            if button and button is not side.game.on:
                button.clicked.connect(action.trigger)
        return actions

    def _seat(self, seats: int) -> None:
        self._set_table(seats, self.position.setup.options)

    def _set_table(self, seats: int, options: OptionValues) -> None:
        """Leaves out the rules that have no effect at a table of this size."""
        game = self.position.game
        playing = with_changes(game, options, in_force(game, options, seats))
        self.edit(replace(self.position.setup, seats=seats, options=playing))

    def _rows(self) -> SetupRows:
        return SetupRows(self.position, self.state.chosen)

    def _show_position(self) -> None:
        position = self.position
        self.handling.cancel()
        other_game, self.game_name = self.game_name != position.game, position.game
        areas = self.table.rows.areas
        with self.motion.change():
            self.table.show_rows(rows := self._rows())
        if rows.areas != areas:
            # The cursor's row is now another place, so it goes back to the set.
            self.table.set_cursor_cell((len(rows.areas), 0))
        if other_game:
            self.motion.land()
        self.side.show_position(position)
        self._offer_sizes()
        self.solve.set_text(solution_title(position.editor.SOLVES))
        self.rules.setAccessibleDescription(summary(position.game, position.setup.options))
        changed = len(in_force(position.game, position.setup.options))
        self.rules.set_text(tr("House rules") + f" ({changed})" * bool(changed))
        self.undo.setEnabled(self.state.can_step(-1))
        self.copier.setEnabled(position.view is not None)
        self._solving = False
        self.search.follow(position, running=not self.state.stopped)

    def _offer_sizes(self) -> None:
        self._resized = self.position.resized(self.state.chosen)
        self.side.offer_sizes(self.state.chosen, self._resized)

    def _show_solution(self) -> None:
        solution = self.search.solution
        self.solve.setEnabled(solution is not None)
        invitation = tr("Set up what the player to move can see, and I will rank the moves.")
        pointer = tr("Point at a move in the list to see it on the table.")
        idle = pointer if self.position.view else invitation
        self.banner.say(solution_text(solution) if solution else idle, MASTER)

    def _follow_handling(self) -> None:
        if aim := self.handling.state.aim:
            announce(self.table, aim)
        self._point()

    def _point(self, *, solving: bool | None = None) -> None:
        """Draws the solved hand, or the move that is pointed at, unless a piece is held."""
        self._solving = self._solving if solving is None else solving
        position, search, transfers = self.position, self.search, []
        if search.position is not position:
            return
        if self._solving and search.solution:
            transfers = list(search.solution.transfers)
        elif pointed := search.options[self.side.list.shown_row :]:
            moves = pointed[0].moves
            transfers = position.editor.transfers(position.view, moves)
        routes = []
        if not self.handling.grip:
            self._gather(transfers)
            routes = self.table.routes(transfers)
        in_turn = len(routes) > 1 and not any(route.ghost for route in routes)
        self.guide.show_routes(routes, 1 if in_turn else None)

    def _gather(self, transfers: list[Transfer]) -> None:
        """Stands the melds of a turn together. The position itself does not change."""
        setup = gathered(self.position.setup, transfers)
        if setup != self.table.rows.position.setup:
            with self.motion.change():
                self.table.show_rows(
                    SetupRows(replace(self.position, setup=setup), self.state.chosen)
                )
