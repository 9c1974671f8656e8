"""101 Okey in the notebook for a real table."""

from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from PySide6.QtCore import QSignalBlocker
from PySide6.QtWidgets import QWidget

from cardak.engine.endings import EndingError, Flaw, number_in, terms
from cardak.engine.local_notation import tiles_notation
from cardak.engine.okey.pieces import OKEY_PENALTY
from cardak.engine.okey.rules import LENGTHS, SEATS
from cardak.engine.okey.scorer import MOST_PENALTIES, Ending, SeatEnding, holders, tile_in
from cardak.engine.okey.scoring import Doubling, Opening, Showdown
from cardak.engine.tiles import HIGHEST, NUMBERS, Role
from cardak.present.language import language_code, tr, tr_n
from cardak.present.okey.house_rules import OTHER_LENGTHS
from cardak.present.okey.words import doubling_text, entry_text
from cardak.present.tiles import named_facts, tile_name
from cardak.session.scorebook import Scorebook, ScoredEntry
from cardak.storage.settings import Settings
from cardak.ui.art.brush import CENTRE
from cardak.ui.art.tiles import BLUE, TALL, TileFace
from cardak.ui.games.common.score_fields import Blank, Count, Key, word_key
from cardak.ui.games.common.score_form import ScoreForm, TextOf, name_text
from cardak.ui.games.common.score_terms import BareFace, Term, unread
from cardak.ui.theme import BOLD, MUTED
from cardak.ui.widgets.buttons import Choice
from cardak.ui.widgets.controls import Switch
from cardak.ui.widgets.labels import Text, plate
from cardak.ui.widgets.layout import STRETCH, BoxLayout, column, keep_room, row

LENGTH = "deals"
USUAL_PLAYERS = SEATS
_GAP, _EDGE = 8, 14


def lengths(players: int) -> Sequence[int]:
    return sorted(set(LENGTHS) - set(OTHER_LENGTHS), reverse=True)


def length_text(length: int) -> str:
    return tr_n("%n deal", "%n deals", length)


def advice() -> str:
    return tr(
        "For what is left in hand, click the tiles below, or type a number, a sum such as 3+7+101, "
        "or tiles such as red 3 blue 7 okey. Enter goes on to the next player."
    )


def flaw_text(error: EndingError) -> str:
    sentences = {
        Flaw.MISSING: tr("Enter what is left in hand."),
        Flaw.UNREADABLE: tr(
            "“{word}” is no number or tile. A tile is its colour and number, as in red 3."
        ),
        Flaw.TOO_MUCH: tr("No hand counts more than {most}."),
        Flaw.TOO_MANY_COPIES: tr("There are only two of this tile: {piece}."),
        Flaw.NOTHING_LEFT: tr("Only the one who finishes has nothing left."),
        Flaw.NEEDS_INDICATOR: tr("For a false joker, enter the indicator or the okey's number."),
        Flaw.BAD_INDICATOR: tr("The indicator is a tile such as red 11, and may be left empty."),
        Flaw.OKEY_IN_SUM: tr(
            "An okey is not doubled here. Enter it on its own, and a sum over {most} in parts."
        ),
        Flaw.SHOWN_TWICE: tr("Only one player can show the indicator's twin."),
    }
    return sentences[error.flaw].format(**named_facts(error.facts))


def summary(book: Scorebook, line: ScoredEntry) -> str:
    end: Showdown = line.showdown
    if end.finish:
        finishes = tr("{name} finishes", name=book.names[line.seating[end.finish.seat]])
        parts = [f"{finishes}.", *map(doubling_text, end.doublings)]
        if end.finish.in_one_turn and Doubling.FROM_HAND not in end.doublings:
            parts.append(tr("Others had opened, so the one turn does not double."))
        return " ".join(parts)
    if not end.stock_out:
        return tr("All four opened with pairs, so nothing is written.")
    if end.void:
        return tr("Nobody finished, so nothing is written.")
    return tr("Nobody finished. Everyone writes what is left.")


