"""The widgets on the Gin table, and how they show a position."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardak.engine.cards import Card
from cardak.engine.gin.moves import Discard, Knock, read_move
from cardak.present.gin import words
from cardak.present.gin.hand import OwnHand
from cardak.present.language import signed, tr, tr_n
from cardak.present.progress import deal_text
from cardak.storage.settings import Settings
from cardak.ui.games.gin import rows, turns
from cardak.ui.games.gin.hand_view import HandView
from cardak.ui.games.gin.middle import Middle
from cardak.ui.games.gin.plaques import Gauge, LimitPlaque
from cardak.ui.games.gin.seen import SeenView
from cardak.ui.models.pieces import Mark
from cardak.ui.table.cards import Cards
from cardak.ui.table.controller import TableController
from cardak.ui.views.fan import FanRow, FanView
from cardak.ui.views.guide import Route
from cardak.ui.views.plates import Plate

_OTHERS_CARD = 76


class GinViews:
    def __init__(
        self, table: QWidget, controller: TableController, own: OwnHand, settings: Settings
    ) -> None:
        self._controller, self._own = controller, own
        self.cards = Cards(settings)
        large, people, others = settings.large_pieces, controller.people, controller.around[1:]
        self.plates = {player: Plate(person, table) for player, person in enumerate(people)}
        self.own_plate = self.plates[controller.me]
        self.fans = {player: FanView(table, _OTHERS_CARD) for player in others}
        for player, fan in self.fans.items():
            fan.setAccessibleName(people[player].name)
        self.middle = Middle(table, self.cards, 128 if large else 120)
        self.plaque, self.gauge = LimitPlaque(table), Gauge(table)
        self.seen = SeenView(table, self.cards, [people[player] for player in others])
        self.hand = HandView(table, 118 if large else 108)

    def show(self, in_shuffle: int) -> None:
        """Shows all but the player's hand. So many cards of the stock are being shuffled."""
        self.middle.show(self._own.legal, in_shuffle)
        self._show_players()
        self._show_plaque()
        self._show_gauge()

    def show_hand(self) -> Sequence[Route]:
        """Shows the player's hand, and returns the routes of the hinted turn from it."""
        own, moves, middle = self._own, self._controller.hinted_moves, self.middle
        move = read_move(moves[0]) if moves else None

        def mark(card: Card) -> Mark:
            if isinstance(move, Discard | Knock) and card == move.card:
                return Mark.HINTED
            return Mark.FRESH if card in (own.fresh, own.view.table.taken) else Mark.NONE

        order = own.preview or own.order.cards
        pieces = [None if card is None else self.cards.piece(card, mark(card)) for card in order]
        self.hand.show_row(FanRow(pieces, rows.brackets_in(order, own.shown)))
        if self.hand.cursor_cell not in self.hand.cells:
            self.hand.set_cursor_cell((0, len(order) - 1))
        places = turns.Places(self.hand, middle.stock.top, middle.pile.top, middle.knock.top)
        return turns.routes(moves, places) if moves else ()

    def _show_players(self) -> None:
        public, end, seating = (
            self._own.view.table,
            self._own.view.showdown,
            self._controller.seating,
        )
        totals = self._controller.totals
        for seat, player in enumerate(seating):
            self.plates[player].show_facts(
                tr_n("%n card", "%n cards", public.seats[seat].cards),
                tr("total {total}", total=signed(totals[player])),
                on_turn=not public.over and public.turn == seat,
            )
        seats = [seating.index(player) for player in self.fans]
        for seat, fan in zip(seats, self.fans.values(), strict=True):
            if end:
                fan.show_row(rows.laid_out(self.cards, end.hands[seat]))
            else:
                backs = rows.backs(self.cards, public, seat)
                fan.show_row(backs, words.last_turn_text(public, seat))
        self.seen.show_table(public, seats)

    def _show_gauge(self) -> None:
        legal = self._own.legal
        text = words.deadwood_text(self._own.shown.deadwood, self._own.view.table.limit)
        if legal.may_knock and legal.best_knock.card is not None:
            least = self._own.view.best(legal.best_knock.card).deadwood
            text += " · " + tr("{deadwood} after the best discard", deadwood=least)
        self.gauge.say(text, golden=legal.may_knock)

    def _show_plaque(self) -> None:
        public, rules = self._own.view.table, self._own.view.table.rules
        deal = deal_text(self._controller.deal_number, self._controller.deals_planned)
        length = tr("To {target} points", target=rules.target)
        facts = [f"{deal} · {length}" if rules.target else tr("One hand")]
        if rules.pool:
            facts.append(tr_n("Pool: %n chip", "Pool: %n chips", rules.pool))
        if public.factor > 1:
            facts.append(tr("Spades: the points are doubled"))
        face = self.cards.piece(public.upcard).face
        self.plaque.show_facts(face, words.limit_text(public.limit), *facts)
