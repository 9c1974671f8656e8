"""The sheets of the Gin table: the warning about gin, the choice of melds, and the scores."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtGui import QResizeEvent

from cardak.engine.cards import Card
from cardak.engine.gin.defence import Shown
from cardak.engine.gin.moves import Discard, Knock
from cardak.engine.gin.view import GinView
from cardak.present.gin import questions
from cardak.present.gin.display import at_showdown, laid_out
from cardak.present.gin.moments import Stage
from cardak.present.gin.words import announcement, deadwood_text, entry_text
from cardak.present.language import tr
from cardak.present.people import Person
from cardak.session.match import Match
from cardak.ui.art.brush import CENTRE
from cardak.ui.table.cards import Cards
from cardak.ui.table.results import ScoreLine, places_sheet, score_line
from cardak.ui.theme import GOLD, HEAVY, MUTED
from cardak.ui.views.fan import FanView
from cardak.ui.views.motion import Motion
from cardak.ui.widgets.buttons import Button
from cardak.ui.widgets.labels import Text
from cardak.ui.widgets.layout import STRETCH, row
from cardak.ui.widgets.numbers import number
from cardak.ui.widgets.sheet import Sheet

#: The widths of the sheet of sums and of a card on it, by the number of seats.
_SUMS_WIDTHS = {2: (1340, 74), 3: (1200, 66), 4: (1060, 46)}


class MeldsSheet(Sheet):
    """Lets the player choose among the ways to knock with this discard, the default first."""

    def __init__(
        self, view: GinView, card: Card, cards: Cards, tempo: float, play: Callable[[Knock], object]
    ) -> None:
        super().__init__(*questions.melds_texts(card), width=1080)
        self._ways, self._at = view.arrangements(card), 0
        self._cards, self._limit = cards, view.table.limit
        self.fan, self.motion = FanView(self, 84), Motion(self, lambda: tempo)
        self.motion.views = [self.fan]
        self._deadwood = Text("", 23, HEAVY, GOLD, align=CENTRE)
        self._count = Text("", 18, colour=MUTED, align=CENTRE, width=200)
        back = Button(tr("Previous"), partial(self._turn, -1), width=170)
        onward = Button(tr("Next"), partial(self._turn, 1), width=170)
        self.add(self.fan, self._deadwood, row(STRETCH, back, self._count, onward, STRETCH))
        self.add_button(tr("Cancel"))
        self.add_button(
            tr("Knock"), lambda: play(Knock(card, self._ways[self._at].melds)), primary=True
        )
        self._show()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self.motion.setGeometry(self.rect())
        self.motion.land()

    def _turn(self, step: int) -> None:
        self._at = (self._at + step) % len(self._ways)
        # A view is not told when the panel around it moves.
        self.fan.rearrange()
        with self.motion.change():
            self._show()

    def _show(self) -> None:
        way = self._ways[self._at]
        self.fan.show_row(self._cards.fan(laid_out(Shown(*way))))
        self._deadwood.setText(deadwood_text(way.deadwood, self._limit))
        self._count.setText(
            tr("Way {number} of {count}", number=self._at + 1, count=len(self._ways))
        )


def gin_sheet(
    view: GinView,
    gin: Knock,
    meant: Discard | Knock,
    cards: Cards,
    play: Callable[[Discard | Knock], object],
) -> Sheet:
    """Asks before a move that passes up gin."""
    sheet = Sheet(*questions.gin_texts(gin), width=900)
    fan = FanView(sheet, 68)
    fan.show_row(cards.fan(laid_out(Shown(*view.best(gin.card)))))
    sheet.add(fan)
    anyway, go_gin = questions.gin_answers(meant)
    sheet.add_button(anyway, partial(play, meant))
    sheet.add_button(tr("Cancel"))
    sheet.add_button(go_gin, partial(play, gin), primary=True)
    return sheet


def sums_sheet(view: GinView, lines: Sequence[ScoreLine], cards: Cards) -> Sheet:
    """Accounts for a hand: the knocker's cards, and then the defenders'. `lines` are by seat."""
    end, names = view.showdown, [line.person.name for line in lines]
    assert end is not None
    width, card = _SUMS_WIDTHS[len(lines)]
    sheet = Sheet(*announcement(end, names, view.seat), width=width)
    stage = Stage(True, tuple(one for hand in end.hands for one in hand.lay_offs))
    for seat in (((end.knocker or 0) + step) % len(lines) for step in range(len(lines))):
        fan = FanView(sheet, card, centred=False)
        fan.setAccessibleName(names[seat])
        fan.show_row(cards.fan(at_showdown(view, seat, stage)))
        sheet.add(score_line(lines[seat], fan, entry_text(end, seat, view.table.rules)))
    return sheet


def final_sheet(match: Match, people: Sequence[Person], me: int) -> Sheet:
    """The places, with the bonuses of classic scoring and each player's part of the pool."""
    rules = match.rules
    notes, lead = questions.final_notes(match)
    sheet = places_sheet(people, match.places, match.totals, me, notes, lead)
    if rules.pool:
        text = tr(
            "The pool was {pool}. The nearer a player ends to the winner, the larger their "
            "share. Fifty points behind earn nothing, and the winner gets the rest.",
            pool=number(rules.pool),
        )
        sheet.add(Text(text, 17, colour=MUTED, align=CENTRE, wrap=True))
    return sheet