def explain(book: Scorebook, line: ScoredEntry, player: int) -> str:
    return entry_text(line.showdown, line.seating.index(player))


def outlook(book: Scorebook) -> str:
    return ""


class _Player:
    """The answers about one player. Those of a house rule that is off are hidden."""

    def __init__(self, name: str, seat: SeatEnding) -> None:
        ways = {
            None: tr("Not opened"),
            Opening.RUNS: tr("Runs", "opened with"),
            Opening.PAIRS: tr("Pairs", "opened with"),
        }
        self.opened = Choice(f"{name}: {tr('How they opened')}", ways, seat.opened)
        self.left = Blank(f"{name}: {tr('Left in hand')}", tr("Left in hand"), seat.left)
        titles = _count_titles()
        most = dict.fromkeys(titles, MOST_PENALTIES) | {"fed": HIGHEST}
        self.counts = {
            key: Count(f"{name}: {title}", getattr(seat, key), most[key])
            for key, title in titles.items()
        }


def _count_titles() -> dict[str, str]:
    return {
        "bad_discards": tr("Penalties of 101"),
        "unused_takes": tr("Unused takes"),
        "fed": tr("Number on the tile fed"),
    }


def _term(term: str, indicator: str) -> Term:
    number = number_in(term)
    if number is None or number == OKEY_PENALTY:
        return _tile_term("okey" if number else term, indicator)
    return Term(str(number), BareFace(str(number)) if number in NUMBERS else None)


def _tile_term(term: str, indicator: str) -> Term:
    if (tile := tile_in(term, indicator)) is None:
        return unread()
    if tile.is_okey and not indicator:
        return Term(tile_name(tile), BareFace(str(OKEY_PENALTY), golden=True))
    face = TileFace(tile.colour, tile.number, tile.is_okey, tile.role is Role.FALSE, large=True)
    return Term(tile_name(tile), face)


