"""What the tables of all games share: the furniture, the hands, the talk and the ends of games."""

from collections.abc import Callable, Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtCore import QEvent, QRectF, QSizeF
from PySide6.QtGui import (
    QAction,
    QColor,
    QFont,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QResizeEvent,
)
from PySide6.QtWidgets import QWidget

from cardak.engine.errors import IllegalMoveError
from cardak.present.language import tr
from cardak.session.campaign import campaign
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.pictures import paint_picture
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.games.registry import game_cards
from cardak.ui.screens.review.ribbon import Ribbon
from cardak.ui.screens.rules.sign import RulesSign, show_rules
from cardak.ui.shell.people import Person
from cardak.ui.shell.stack import Screen
from cardak.ui.table.controller import TableController
from cardak.ui.table.deal_end import DealEnd
from cardak.ui.table.geometry import put, room_for_table
from cardak.ui.table.narrator import Narrator
from cardak.ui.table.notebook import notebook_sheet
from cardak.ui.table.practice import Practice, Retry
from cardak.ui.table.progress import deal_text
from cardak.ui.table.results import places_sheet
from cardak.ui.table.talk import Talk
from cardak.ui.theme import CREAM, scale
from cardak.ui.views import banner
from cardak.ui.views.handling import Handling, hand_keys
from cardak.ui.views.motion import Motion
from cardak.ui.views.plates import Bubble
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.commands import by_place, command
from cardak.ui.widgets.keys import is_enter
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.navigator import Navigator
    from cardak.ui.screens.friends.seat_controller import SeatController

_RIBBON = 236


