"""Pineapple in the notebook for a real table."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK, SUITS, Card
from cardak.engine.endings import EndingError, Flaw
from cardak.engine.local_notation import is_half_named, named_cards
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.scorer import (
    Boxes,
    Ending,
    box_notation,
    card_words,
    cards_in,
    fantasy_after,
)
from cardak.engine.pineapple.scoring import Showdown
from cardak.present.cards import card_name, rank_sign
from cardak.present.display import Mark
from cardak.present.language import language_code, plus, tr, tr_n
from cardak.present.pineapple.words import box_names, entry_text, holding_text
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.storage.settings import Settings
from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.games.common.score_fields import Blank, Key
from cardak.ui.games.common.score_form import (
    ScoreForm,
    ScoreFormParts,
    TextOf,
    card_flaw_text,
    name_text,
)
from cardak.ui.games.common.score_terms import Term, unread
from cardak.ui.table.cards import Cards
from cardak.ui.theme import MUTED
from cardak.ui.widgets import layout
from cardak.ui.widgets.controls import Switch
from cardak.ui.widgets.labels import Text, plate
from cardak.ui.widgets.layout import STRETCH, column, row

LENGTH = "deals"
USUAL_PLAYERS = 2
#: Everybody deals equally often in these, at a table of two or of three.
_LONGER = (6, 12, 24, 48)
_SUITS_A_ROW = 2


def lengths(players: int) -> Sequence[int]:
    return (players, *_LONGER)


def length_text(length: int) -> str:
    return tr_n("%n hand", "%n hands", length)


def advice() -> str:
    return tr(
        "Click the cards below, or type them as in Qs Qd 10h: s is spades, h hearts, d diamonds "
        "and c clubs. A full box passes on to the next, and a second click takes "
        "a card back."
    )


def flaw_text(error: EndingError) -> str:
    box, count = box_names()[error.box], int(str(error.facts.get("count", 0)))
    if error.flaw is Flaw.MISSING:
        return tr_n("{box} needs %n more card.", "{box} needs %n more cards.", count, box=box)
    if error.flaw is Flaw.BOX_SIZE:
        return tr_n("{box} holds only %n card.", "{box} holds only %n cards.", count, box=box)
    sentences = {
        Flaw.UNREADABLE: tr("“{word}” is no card. A card is its rank and its suit, as in Qs."),
    }
    return card_flaw_text(error, sentences)


def summary(book: Scorebook, line: ScoredEntry) -> str:
    end: Showdown = line.showdown
    seats = sorted(zip(line.seating, end.hands, strict=True), key=lambda one: one[0])
    dead = [book.names[player] for player, hand in seats if hand.dead]
    parts = [tr("Dead: {names}.", names=", ".join(dead)) if dead else tr("Every hand lives.")]
    earned = {player: hand.earned for player, hand in seats if hand.earned}
    return " ".join([*parts, _fantasy_text(book, earned)]).strip()


def explain(book: Scorebook, line: ScoredEntry, player: int) -> str:
    seat = line.seating.index(player)
    text = entry_text(line.showdown, seat)
    return f"{text}, {tr('earns Fantasy')}" if line.showdown.fantasy[seat] else text


def outlook(book: Scorebook) -> str:
    return _fantasy_text(book, fantasy_after(book.rounds))


def _fantasy_text(book: Scorebook, earned: Mapping[int, int]) -> str:
    players = ", ".join(
        f"{book.names[player]} ({tr_n('%n card', '%n cards', cards)})"
        for player, cards in earned.items()
    )
    return tr("Fantasy next: {players}.", players=players) if earned else ""


def _words(text: str) -> list[str]:
    return card_words(named_cards(text, language_code()))


def _cards_in(text: str) -> tuple[Card, ...]:
    return cards_in(text, language_code())


class EndingForm(ScoreForm):
    units = 1400
    joint = " "

    def __init__(self, book: Scorebook, ending: Ending | None, settings: Settings) -> None:
        super().__init__(book, ending, settings)
        ending = ending or Ending((Boxes(),) * len(book.names))
        self._cards = Cards(settings)
        self.dead = [Switch(tr("Dead", "hand"), boxes.dead) for boxes in ending.boards]
        self._strips = {(n, box): self._cards.strip([], width=36) for n, box in self._places()}
        self._holdings = {place: Text("", 14, colour=MUTED, wrap=True) for place in self._places()}
        self.keys = [self._key(card, settings) for card in DECK]
        lines = column(*(self._line(*one) for one in enumerate(ending.boards)), gap=4)
        self.setLayout(column(lines, self._deck(), gap=8))

    def ending(self, text_of: TextOf = Blank.text) -> Ending:
        boards = []
        for player, dead in enumerate(self.dead):
            top, middle, bottom = (text_of(self.blanks[player, box]) for box in Box)
            boards.append(Boxes(top, middle, bottom, dead.isChecked()))
        return Ending(tuple(boards))

    def follow(self) -> None:
        used = set[Card]()
        for player, box in self._places():
            dead = self.dead[player].isChecked()
            cards = () if dead else _cards_in(self.blanks[player, box].text())
            used.update(cards)
            self.blanks[player, box].setHidden(dead)
            pieces = [self._cards.piece(card) for card in dict.fromkeys(cards)]
            full = len(cards) == len(pieces) == box.size
            pieces += [replace(self._cards.hidden(n), mark=Mark.SPENT) for n in range(box.size)]
            self._strips[player, box].grid.set_rows([pieces[: box.size]])
            self._holdings[player, box].setText(holding_text(cards) if full else "")
        for card, key in zip(DECK, self.keys, strict=True):
            key.setChecked(card in used)

    def show_line(self, line: ScoredEntry | None, words: ScoreFormParts) -> None:
        super().show_line(line, words)
        for player, box in self._places():
            royalty = line and line.showdown.hands[line.seating.index(player)].royalties[box]
            if royalty:
                holding = self._holdings[player, box]
                holding.setText(f"{holding.text()} ({plus(royalty)})")

    def notation(self, text: str) -> str:
        return box_notation(text, language_code())

    def terms_in(self, notation: str, blank: Blank) -> list[Term]:
        found = map(_cards_in, card_words(notation))
        return [Term(card_name(cards[0])) if cards else unread() for cards in found]

    def _places(self) -> list[tuple[int, Box]]:
        return [(player, box) for player in range(len(self.book.names)) for box in Box]

    def _line(self, player: int, boxes: Boxes) -> QWidget:
        name, line, dead = self.book.names[player], row(), self.dead[player]
        dead.setAccessibleName(f"{name}: {dead.text()}")
        dead.toggled.connect(self.changed)
        line.add(column(STRETCH, name_text(name), STRETCH, dead, gap=0), stretch=17)
        for box, title in zip(Box, box_names(), strict=True):
            blank = self.add_blank(player, box, Blank(f"{name}: {title}", title, boxes.typed[box]))
            blank.textEdited.connect(partial(self._spill, blank, box))
            shown = row(gap=4)
            shown.add(self._strips[player, box], stretch=box.size * 40)
            shown.add(self._holdings[player, box], stretch=140)
            line.add(column(shown, blank, gap=0), stretch=box.size * 4 + 14)
        line.add(self.scores[player])
        return plate(column(line, self.notes[player], gap=0, margins=(14, 2)))

    def _key(self, card: Card, settings: Settings) -> Key:
        face = CardFace(card.rank, card.suit, settings.four_colours, large=True)
        key = Key(face, card_name(card), partial(self._pick, card), 49, TALL)
        key.setCheckable(True)
        return key

    def _deck(self) -> layout.BoxLayout:
        suits = [row(*self.keys[suit :: len(SUITS)], gap=0) for suit in range(len(SUITS))]
        rows = (suits[first : first + _SUITS_A_ROW] for first in range(0, len(suits), _SUITS_A_ROW))
        return column(*(row(STRETCH, *some, STRETCH, gap=10) for some in rows), gap=0)

    def _pick(self, card: Card) -> None:
        """Takes a card back, or puts it into the first box with room from the aimed one on."""
        boxes = [(blank, Box(box)) for (_, box), blank in self.blanks.items() if blank.isVisible()]
        aimed = self.aimed()
        start = next((n for n, (blank, _) in enumerate(boxes) if blank is aimed), 0)
        boxes = boxes[start:] + boxes[:start]

        def with_room() -> Blank | None:
            return next((one for one, box in boxes if len(_words(one.text())) < box.size), None)

        if holder := next((blank for blank, _ in boxes if card in _cards_in(blank.text())), None):
            kept = (word for word in _words(holder.text()) if card not in _cards_in(word))
            holder.setText(self.joint.join(kept))
            holder.setFocus()
        elif blank := with_room():
            blank.setFocus()
            self.type_in(rank_sign(card.rank) + SUITS[card.suit])
            (with_room() or blank).setFocus()
        self.changed.emit()

    def _spill(self, blank: Blank, box: Box, text: str) -> None:
        """Moves what follows a slash, or a card too many, into the next box if it is empty."""
        own, slash, rest = text.partition("/")
        words = _words(own)
        # The letters of a card's name are no cards too many.
        if not slash and all(map(_cards_in, words[: box.size])) and not is_half_named(own):
            own, rest = self.joint.join(words[: box.size]), self.joint.join(words[box.size :])
        blanks = self.in_use()
        later = blanks[blanks.index(blank) + 1 :]
        if (slash or rest) and later and not (rest and later[0].text()):
            blank.setText(own.strip())
            later[0].setFocus()
            if rest:
                later[0].setText(rest.lstrip())
                later[0].textEdited.emit(rest)
