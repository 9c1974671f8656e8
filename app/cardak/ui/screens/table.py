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
from cardak.session.campaign import campaign
from cardak.ui.art.furniture import paint_table
from cardak.ui.art.pictures import paint_picture
from cardak.ui.art.scenery import paint_scenery
from cardak.ui.kit.buttons import Button
from cardak.ui.kit.commands import by_place, command
from cardak.ui.kit.host import Screen
from cardak.ui.kit.keys import is_enter
from cardak.ui.kit.labels import Text
from cardak.ui.kit.sheet import Sheet
from cardak.ui.language import tr
from cardak.ui.people import Person
from cardak.ui.practice import Practice, Retry
from cardak.ui.screens.deal_end import DealEnd
from cardak.ui.screens.games import game_cards
from cardak.ui.screens.narrator import Narrator
from cardak.ui.screens.notebook import notebook_sheet
from cardak.ui.screens.progress import deal_text
from cardak.ui.screens.results import places_sheet
from cardak.ui.screens.ribbon import Ribbon
from cardak.ui.screens.room import put, room_for_table
from cardak.ui.screens.rules.sign import RulesSign, show_rules
from cardak.ui.screens.talk import Talk
from cardak.ui.sitting import Sitting
from cardak.ui.theme import CREAM, scale
from cardak.ui.views import banner
from cardak.ui.views.handling import Handling, hand_keys
from cardak.ui.views.motion import Motion
from cardak.ui.views.plates import Bubble

if TYPE_CHECKING:
    from cardak.ui.flow import Flow
    from cardak.ui.friends.sitting import PartySitting

_RIBBON = 236


