"""The showdown: pair by pair and box by box, with every point and every kush accounted for."""

from collections.abc import Iterator, Sequence

from PySide6.QtCore import Qt, QTimer
from PySide6.QtWidgets import QStackedWidget, QWidget

from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.rules import SCOOP_BONUS
from cardak.engine.pineapple.scoring import Pairing, Showdown
from cardak.present.cards import box_words
from cardak.present.language import plus, tr, tr_n
from cardak.present.people import Person
from cardak.present.pineapple.words import holding_text
from cardak.present.progress import kush_text
from cardak.ui.art.brush import CENTRE, LEFT, RIGHT
from cardak.ui.table.cards import Cards
from cardak.ui.theme import BOLD, CORAL, CREAM, GOLD, HEAVY, MUTED
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.labels import Portrait, Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, keep_room, row
from cardak.ui.widgets.sheet import Sheet

_STEP_MS = 650
# A finished pair stays in sight for this many steps.
_LINGER = 4


class ShowdownSheet(Sheet):
    """Reveals the showdown step by step, until the player turns a page. `people` are by seat."""

    def __init__(
        self, showdown: Showdown, people: Sequence[Person], cards: Cards, tempo: float
    ) -> None:
        super().__init__("", width=1180)
        self.setAccessibleName(tr("Showdown"))
        self._showdown, self._people, self._cards = showdown, people, cards
        self._pages = QStackedWidget()
        #: For each pair, what is revealed at each step.
        self._parts: list[list[list[QWidget]]] = []
        for pairing in showdown.pairings:
            self._pages.addWidget(self._page(pairing))
        names = {
            number: " – ".join(people[seat].short_name for seat in pairing.seats)
            for number, pairing in enumerate(showdown.pairings)
        }
        self._pair = Choice(tr("Showdown"), names, 0)
        self._pair.chosen.connect(self._turn)
        self.title = Text(tr("Showdown"), 30, HEAVY)
        head = row(self.title, STRETCH, self._pair if len(names) > 1 else None)
        totals = row(gap=10)
        plates = [self._total(seat) for seat in range(len(people))]
        totals.add(*plates, stretch=1)
        self._parts[0].append(plates)
        self.add(head, self._pages, totals)
        self._story = self._steps()
        self._telling = False
        self._timer = QTimer(self, interval=round(_STEP_MS * tempo))
        self._timer.timeout.connect(self._tell)
        if tempo:
            self._show_parts(False)
            self._timer.start()

    def _steps(self) -> Iterator[None]:
        for number, parts in enumerate(self._parts):
            self._pair.set_value(number)
            for step in parts:
                for part in step:
                    part.show()
                yield
            yield from [None] * _LINGER
        self._timer.stop()

    def _tell(self) -> None:
        self._telling = True
        next(self._story, None)
        self._telling = False

    def _turn(self, number: int) -> None:
        self._pages.setCurrentIndex(number)
        if not self._telling:
            self._timer.stop()
            self._show_parts(True)

    def _show_parts(self, shown: bool) -> None:
        for part in (part for parts in self._parts for step in parts for part in step):
            keep_room(part)
            part.setVisible(shown)

    def _page(self, pairing: Pairing) -> QWidget:
        first, second = pairing.seats
        lines = column(row(self._name(first), STRETCH, self._name(second)), gap=2)
        parts: list[list[QWidget]] = []
        for box in Box:
            winner = pairing.winners[box]
            sign = "‹ +1" if winner == first else "+1 ›" if winner == second else "="
            colour = MUTED if winner is None else GOLD
            verdict = Text(sign, 26, HEAVY, colour, align=CENTRE, width=80)
            if winner is not None:
                verdict.setAccessibleName(f"{self._people[winner].name}: +1")
            left = self._caption(first, box, winner, RIGHT)
            right = self._caption(second, box, winner, LEFT)
            parts.append([left, verdict, right])
            lines.add(row(self._strip(first, box), *parts[-1], self._strip(second, box), gap=10))
        account = Text(" ".join(self._account(pairing)), 18, align=CENTRE, wrap=True, height=84)
        parts.append([account])
        lines.add(account)
        self._parts.append(parts)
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

    def _account(self, pairing: Pairing) -> list[str]:
        names = {seat: self._people[seat].name for seat in pairing.seats}
        gainer, loser = pairing.seats if pairing.points >= 0 else pairing.seats[::-1]
        said = []
        if all(pairing.dead):
            said.append(tr("Both hands are dead."))
        if pairing.scoop is not None:
            said.append(
                tr(
                    "All three boxes: {name} +{bonus}.",
                    name=names[pairing.scoop],
                    bonus=SCOOP_BONUS,
                )
            )
        if any(pairing.royalties):
            both = (
                f"{names[s]} {plus(n)}"
                for s, n in zip(pairing.seats, pairing.royalties, strict=True)
            )
            said.append(tr("Royalties: {both}.", both=", ".join(both)))
        if not pairing.points:
            return [*said, tr("In all: even.")]
        said.append(
            tr("In all: {name} {points}.", name=names[gainer], points=plus(abs(pairing.points)))
        )
        if pairing.due:
            amount = kush_text(abs(pairing.paid))
            said.append(tr("Paid: {amount} (payer: {name}).", amount=amount, name=names[loser]))
        if pairing.capped_by is not None:
            text = tr(
                "{due} were due, but a payment is capped by the smaller stack ({name}: {held})."
            )
            said.append(
                text.format(
                    due=abs(pairing.due), name=names[pairing.capped_by], held=abs(pairing.paid)
                )
            )
        return said

    def _total(self, seat: int) -> QWidget:
        showdown, person = self._showdown, self._people[seat]
        points, notes = showdown.points[seat], []
        if showdown.stacks:
            notes.append(
                kush_text(showdown.stacks[seat]) if showdown.stacks[seat] else tr("out of kush")
            )
        if cards := showdown.fantasy[seat]:
            notes.append(tr_n("Fantasy with %n card", "Fantasy with %n cards", cards))
        words = column(STRETCH, Text(person.name, 18, HEAVY), gap=0)
        words.add(Text(" · ".join(notes), 16, colour=MUTED, wrap=True) if notes else None, STRETCH)
        best = points == max(showdown.points) > 0
        layout = row(Portrait(person.portrait, 52), margins=(14, 8))
        layout.add(words, stretch=1)
        layout.add(Text(plus(points), 30, HEAVY, GOLD if best else CREAM))
        return plate(layout, lit=best)