class TableScreen(Screen):
    """A game's table builds its views, sets `handling`, and ends its constructor with `begin`."""

    handling: Handling

    def __init__(self, navigator: "Navigator", controller: TableController) -> None:
        evening = campaign().evening(controller.evening)
        super().__init__(evening.light if evening else "dusk")
        self.navigator, self.context, self.controller = navigator, navigator.context, controller
        self.game_name, self.table_rules = controller.game_name, controller.rules
        self.people = controller.people
        count = len(self.people)
        #: The players in turn order, from the person at the bottom of the screen.
        self.around = [(controller.me + step) % count for step in range(count)]
        self.props = evening.props if evening else ("tea",)
        #: Set by `lay_out`: the table's outline, and the places of its props.
        self.outline = QRectF()
        self.prop_places: Sequence[QRectF] = ()
        self.covered = True
        self._commands: list[QAction] = []
        self.deal_end = DealEnd(self)
        self.motion = Motion(self, lambda: self.context.tempo)
        #: Refusals, and other passing words.
        self.note = Bubble(self)
        self.talk = Talk(self, self.people, enabled=self.context.settings.table_talk)
        self.master_button = self.button("", self.ask_master)
        self.hint_panel = controller.hint_panel_at(self)
        self.prompt = self.hint_panel.make_prompt()
        self.practice = controller if isinstance(controller, Practice) else None
        self.ribbon = Ribbon(self, controller.leave) if isinstance(controller, Retry) else None
        self.multiplayer, self.company = controller.multiplayer, None
        if controller.multiplayer:
            from cardak.ui.screens.friends.company import Company

            self.company = Company(self, cast("SeatController", controller))
        self.sign = RulesSign.of(navigator.stack, controller.game_name, controller.rules)
        if self.sign:
            self.sign.hang(
                self, self.hint_panel.banner, self.company.banner if self.company else None
            )

    @classmethod
    def for_controller(cls, navigator: "Navigator", controller: TableController) -> Screen:
        """The screen that this sitting calls for now."""
        return cls(navigator, controller)

    # What each game's table supplies.

    def show_position(self) -> None:
        """Brings every model, plate and button up to date with the sitting."""
        raise NotImplementedError

    def show_move(self, player: int) -> None:
        """As `show_position`, after a move: the pieces travel, with their sounds and talk."""
        raise NotImplementedError

    def show_new_deal(self) -> None:
        raise NotImplementedError

    def show_revised(self) -> None:
        """As `show_position`, when the view has changed in any way within the same deal."""
        raise NotImplementedError

    def show_reach(self) -> bool:
        """Starts a drawn piece on its way, face down, before the host has said which it is."""
        return False

    def show_hint(self) -> None:
        """Shows on the table the hint that has just been given."""
        self.show_position()

    def arrangement(self) -> dict[str, Any]:
        """The player's own arrangement, as JSON data."""
        raise NotImplementedError

    def refusal_text(self, error: IllegalMoveError) -> str:
        raise NotImplementedError

    def hint_text(self) -> str:
        raise NotImplementedError

    def time_out_text(self) -> str:
        """The notice that stays from a time-out until the player's next move."""
        return tr("Time ran out, so your last turn was played for you.")

    def obvious_advice(self) -> str | None:
        """What the Master says for free, where there is only one thing to do."""
        return None

    def showdown(self) -> Sheet:
        """The sheet that ends a deal, without its buttons."""
        raise NotImplementedError

    def end_of_game(self) -> Sheet:
        """The sheet that ends a game, without its buttons."""
        controller = self.controller
        team = next(team for team in controller.teams if controller.me in team)
        return places_sheet(
            self.people, controller.places, controller.totals, controller.me, team=team
        )

    # What they all share.

    def begin(self) -> None:
        Narrator(self)
        self.controller.arrangement = self.arrangement
        self.controller.moved.connect(self._moved)
        self.controller.dealt.connect(self._dealt)
        self.controller.revised.connect(self._revised)
        self.controller.hinted.connect(self._hinted)
        self.controller.played_out.connect(self._played_out)
        self.controller.pondered.connect(self.hint_panel.show)
        if self.ribbon:
            self.command(tr("Back to the review"), ["Ctrl+R"], self.ribbon.click, self.ribbon)
        elif not self.practice:
            self.command(tr("Review the last deal"), ["Ctrl+R"], self.review)
        rules = partial(
            show_rules, self.navigator.stack, self.controller.game_name, self.controller.rules
        )
        self.command(tr("House rules"), ["Ctrl+U"], rules, self.sign)
        self.hint_panel.begin()
        for widget in (self.note, self.prompt, self.motion):
            widget.raise_()
        self.show_position()
        self.hint_panel.show()
        if self.company:
            self.company.show()
        if self.controller.deal_over:
            self.deal_end.announce(at_once=True)

    @property
    def by_seat(self) -> list[Person]:
        return [self.people[player] for player in self.controller.seating]

    def label(self, size: float, weight: QFont.Weight, colour: QColor = CREAM) -> Text:
        label = Text("", size, weight, colour)
        label.setParent(self)
        return label

    def button(self, text: str, action: Callable[[], object], **look: Any) -> Button:
        button = Button(text, action, **look)
        button.setParent(self)
        return button

    def command(
        self,
        text: str,
        keys: Sequence[str],
        run: Callable[[], object],
        button: QWidget | None = None,
    ) -> None:
        """An entry of the Table menu, with its keys. Its button's tooltip names the first."""

        def act() -> None:
            if self.handling.dragging:
                self.handling.cancel()
            run()

        self._commands.append(command(self, text, keys, act, button))

    def usual_commands(self, notebook: QWidget) -> None:
        """Those that every table has, on the same keys."""
        self.command(tr("Ask the Master"), ["H"], self.ask_master, self.master_button)
        self.command(tr("Notebook"), ["N"], self.open_notebook, notebook)

    def commands(self) -> list[QAction]:
        return self._commands

    def own_keys(self) -> list[tuple[str, str]]:
        return hand_keys()

    def play(self, move: object) -> bool:
        """Makes the player's move, or says in one sentence why it cannot be made."""
        if self.controller.awaiting:
            self.note.say(tr("One moment: the host has not answered yet."))
            return False
        try:
            self.controller.play(str(move))
        except IllegalMoveError as error:
            self.refuse(error)
            return False
        if self.company:
            self.company.sent()
        return True

    def refuse(self, error: IllegalMoveError) -> None:
        self.hint_panel.explain(error)

    def ask_master(self) -> None:
        self.hint_panel.ask()

    def open_notebook(self) -> None:
        names = [person.name for person in self.people]
        card, controller = game_cards()[self.controller.game_name], self.controller
        sheet = notebook_sheet(
            card, names, controller.written, controller.totals, teams=controller.teams
        )
        self.navigator.stack.open(sheet)

    def go_on(self) -> None:
        """From the end of a deal to the next deal, or to the end of the game.

        However quick the player is, the showdown comes first.
        """
        if self.deal_end.due:
            self.deal_end.show()
        elif self.practice:
            self.practice.go_on()
        elif self.controller.over:
            self.show_end_of_game()
        elif self.controller.deal_over:
            self.controller.next_deal()

    def show_end_of_game(self) -> None:
        sheet = self.end_of_game()
        self.offer_review(sheet)
        if self.controller.multiplayer:
            self.controller.multiplayer.end_game(sheet, self.controller.places)
        else:
            self.navigator.game_over(self.controller, sheet)

    def review(self, then: "Callable[[TableScreen], object] | None" = None) -> None:
        """Opens the review of the last finished deal. `then` follows the return to the table."""
        navigator, game, reopen = (
            self.navigator,
            self.controller.finished_deals,
            self.navigator.stack.way_back(),
        )
        if not game.match.rounds:
            self.note.say(tr("A deal can be reviewed once it is over."))
            return

        def back() -> None:
            reopen()
            if then and isinstance(table := navigator.stack.current, TableScreen):
                then(table)

        navigator.show_review(game, own=self.controller.is_own, back=back, last=True)

    def offer_review(self, sheet: Sheet) -> None:
        """Gives the sheet that ends a game its way to the review, and back to that sheet."""
        if self.company:
            self.company.offer_chat(sheet)
        review = partial(self.review, lambda table: table.deal_end.skip())
        sheet.add_button(tr("Review"), review, key="Ctrl+R")

    def go_on_text(self) -> str:
        if self.practice:
            return self.practice.go_on_text()
        return tr("Final places") if self.controller.over else tr("Next deal")

    def deal_text(self) -> str:
        return deal_text(self.controller.deal_number, self.controller.deals_planned)

    def set_covered(self, covered: bool) -> None:
        self.covered = covered
        if covered:
            self.handling.cancel()
        for action in self._commands:
            action.setEnabled(not covered)
        self.controller.set_paused(covered)

    def leave(self) -> None:
        self.deal_end.call_off()
        self.hint_panel.leave()
        self.set_covered(True)
        self.controller.save()
        self.controller.arrangement = None
        self.controller.moved.disconnect(self._moved)
        self.controller.dealt.disconnect(self._dealt)
        self.controller.revised.disconnect(self._revised)
        self.controller.hinted.disconnect(self._hinted)
        self.controller.played_out.disconnect(self._played_out)
        self.controller.pondered.disconnect(self.hint_panel.show)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        paint_table(painter, self.outline, self.context.settings.cloth)
        for prop, place in zip(self.props, self.prop_places, strict=False):
            paint_picture(painter, place, f"props/{prop}")

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.handling.cancel()
        super().resizeEvent(event)
        self.motion.setGeometry(self.rect())
        left, right, _ = room_for_table(self.width() / scale.unit, 0)
        if self.ribbon:
            put(self.ribbon, left - 10, 1, _RIBBON, banner.TALL)
            left += _RIBBON
        if self.company:
            left, right = self.company.lay_out(left, right)
        if self.sign:
            left = self.sign.lay_out(left, right)
        self.hint_panel.lay_out(left, right)
        if self.company:
            self.company.banner.setGeometry(self.hint_panel.banner.geometry())
        self.motion.land()
        for view in self.motion.views:
            view.rearrange()
        self.show_position()

    def changeEvent(self, event: QEvent) -> None:
        if event.type() == QEvent.Type.ActivationChange and not self.isActiveWindow():
            self.handling.cancel()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.handling.press(event)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        self.handling.move(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        self.handling.release(event)

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.handling.double_click(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self.controller.deal_over and is_enter(event):
            if not event.isAutoRepeat():
                self.go_on()
        elif not (self.handling.key(event) or by_place(event, self._commands)):
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        return self.handling.aim_next(1 if next else -1) or super().focusNextPrevChild(next)

    def _moved(self, player: int) -> None:
        if player == self.controller.me or self.controller.to_move == (self.controller.me,):
            self.note.clear()
        self.show_move(player)
        self._after_change()

    def _revised(self) -> None:
        self.show_revised()
        self._after_change()

    def _dealt(self) -> None:
        self.note.clear()
        if self.company:
            # The others have gone on while this player still looked at the last showdown.
            self.handling.cancel()
            self.deal_end.withdraw()
        self.show_new_deal()
        self._after_change()

    def _after_change(self) -> None:
        self.hint_panel.show()
        if self.company:
            self.company.answered()
        if self.controller.deal_over and not (self.company and self.deal_end.shown):
            self.deal_end.announce()

    def _played_out(self) -> None:
        self.note.clear()
        self.show_position()
        self.go_on()

    def _hinted(self) -> None:
        self.show_hint()
        self.hint_panel.show()
