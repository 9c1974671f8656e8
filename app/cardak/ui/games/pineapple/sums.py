"""The sums of a hand: pair by pair and box by box, down to every point and kush."""

from collections.abc import Sequence

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget, QWidget

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.scoring import Pairing, Showdown
from cardak.present.cards import box_words
from cardak.present.language import plus, tr
from cardak.present.people import Person
from cardak.present.pineapple import questions
from cardak.present.pineapple.words import holding_text
from cardak.ui.art.brush import CENTRE, LEFT, RIGHT
from cardak.ui.table.cards import Cards
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.labels import Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row
from cardak.ui.widgets.sheet import Sheet


class SumsSheet(Sheet):
    """A page for each pair of players, which opens at the player's own. `people` are by seat.

    `order` has the seats from left to right, as they sit at the table.
    """

    def __init__(
        self,
        showdown: Showdown,
        people: Sequence[Person],
        cards: Cards,
        me: int,
        order: Sequence[int],
    ) -> None:
        super().__init__("", width=1180)
        self.setAccessibleName(tr("Showdown"))
        self._showdown, self._people, self._cards, self._order = showdown, people, cards, order
        pages, names = QStackedWidget(), {}
        for number, pairing in enumerate(showdown.pairings):
            pages.addWidget(self._page(pairing, me))
            names[number] = " – ".join(people[seat].short_name for seat in self._sides(pairing))
        pages.setCurrentIndex([me in one.seats for one in showdown.pairings].index(True))
        self.title = Text(tr("Showdown"), 30, HEAVY)
        head = row(self.title, STRETCH)
        if len(names) > 1:
            pair = Choice(tr("Showdown"), names, pages.currentIndex())
            pair.chosen.connect(pages.setCurrentIndex)
            head.add(pair)
        totals = row(gap=10)
        totals.add(*map(self._total, order), stretch=1)
        self.add(head, pages, totals)

    def _sides(self, pairing: Pairing) -> list[int]:
        return sorted(pairing.seats, key=self._order.index)

    def _page(self, pairing: Pairing, me: int) -> QWidget:
        first, second = self._sides(pairing)
        lines = column(row(self._name(first), STRETCH, self._name(second)), gap=2)
        for box in Box:
            winner = pairing.winners[box]
            sign = "‹ +1" if winner == first else "+1 ›" if winner == second else "="
            colour = MUTED if winner is None else GOLD
            verdict = Text(sign, 26, HEAVY, colour, align=CENTRE, width=80)
            if winner is not None:
                verdict.setAccessibleName(f"{self._people[winner].name}: +1")
            left = self._caption(first, box, winner, RIGHT)
            right = self._caption(second, box, winner, LEFT)
            cards = self._strip(first, box), self._strip(second, box)
            lines.add(row(cards[0], left, verdict, right, cards[1], gap=10))
        said = questions.account(pairing, [person.name for person in self._people], me)
        account = Text(" ".join(said), 18, align=CENTRE, wrap=True, height=84)
        lines.add(account)
        page = QWidget()
        page.setLayout(lines)
        return page

    def _name(self, seat: int) -> BoxLayout:
        person, dead = self._people[seat], self._showdown.hands[seat].dead
        mark = Text(tr("Dead hand"), 19, HEAVY, CORAL) if dead else None
        return row(Portrait(person.portrait, 48), Text(person.name, 21, HEAVY), mark)

    def _caption(self, seat: int, box: Box, winner: int | None, align: Qt.AlignmentFlag) -> QWidget:
        hand = self._showdown.hands[seat]
        colour = GOLD if winner == seat else MUTED if hand.dead else CREAM
        lines = [holding_text(hand.board[box])]
        if hand.royalties[box]:
            lines.append(tr("royalty {points}", points=plus(hand.royalties[box])))
        return Text("\n".join(lines), 18, BOLD, colour, align=align, wrap=True, width=222)

    def _strip(self, seat: int, box: Box) -> QWidget:
        cards = self._showdown.hands[seat].board[box]
        ranks = [card.rank for card in cards]
        strip = self._cards.strip(sorted(cards, key=lambda c: (-ranks.count(c.rank), -c)), width=52)
        strip.setAccessibleName(f"{self._people[seat].name} ({box_words()[box]})")
        return strip

    def _total(self, seat: int) -> QWidget:
        showdown, person = self._showdown, self._people[seat]
        points, notes = showdown.points[seat], questions.seat_notes(showdown, seat)
        words = column(STRETCH, Text(person.name, 18, HEAVY), gap=0)
        words.add(Text(" · ".join(notes), 16, colour=MUTED, wrap=True) if notes else None, STRETCH)
        best = points == max(showdown.points) > 0
        layout = row(Portrait(person.portrait, 52), margins=(14, 8))
        layout.add(words, stretch=1)
        layout.add(Text(plus(points), 30, HEAVY, GOLD if best else CREAM))
        return plate(layout, lit=best)