class TableScreen(Screen):
    """A game's table builds its views, sets `handling`, and ends its constructor with `begin`."""

    handling: Handling

    def __init__(self, flow: "Flow", sitting: Sitting) -> None:
        evening = campaign().evening(sitting.evening)
        super().__init__(evening.light if evening else "dusk")
        self.flow, self.house, self.sitting = flow, flow.house, sitting
        self.game_name, self.table_rules = sitting.game_name, sitting.rules
        self.people = sitting.people
        count = len(self.people)
        #: The players in turn order, from the person at the bottom of the screen.
        self.around = [(sitting.me + step) % count for step in range(count)]
        self.props = evening.props if evening else ("tea",)
        #: Set by `lay_out`: the table's outline, and the places of its props.
        self.outline = QRectF()
        self.prop_places: Sequence[QRectF] = ()
        self.covered = True
        self._commands: list[QAction] = []
        self.deal_end = DealEnd(self)
        self.motion = Motion(self, lambda: self.house.tempo)
        #: Refusals, and other passing words.
        self.note = Bubble(self)
        self.talk = Talk(self, self.people, enabled=self.house.settings.table_talk)
        self.master_button = self.button("", self.ask_master)
        self.counsel = sitting.counsel_at(self)
        self.prompt = self.counsel.make_prompt()
        self.practice = sitting if isinstance(sitting, Practice) else None
        self.ribbon = Ribbon(self, sitting.leave) if isinstance(sitting, Retry) else None
        self.gathering, self.company = sitting.gathering, None
        if sitting.gathering:
            from cardak.ui.screens.friends.company import Company

            self.company = Company(self, cast("PartySitting", sitting))
        self.sign = RulesSign.of(flow.host, sitting.game_name, sitting.rules)
        if self.sign:
            self.sign.hang(self, self.counsel.banner, self.company.banner if self.company else None)

    @classmethod
    def for_sitting(cls, flow: "Flow", sitting: Sitting) -> Screen:
        """The screen that this sitting calls for now."""
        return cls(flow, sitting)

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
        sitting = self.sitting
        team = next(team for team in sitting.teams if sitting.me in team)
        return places_sheet(self.people, sitting.places, sitting.totals, sitting.me, team=team)

    # What they all share.

    def begin(self) -> None:
        Narrator(self)
        self.sitting.arrangement = self.arrangement
        self.sitting.moved.connect(self._moved)
        self.sitting.dealt.connect(self._dealt)
        self.sitting.revised.connect(self._revised)
        self.sitting.hinted.connect(self._hinted)
        self.sitting.played_out.connect(self._played_out)
        self.sitting.pondered.connect(self.counsel.show)
        if self.ribbon:
            self.command(tr("Back to the review"), ["Ctrl+R"], self.ribbon.click, self.ribbon)
        elif not self.practice:
            self.command(tr("Review the last deal"), ["Ctrl+R"], self.review)
        rules = partial(show_rules, self.flow.host, self.sitting.game_name, self.sitting.rules)
        self.command(tr("House rules"), ["Ctrl+U"], rules, self.sign)
        self.counsel.begin()
        for widget in (self.note, self.prompt, self.motion):
            widget.raise_()
        self.show_position()
        self.counsel.show()
        if self.company:
            self.company.show()
        if self.sitting.deal_over:
            self.deal_end.announce(at_once=True)

    @property
    def by_seat(self) -> list[Person]:
        return [self.people[player] for player in self.sitting.seating]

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
        if self.sitting.awaiting:
            self.note.say(tr("One moment: the host has not answered yet."))
            return False
        try:
            self.sitting.play(str(move))
        except IllegalMoveError as error:
            self.refuse(error)
            return False
        if self.company:
            self.company.sent()
        return True

    def refuse(self, error: IllegalMoveError) -> None:
        self.counsel.explain(error)

    def ask_master(self) -> None:
        self.counsel.ask()

    def open_notebook(self) -> None:
        names = [person.name for person in self.people]
        card, sitting = game_cards()[self.sitting.game_name], self.sitting
        sheet = notebook_sheet(card, names, sitting.written, sitting.totals, teams=sitting.teams)
        self.flow.host.open(sheet)

    def go_on(self) -> None:
        """From the end of a deal to the next deal, or to the end of the game.

        However quick the player is, the showdown comes first.
        """
        if self.deal_end.due:
            self.deal_end.show()
        elif self.practice:
            self.practice.go_on()
        elif self.sitting.over:
            self.show_end_of_game()
        elif self.sitting.deal_over:
            self.sitting.next_deal()

    def show_end_of_game(self) -> None:
        sheet = self.end_of_game()
        self.offer_review(sheet)
        if self.sitting.gathering:
            self.sitting.gathering.end_game(sheet, self.sitting.places)
        else:
            self.flow.game_over(self.sitting, sheet)

    def review(self, then: "Callable[[TableScreen], object] | None" = None) -> None:
        """Opens the review of the last finished deal. `then` follows the return to the table."""
        flow, game, reopen = self.flow, self.sitting.finished_deals, self.flow.host.way_back()
        if not game.match.rounds:
            self.note.say(tr("A deal can be reviewed once it is over."))
            return

        def back() -> None:
            reopen()
            if then and isinstance(table := flow.host.current, TableScreen):
                then(table)

        flow.show_review(game, own=self.sitting.is_own, back=back, last=True)

    def offer_review(self, sheet: Sheet) -> None:
        """Gives the sheet that ends a game its way to the review, and back to that sheet."""
        if self.company:
            self.company.offer_chat(sheet)
        review = partial(self.review, lambda table: table.deal_end.skip())
        sheet.add_button(tr("Review"), review, key="Ctrl+R")

    def go_on_text(self) -> str:
        if self.practice:
            return self.practice.go_on_text()
        return tr("Final places") if self.sitting.over else tr("Next deal")

    def deal_text(self) -> str:
        return deal_text(self.sitting.deal_number, self.sitting.deals_planned)

    def set_covered(self, covered: bool) -> None:
        self.covered = covered
        if covered:
            self.handling.cancel()
        for action in self._commands:
            action.setEnabled(not covered)
        self.sitting.set_paused(covered)

    def leave(self) -> None:
        self.deal_end.call_off()
        self.counsel.leave()
        self.set_covered(True)
        self.sitting.save()
        self.sitting.arrangement = None
        self.sitting.moved.disconnect(self._moved)
        self.sitting.dealt.disconnect(self._dealt)
        self.sitting.revised.disconnect(self._revised)
        self.sitting.hinted.disconnect(self._hinted)
        self.sitting.played_out.disconnect(self._played_out)
        self.sitting.pondered.disconnect(self.counsel.show)

    def draw(self, painter: QPainter) -> None:
        paint_scenery(painter, QSizeF(self.size()), self.light, at_table=True)
        paint_table(painter, self.outline, self.house.settings.cloth)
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
        self.counsel.lay_out(left, right)
        if self.company:
            self.company.banner.setGeometry(self.counsel.banner.geometry())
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
        if self.sitting.deal_over and is_enter(event):
            if not event.isAutoRepeat():
                self.go_on()
        elif not (self.handling.key(event) or by_place(event, self._commands)):
            event.ignore()

    def focusNextPrevChild(self, next: bool) -> bool:
        return self.handling.aim_next(1 if next else -1) or super().focusNextPrevChild(next)

    def _moved(self, player: int) -> None:
        if player == self.sitting.me or self.sitting.to_move == (self.sitting.me,):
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
        self.counsel.show()
        if self.company:
            self.company.answered()
        if self.sitting.deal_over and not (self.company and self.deal_end.shown):
            self.deal_end.announce()

    def _played_out(self) -> None:
        self.note.clear()
        self.show_position()
        self.go_on()

    def _hinted(self) -> None:
        self.show_hint()
        self.counsel.show()