class EndingForm(ScoreForm):
    units = 1400

    def __init__(self, book: Scorebook, ending: Ending | None, settings: Settings) -> None:
        super().__init__(book, ending, settings)
        ending, rules = ending or Ending((SeatEnding(),) * SEATS), book.rules
        self.finisher, who = self.ask_who(tr("Who finished?"), tr("Nobody"), ending.finisher)
        #: A finisher who counts as opened only for having been chosen.
        self._assumed: _Player | None = None
        self.finisher.chosen.connect(self._finished)
        self.okey_last = Switch(tr("The last tile was an okey"), ending.okey_last)
        self.one_turn = Switch(tr("Opened and finished in one turn"), ending.one_turn)
        for switch in (self.okey_last, self.one_turn):
            keep_room(switch)
            switch.toggled.connect(self.changed)
        self.indicator = Blank(tr("Indicator"), tr("optional"), ending.indicator, width=170)
        self.indicator.textChanged.connect(self.changed)
        self.indicator.setToolTip(tr("With it, an okey is known among the tiles that you type."))
        indicator = row(Text(tr("Indicator"), 19, BOLD), self.indicator)
        indicator.add(self.add_terms_row(self.indicator, single=True))
        how = row(self.okey_last, self.one_turn, STRETCH, indicator, gap=36)
        shown = next((n for n, seat in enumerate(ending.players) if seat.shown), None)
        self.shown, showing = self.ask_who_showed(shown)
        self._asked = {
            "bad_discards": True,
            "unused_takes": rules.unused_take_penalty,
            "fed": rules.feeding_penalty,
        }
        self.players = [_Player(*one) for one in zip(book.names, ending.players, strict=True)]
        lines = column(self._titles(), *map(self._line, range(SEATS)), gap=4)
        self.setLayout(
            column(who, how, showing if rules.show_indicator else None, lines, self._keys(), gap=4)
        )

    def ending(self, text_of: TextOf = Blank.text) -> Ending:
        seats = tuple(
            SeatEnding(
                one.opened.value,
                text_of(one.left),
                **{key: count.box.value() for key, count in one.counts.items()},
                shown=player == self.shown.value,
            )
            for player, one in enumerate(self.players)
        )
        finisher = self.finisher.value
        okey_last = finisher is not None and self.okey_last.isChecked()
        one_turn = finisher is not None and self.one_turn.isChecked()
        return Ending(seats, finisher, okey_last, one_turn, text_of(self.indicator))

    def notation(self, text: str) -> str:
        return tiles_notation(text, language_code())

    def terms_in(self, notation: str, blank: Blank) -> list[Term]:
        if blank is self.indicator:
            return [_tile_term(notation.strip(), "")] if notation.strip() else []
        indicator = ""
        with suppress(EndingError):
            indicator = self.notation(self.indicator.text())
        indicator = indicator if tile_in(indicator, "") else ""
        return [_term(term, indicator) for term in terms(notation)]

    def follow(self) -> None:
        ending = self.ending()
        for switch in (self.okey_last, self.one_turn):
            switch.setHidden(ending.finisher is None)
        # Typing into a blank opens its player, so one who has not opened has a blank too.
        seats = tuple(replace(one, opened=one.opened or Opening.RUNS) for one in ending.players)
        holding = holders(replace(ending, players=seats), self.book.rules)
        for player, one in enumerate(self.players):
            one.left.setHidden(player not in holding)

    def place_of(self, error: EndingError) -> Blank | None:
        elsewhere = error.player is None
        return self.indicator if elsewhere else super().place_of(error)

    def _titles(self) -> BoxLayout:
        titles = (
            Text(title, 14, BOLD, MUTED, align=CENTRE, wrap=True, width=120)
            for key, title in _count_titles().items()
            if self._asked[key]
        )
        return row(STRETCH, *titles, Text(width=104), gap=_GAP, margins=(_EDGE, 0))

    def _line(self, player: int) -> QWidget:
        one = self.players[player]
        one.left.textChanged.connect(partial(self._typed, one))
        one.opened.chosen.connect(partial(self._opened, one))
        line = row(gap=_GAP)
        line.add(name_text(self.book.names[player]), stretch=15)
        line.add(one.opened, stretch=38)
        line.add(self.add_blank(player, 0, one.left), stretch=10 * (5 - sum(self._asked.values())))
        for key, count in one.counts.items():
            count.box.valueChanged.connect(self.changed)
            line.add(count if self._asked[key] else None)
        line.add(self.scores[player])
        return plate(column(line, self.under_line(player), gap=0, margins=(_EDGE, 2)))

    def _keys(self) -> BoxLayout:
        tiles = (
            Key(TileFace(BLUE, n, large=True), str(n), partial(self.type_in, str(n)), 50, TALL)
            for n in NUMBERS
        )
        okey = word_key(tr("Okey", "the wild tile"), partial(self.type_in, str(OKEY_PENALTY)))
        erase = word_key(tr("Erase"), self.erase)
        return row(STRETCH, *tiles, okey, erase, STRETCH, gap=4, margins=(0, 2))

    def _finished(self, player: int | None) -> None:
        with QSignalBlocker(self):
            if (last := self._assumed) and last.opened.value is Opening.RUNS:
                last.opened.set_value(None)
            self._assumed = None
            if player is not None and self.players[player].opened.value is None:
                self._assumed = self.players[player]
                self._assumed.opened.set_value(Opening.RUNS)
        self.changed.emit()
        self.move_on(None)

    def _typed(self, one: _Player, text: str) -> None:
        if text.strip() and one.opened.value is None:
            one.opened.set_value(Opening.RUNS)

    def _opened(self, one: _Player, way: Opening | None) -> None:
        if way is None:
            if self.finisher.value == self.players.index(one):
                self.finisher.set_value(None)
            one.left.clear()
        self.changed.emit()
        if way and not one.left.isHidden():
            one.left.setFocus()
