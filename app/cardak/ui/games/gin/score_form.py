"""Oklahoma Gin in the notebook for a real table."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QWidget

from cardak.engine.cards import DECK, SUITS, read_card
from cardak.engine.endings import EndingError, Flaw, number_in, terms
from cardak.engine.errors import UnreadableError
from cardak.engine.gin.pieces import COURT_VALUE, in_order
from cardak.engine.gin.rules import TARGETS
from cardak.engine.gin.scorer import Ending
from cardak.engine.gin.scoring import Ending as How
from cardak.engine.gin.scoring import Showdown
from cardak.engine.local_notation import cards_notation
from cardak.present.cards import card_name, rank_name, rank_sign
from cardak.present.gin.words import entry_text
from cardak.present.language import language_code, tr
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.storage.settings import Settings
from cardak.ui.art.cards import TALL, CardFace
from cardak.ui.games.common.score_fields import Blank, Key, word_key
from cardak.ui.games.common.score_form import ScoreForm, TextOf, card_flaw_text, name_text
from cardak.ui.games.common.score_terms import BareFace, Term, unread
from cardak.ui.widgets.controls import Switch
from cardak.ui.widgets.labels import plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, row

LENGTH = "target"
USUAL_PLAYERS = 2


def lengths(players: int) -> Sequence[int]:
    return (*TARGETS, 0)


def length_text(length: int) -> str:
    return tr("To {target} points", target=length) if length else tr("One hand")


def advice() -> str:
    return tr(
        "Enter each deadwood as it is after the lay-offs: click the cards below, or type a number, "
        "a sum or cards such as K 7 A. Gin is 0. Enter goes on to the next player."
    )


def flaw_text(error: EndingError) -> str:
    sentences = {
        Flaw.MISSING: tr("Enter the deadwood."),
        Flaw.UNREADABLE: tr("“{word}” is no number or card. The letters are A, J, Q and K."),
        Flaw.TOO_MUCH: tr("No hand counts more than {most}."),
        Flaw.NO_KNOCKER: tr("Choose who knocked. A void hand has no deadwood."),
        Flaw.OVER_THE_LIMIT: tr("Nobody can knock with more than {most}."),
    }
    if error.facts.get("most") == 0:
        sentences[Flaw.OVER_THE_LIMIT] = tr("In Straight Gin the knocker has no deadwood.")
    return card_flaw_text(error, sentences)


def summary(book: Scorebook, line: ScoredEntry) -> str:
    end: Showdown = line.showdown
    if end.knocker is None or end.winner is None:
        return tr("Nobody knocked, so nothing is written.")
    knocker, winner = (book.names[line.seating[seat]] for seat in (end.knocker, end.winner))
    if end.ending is How.UNDERCUT:
        return tr("{knocker} knocks, and {winner} undercuts.", knocker=knocker, winner=winner)
    if end.ending is How.GIN:
        return f"{winner}: {tr('Big Gin!') if end.big_gin else tr('Gin!')}"
    return tr("{name} knocks and wins the hand.", name=winner)


def explain(book: Scorebook, line: ScoredEntry, player: int) -> str:
    return entry_text(line.showdown, line.seating.index(player), book.rules)


def outlook(book: Scorebook) -> str:
    return ""


class EndingForm(ScoreForm):
    units = 1180

    def __init__(self, book: Scorebook, ending: Ending | None, settings: Settings) -> None:
        super().__init__(book, ending, settings)
        ending = ending or Ending(("",) * len(book.names))
        self._four_colours = settings.four_colours
        self.knocker, who = self.ask_who(tr("Who knocked?"), tr("Nobody"), ending.knocker)
        self.knocker.chosen.connect(self._knocked)
        self.spade = Switch(tr("The first card was a spade"), ending.spade)
        self.big_gin = Switch(tr("Big Gin"), ending.big_gin)
        self.spade.toggled.connect(self.changed)
        self.big_gin.toggled.connect(self._went_big)
        asked = {self.spade: book.rules.spades_double, self.big_gin: book.rules.big_gin}
        how = row(*(switch for switch in asked if asked[switch]), STRETCH, gap=36)
        lines = column(*(self._line(*one) for one in enumerate(ending.deadwood)), gap=4)
        self.setLayout(column(who, how, lines, self._keys(settings), gap=8))

    def ending(self, text_of: TextOf = Blank.text) -> Ending:
        deadwood, knocker = tuple(map(text_of, self.blanks.values())), self.knocker.value
        void = knocker is None and not any(map(terms, deadwood))
        return Ending(deadwood, knocker, void, self.big_gin.isChecked(), self.spade.isChecked())

    def notation(self, text: str) -> str:
        return cards_notation(text, language_code())

    def terms_in(self, notation: str, blank: Blank) -> list[Term]:
        return [self._term(term) for term in terms(notation)]

    def _term(self, term: str) -> Term:
        if (number := number_in(term)) is not None:
            return Term(str(number), BareFace(str(number)) if 1 < number <= COURT_VALUE else None)
        try:
            card = read_card(term if len(term) > 1 else term + SUITS[0])
        except UnreadableError:
            return unread()
        if len(term) == 1:
            return Term(rank_name(card.rank), BareFace(rank_sign(card.rank)))
        return Term(card_name(card), CardFace(card.rank, card.suit, self._four_colours, large=True))

    def _line(self, player: int, deadwood: str) -> QWidget:
        name, line = self.book.names[player], row()
        blank = Blank(f"{name}: {tr('Deadwood')}", tr("Deadwood"), deadwood)
        line.add(name_text(name), stretch=1)
        line.add(self.add_blank(player, 0, blank), stretch=3)
        line.add(self.scores[player])
        return plate(column(line, self.under_line(player), gap=0, margins=(14, 4)))

    def _keys(self, settings: Settings) -> BoxLayout:
        keys = []
        for card in in_order(card for card in DECK if not card.suit):
            face = CardFace(card.rank, card.suit, settings.four_colours, large=True)
            action = partial(self.type_in, rank_sign(card.rank))
            keys.append(Key(face, rank_sign(card.rank), action, 58, TALL))
        none, erase = word_key("0", self._nothing), word_key(tr("Erase"), self.erase)
        return row(STRETCH, none, *keys, erase, STRETCH, gap=4)

    def _nothing(self) -> None:
        if blank := self.aimed():
            blank.setText("0")
            self.move_on(blank)

    def _knocked(self, player: int | None) -> None:
        if player is None:
            for blank in self.blanks.values():
                blank.clear()
        self.changed.emit()
        self.move_on(None)

    def _went_big(self, big: bool) -> None:
        if big and self.knocker.value is not None:
            self.blanks[self.knocker.value, 0].setText("0")
        self.changed.emit()
