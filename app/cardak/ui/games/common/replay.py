"""The base of every game's replay: a table that shows a deal at any of its moves."""

from collections.abc import Collection, Sequence
from typing import Any

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter, QResizeEvent
from PySide6.QtWidgets import QWidget

from cardak.present.people import Person
from cardak.ui.art.brush import LEFT, rounded, write
from cardak.ui.art.paint_cache import PaintedWidget
from cardak.ui.art.pictures import paint_portrait
from cardak.ui.shell.context import AppContext
from cardak.ui.theme import BOLD, CREAM, GOLD, HEAVY, NIGHT, faded, font, px, scale
from cardak.ui.views.guide import Guide, Route
from cardak.ui.views.motion import Motion
from cardak.ui.views.pieces import PieceView
from cardak.ui.views.piles import CAPTION


class Tag(PaintedWidget):
    """The label of a row of pieces. It is lit while its player is to move."""

    def __init__(self, board: QWidget, title: str, portrait: str | None = None) -> None:
        super().__init__(board)
        self._portrait = portrait
        self._fact, self._lit = "", False
        self.setAccessibleName(title)

    def say(self, fact: str, *, lit: bool = False) -> None:
        if (fact, lit) != (self._fact, self._lit):
            self._fact, self._lit = fact, lit
            self.setAccessibleDescription(fact)
            self.redraw()

    def draw(self, painter: QPainter) -> None:
        words = QRectF(px(4), self.height() / 2 - px(22), self.width() - px(6), px(44))
        if self._portrait:
            edge = GOLD if self._lit else faded(CREAM, 0.12)
            rounded(painter, words, px(22), faded(NIGHT, 0.85), edge, px(2) if self._lit else 1)
            face = QRectF(words.left() - px(2), words.top(), px(44), px(44))
            paint_portrait(painter, face, self._portrait, GOLD if self._lit else CREAM)
            words.adjust(px(46), 0, -px(8), 0)
        upper = words.adjusted(0, px(2), 0, -px(21))
        title = upper if self._fact else words
        write(painter, title, self.accessibleName(), font(16, HEAVY), CREAM, LEFT)
        write(painter, upper.translated(0, px(19)), self._fact, font(14, BOLD), CAPTION, LEFT)


class Board(QWidget):
    """A game's replay table. It lists its views in `motion`. `people` are by seat."""

    #: By seat. Each game has its own kind of view.
    hands: Sequence[Any]
    #: Where a twin of an unseen piece may lie in sight of all.
    open_views: Sequence[PieceView] = ()

    def __init__(
        self, screen: QWidget, context: AppContext, people: Sequence[Person], me: int
    ) -> None:
        """`me` is the seat whose decisions are graded."""
        super().__init__(screen)
        self.me = me
        #: The seats in turn order, ending with `me`.
        self.seats = [(me + step) % len(people) for step in range(1, len(people) + 1)]
        self.tags = [Tag(self, person.short_name, person.portrait) for person in people]
        self.guide, self.motion = Guide(self), Motion(self, lambda: context.tempo)
        self._advice: tuple[Any, Sequence[str]] | None = None
        self._pointed: tuple[Collection[str], Collection[str]] = (), ()

    # What each game's board supplies. Deals and views are the game's own.

    def lay_out(self, width: float, height: float) -> None:
        raise NotImplementedError

    def fill(self, deal: Any, before: Any, eyes: int | None) -> None:
        """Shows what the seat `eyes` can see, or all. What is new since `before` is marked."""
        raise NotImplementedError

    def routes(self, view: Any, moves: Sequence[str]) -> Sequence[Route]:
        """Returns the arrows for a turn of the seat `me`, whose hand is face up."""
        raise NotImplementedError

    def draw_cloth(self, painter: QPainter) -> None:
        """Paints what lies beneath the views, when the screen paints the table."""

    # What they all share.

    def show_deal(self, deal: Any, before: Any, eyes: int | None, *, travel: bool) -> None:
        with self.motion.change():
            self.fill(deal, before, eyes)
        if not travel:
            self.motion.land()

    def advise(self, advice: tuple[Any, Sequence[str]] | None) -> None:
        """Draws a turn over the table, given with the view that it starts from."""
        self._advice = advice
        several = advice and len(advice[1]) > 1
        self.guide.show_routes(self.routes(*advice) if advice else (), 1 if several else None)
        # A board may have moved pieces to show the turn.
        self.point_at(*self._pointed)

    def point_at(self, held: Collection[str], elsewhere: Collection[str]) -> None:
        """Rings pieces that are face up, by their notation: some of `me`, and some elsewhere."""
        self._pointed, own = (held, elsewhere), self.hands[self.me]
        views = (view for view in self.motion.views if view not in self.open_views)
        spots = [
            spot
            for view in views
            for spot in view.spots.values()
            if str(spot.piece.what) in (held if view is own else elsewhere)
        ]
        self.setAccessibleDescription(self.guide.ring(spots))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.lay_out(self.width() / scale.unit, self.height() / scale.unit)
        for layer in (self.guide, self.motion):
            layer.setGeometry(self.rect())
            layer.raise_()
        self.motion.land()
        for view in self.motion.views:
            view.rearrange()
        self.advise(self._advice)
