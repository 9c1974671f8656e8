"""The widgets on the Pineapple table, and how they show a position."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import Card
from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import MOST_CARDS
from cardak.present.display import PlateData
from cardak.present.language import tr
from cardak.present.pineapple.display import (
    captions,
    game_line,
    hand_line,
    neighbour_rows,
    own_rows,
    plate_facts,
)
from cardak.present.pineapple.drops import DEALT
from cardak.present.pineapple.hand import OwnCards
from cardak.session.series import Series
from cardak.storage.settings import Settings
from cardak.ui.games.pineapple import turns
from cardak.ui.games.pineapple.unseen import UnseenPanel
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import label
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.boxes import BoxesView, OwnBoxesView
from cardak.ui.views.guide import Route
from cardak.ui.views.piles import CAPTION, PileView, StripView
from cardak.ui.views.plates import Plate

NEIGHBOUR_CARD = 52
#: Where the player's own boxes start inside their view.
OWN_BOXES_AT = 130


class PineappleViews:
    def __init__(
        self, table: QWidget, controller: TableController, own: OwnCards, settings: Settings
    ) -> None:
        self._controller, self._own = controller, own
        people, around = controller.people, controller.around
        self.cards, self.own_card = Cards(settings), 71 if settings.large_pieces else 66
        self.own = OwnBoxesView(table, self.own_card, OWN_BOXES_AT)
        self.own.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.own.setAccessibleName(tr("Your boxes"))
        self.own.set_cursor_cell((DEALT, 0))
        self.boxes = {player: BoxesView(table, NEIGHBOUR_CARD) for player in around[1:]}
        for player, boxes in self.boxes.items():
            boxes.setAccessibleName(people[player].name)
        self.plates = {player: Plate(people[player], table) for player in around}
        self.own_plate = self.plates[controller.me]
        self.deck = PileView(PieceModel(MOST_CARDS), card_size(NEIGHBOUR_CARD), table)
        self.deck.grid.set_rows([[self.cards.hidden(n) for n in range(3)]])
        self.deck.setAccessibleName(tr("Stock"))
        self.discards = StripView(PieceModel(MOST_CARDS), card_size(48))
        self.discards.setParent(table)
        self.discards.setAccessibleName(tr("Your discards"))
        self.discards_label = label(table, 16, BOLD, CAPTION)
        self.hand_label, self.game_label = label(table, 20, HEAVY), label(table, 17, BOLD, CAPTION)
        self.unseen = UnseenPanel(self.cards.four_colours)
        #: By player, the cards of their last move.
        self.fresh: dict[int, set[Card]] = {}

    def show(self, holding: set[int]) -> None:
        """Shows all but the player's own boxes. Only these seats show the cards dealt to them."""
        view, seating = self._own.view, self._controller.seating
        for player, boxes in self.boxes.items():
            if player in seating:
                seat, fresh = seating.index(player), self.fresh.get(player, set())
                rows = neighbour_rows(view, seat, fresh, dealt=seat in holding)
                boxes.grid.set_rows(self.cards.rows(rows))
                boxes.set_captions(captions(view, seat, view.boards[seat]))
            else:
                boxes.grid.set_rows([])
                boxes.set_captions([])
        self.discards.grid.set_rows([list(map(self.cards.piece, view.discards))])
        self.discards_label.setText(tr("Your discards") if view.discards else "")
        self.unseen.show_cards(view.unseen() if self._controller.ready else ())
        self._show_plates()
        controller = self._controller
        self.hand_label.setText(
            hand_line(view, controller.match.deal_number, controller.match.deals_planned)
        )
        self.game_label.setText(game_line(controller.series, view.rules))

    def show_own(self, *, dealt: bool) -> list[Route]:
        """Shows the player's boxes, and returns the routes of the hinted move."""
        view = self._own.view
        draft = self._own.preview or self._own.draft
        hint = self._controller.hint
        rows = own_rows(draft, read_move(hint.move).added if hint else None)
        self.own.set_order(draft.order)
        self.own.grid.set_rows(self.cards.rows(rows if dealt else rows[:DEALT]))
        self.own.set_leftover(tr("To be discarded") if draft.complete and draft.hand else "")
        self.own.set_captions(captions(view, view.seat, draft.board))
        spots, astray = self.own.spots, turns.slots(self._controller.hinted_moves, self.own)
        return [Route([[spots[c].rect]], slot) for c, slot in astray.items() if c in spots]

    def _show_plates(self) -> None:
        view, controller, series = self._own.view, self._controller, self._controller.series
        by_seat = view.showdown.stacks if view.showdown else view.table.stacks
        stacks = dict(zip(controller.seating, by_seat or (), strict=False))
        if controller.over:
            match = controller.match
            stacks = dict(enumerate(stacks_after(match.rules, match.rounds) or ()))
        carried = series.points if isinstance(series, Series) else (0,) * len(self.plates)
        for player, plate in self.plates.items():
            kush = stacks.get(player, 0) if stacks else None
            facts = plate_facts(carried[player] + controller.match.totals[player], kush)
            seat = controller.seating.index(player) if player in controller.seating else None
            on_turn = controller.ready and seat in view.table.to_move
            plate.show_facts(PlateData(facts, on_turn, dealer=player == controller.seating[-1]))
