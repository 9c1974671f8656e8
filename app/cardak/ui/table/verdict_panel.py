"""The Master's verdict on a held decision: his words above the table, and buttons beside them."""

from collections.abc import Callable, Sequence
from typing import Any

from PySide6.QtCore import QTimer

from cardak.bots.grades import Judgement
from cardak.engine.cards import Card
from cardak.present.differences import Facts, gained_outs, pointed_at
from cardak.present.grades import grade_name, mistake_name
from cardak.present.language import tr
from cardak.present.people import MASTER
from cardak.present.phrases import Phrase
from cardak.session.client.followed_hint import FollowedHint
from cardak.session.review.findings import Grade
from cardak.ui.table.chips import with_chips
from cardak.ui.table.geometry import put
from cardak.ui.table.graded import GradedGame
from cardak.ui.table.hint_panel import HintPanel
from cardak.ui.table.screen import TableScreen
from cardak.ui.theme import scale
from cardak.ui.views.banner import TALL, BannerLine
from cardak.ui.views.guide import Route
from cardak.ui.widgets.buttons import Button

_BUTTON_HEIGHT = 52
#: A grade that comes this soon is not announced, so that the banner does not flicker.
_BRIEF_MS = 400


class VerdictPanel(HintPanel):
    """A hint panel that also speaks for a `GradedGame`. A subclass adds the buttons."""

    def __init__(self, table: TableScreen, game: GradedGame) -> None:
        super().__init__(table, game.controller, table.context, table.note, table.obvious_advice)
        self._table, self._graded = table, game
        self._buttons: list[Button] = []
        self._commands: list[tuple[Button, str]] = []
        self._edges = 0.0, 0.0
        #: Those of the reason that he is giving.
        self._facts: Facts = {}
        self._brief = QTimer(table, singleShot=True, interval=_BRIEF_MS)
        self._brief.timeout.connect(self._say_grading)

    def begin(self) -> None:
        super().begin()
        for button, key in self._commands:
            button.raise_()
            self._table.menu.add(button.text(), [key], button.click, button)
        self._graded.spoke.connect(self._follow)

    def leave(self) -> None:
        super().leave()
        self._brief.stop()
        self._graded.spoke.disconnect(self._follow)

    def lay_out(self, left: float, right: float) -> None:
        self._edges = left, right
        for button in reversed(self._buttons):
            width = button.sizeHint().width() / scale.unit - 16
            put(button, right + 8 - width, 1 + (TALL - _BUTTON_HEIGHT) / 2, width, _BUTTON_HEIGHT)
            right -= width
        super().lay_out(left, right)

    def show(self) -> None:
        self._facts = {}
        self._show_button()
        if self._graded.grading:
            self._wait()
            self._brief.start()
        else:
            self._brief.stop()
            self._long.stop()
            self._speak()
        self._point()

    def show_routes(self, routes: Sequence[Route]) -> None:
        super().show_routes(routes)
        self._point()

    def _point(self) -> None:
        """Rings the pieces of his reason. A tile in sight is only the twin of one elsewhere."""
        (held, elsewhere), table = pointed_at(self._facts), self._table
        spots = [
            spot
            for view in (table.motion.views if self._facts else ())
            for spot in view.spots.values()
            if (view is table.handling.hand and str(spot.piece.what) in held)
            or (isinstance(spot.piece.what, Card) and str(spot.piece.what) in elsewhere)
        ]
        table.setAccessibleDescription(self.guide.ring(spots))

    def _drawn_turn(self) -> FollowedHint | None:
        return super()._drawn_turn() or self._graded.guide()

    def _wait(self) -> None:
        """Offers the buttons that there are while he grades."""
        self._offer()

    def _speak(self) -> None:
        """Fills the banner and offers buttons, at any time when he is not grading."""
        raise NotImplementedError

    def _add_button(
        self, text: str, key: str, action: Callable[[], object], *, primary: bool = False
    ) -> Button:
        button = Button(text, action, primary=primary, size=17)
        button.presses_twice = False
        button.setParent(self._table)
        self._commands.append((button, key))
        return button

    def _offer(self, *buttons: Button) -> None:
        """Shows these buttons, and no others."""
        self._buttons = list(buttons)
        for button, _ in self._commands:
            if button.hasFocus() and button not in buttons:
                self._table.take_focus()
            button.setVisible(button in buttons)
            button.setEnabled(button in buttons)
        self.lay_out(*self._edges)

    def _focus(self, button: Button) -> None:
        if not self._table.navigator.stack.sheets:
            button.setFocus()

    def _line(self, label: str, moves: Sequence[str], more: Phrase = ()) -> BannerLine:
        phrase = [*self._game.turns.phrase(self._controller.view, moves), *more]
        return BannerLine(label, with_chips(phrase, self._context.settings))

    def _say_mistake(self, played: Sequence[str], found: Judgement) -> None:
        why = f"{mistake_name(found.slip)}." if found.slip else ""
        if found.reason:
            why = self._game.turns.reason(self._controller.view, found.reason, found.facts)
        self._facts = found.facts
        view: Any = self._controller.view
        outs = gained_outs(found.reason, found.facts, view.unseen())
        lines = [self._line(tr("Played:"), played), self._line(tr("Better:"), found.best, outs)]
        self.banner.say(f"{grade_name(list(Grade)[found.severity])}. {why}", MASTER, lines)

    def _say_grading(self) -> None:
        self._say_thinking()
        self._long.start()

    def _follow(self) -> None:
        self._table.note.clear()
        self._table.show_verdict()
        self.show()
