"""The widgets on the Gin table, and how they show a position."""

from collections.abc import Sequence

from PySide6.QtWidgets import QWidget

from cardak.present.gin import display, words
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.moments import Stage
from cardak.present.progress import deal_text
from cardak.storage.settings import Settings
from cardak.ui.games.gin import turns
from cardak.ui.games.gin.hand_view import HandView
from cardak.ui.games.gin.middle import Middle
from cardak.ui.games.gin.plaques import Gauge, LimitPlaque
from cardak.ui.games.gin.scores import ScorePlaque
from cardak.ui.games.gin.seen import SeenCards
from cardak.ui.table.cards import Cards
from cardak.ui.table.controller import TableController
from cardak.ui.table.reveal import Reveal
from cardak.ui.views.fan import FanView
from cardak.ui.views.guide import Route
from cardak.ui.views.plates import Plate

_OTHERS_CARD = 76


class GinViews:
    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        own: OwnHand,
        reveal: Reveal,
        settings: Settings,
    ) -> None:
        self._controller, self._own, self._reveal = controller, own, reveal
        self.cards = Cards(settings)
        large, people, others = settings.large_pieces, controller.people, controller.around[1:]
        self.plates = {player: Plate(person, table) for player, person in enumerate(people)}
        self.own_plate = self.plates[controller.me]
        self.fans = {player: FanView(table, _OTHERS_CARD) for player in others}
        for player, fan in self.fans.items():
            fan.setAccessibleName(people[player].name)
        self.middle = Middle(table, self.cards, 128 if large else 120)
        self.plaque, self.gauge = LimitPlaque(table), Gauge(table)
        self.scores = ScorePlaque(table, people, own.view.table.rules)
        self.seen = SeenCards(self.cards, [people[player] for player in others])
        self.hand = HandView(table, 118 if large else 108)

    def show(self, in_shuffle: int) -> None:
        """Shows all but the player's hand. So many cards of the stock are being shuffled."""
        self.show_cards(in_shuffle)
        self._show_players()
        public, controller = self._own.view.table, self._controller
        lines = display.limit_lines(
            public, deal_text(controller.match.deal_number, controller.match.deals_planned)
        )
        self.plaque.show_facts(self.cards.piece(public.upcard).face, *lines)
        self.gauge.say(display.gauge_text(self._own), golden=self._own.legal.may_knock)

    def show_cards(self, in_shuffle: int) -> None:
        """Shows only the piles and the opponents' hands."""
        view, stage = self._own.view, self._stage
        self.middle.show(self._own.legal, in_shuffle)
        for player, fan in self.fans.items():
            seat = self._controller.seating.index(player)
            if stage:
                fan.show_row(self.cards.fan(display.at_showdown(view, seat, stage)))
            else:
                backs = self.cards.fan(display.backs(view.table, seat))
                fan.show_row(backs, words.last_turn_text(view.table, seat))

    def show_hand(self) -> Sequence[Route]:
        """Shows the player's hand, and returns the routes of the hinted turn from it."""
        own, moves, middle = self._own, self._controller.hinted_moves, self.middle
        stage, view = self._stage, own.view
        shown = (
            display.at_showdown(view, view.seat, stage) if stage else display.own_hand(own, moves)
        )
        self.hand.show_row(self.cards.fan(shown))
        if self.hand.cursor_cell not in self.hand.cells:
            self.hand.set_cursor_cell((0, len(shown.pieces) - 1))
        places = turns.GinPlaces(self.hand, middle.stock.top, middle.pile.top, middle.knock.top)
        return turns.routes(moves, places) if moves else ()

    @property
    def _stage(self) -> Stage | None:
        beat = self._reveal.beat
        return beat.stage if beat and self._own.view.showdown else None

    def _totals(self) -> Sequence[int]:
        """The totals by player. A hand's scores are in them once its showdown has been told."""
        now, stage = self._controller, self._stage
        if stage is None or stage.written:
            return now.match.totals
        return [sum(deal.scores[one] for deal in now.written[:-1]) for one in sorted(now.seating)]

    def _show_players(self) -> None:
        public = self._own.view.table
        seating, totals = self._controller.seating, self._totals()
        for seat, player in enumerate(seating):
            self.plates[player].show_facts(display.plate(public, seat, totals[player]))
        self.scores.show_totals(totals)
        self.seen.show_table(public, [seating.index(player) for player in self.fans])
