"""The widgets on the Pineapple table, and how they show a position."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QWidget

from cardak.engine.cards import Card
from cardak.engine.pineapple.boards import Board
from cardak.engine.pineapple.game import stacks_after
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.rules import MOST_CARDS
from cardak.present.display import PieceData, PlateData
from cardak.present.language import tr
from cardak.present.pineapple.display import (
    captions,
    game_line,
    hand_line,
    judged,
    neighbour_rows,
    own_rows,
    plate_facts,
    shaded,
)
from cardak.present.pineapple.drops import DEALT
from cardak.present.pineapple.hand import OwnCards
from cardak.present.pineapple.moments import Stage
from cardak.session.series import Series
from cardak.storage.settings import Settings
from cardak.ui.games.pineapple import turns
from cardak.ui.games.pineapple.boards import BoardView, OwnBoardView
from cardak.ui.games.pineapple.kush import KushView
from cardak.ui.games.pineapple.unseen import UnseenPanel
from cardak.ui.models.pieces import PieceModel
from cardak.ui.table.cards import Cards, card_size
from cardak.ui.table.controller import TableController
from cardak.ui.table.fixtures import label
from cardak.ui.table.reveal import Reveal
from cardak.ui.theme import BOLD, HEAVY
from cardak.ui.views.guide import Route
from cardak.ui.views.motion import Motion
from cardak.ui.views.piles import CAPTION, PileView, StripView
from cardak.ui.views.plates import Plate


class PineappleViews:
    def __init__(
        self,
        table: QWidget,
        controller: TableController,
        own: OwnCards,
        reveal: Reveal,
        settings: Settings,
    ) -> None:
        self._controller, self._own, self._reveal = controller, own, reveal
        people, around = controller.people, controller.around
        self.cards, self.own = Cards(settings), OwnBoardView(table)
        self.own.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self.own.setAccessibleName(tr("Your boxes"))
        self.own.set_cursor_cell((DEALT, 0))
        self.boxes = {player: BoardView(table) for player in around[1:]}
        for player, boxes in self.boxes.items():
            boxes.setAccessibleName(people[player].name)
        self.plates = {player: Plate(people[player], table) for player in around}
        self.own_plate = self.plates[controller.me]
        self.kush = {player: KushView(table, people[player].name) for player in around}
        self.deck = PileView(PieceModel(MOST_CARDS), card_size(64), table)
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
                seat, fresh = (
                    seating.index(player),
                    set() if self._stage else self.fresh.get(player, set()),
                )
                rows = neighbour_rows(view, seat, fresh, dealt=seat in holding)
                self._show_board(boxes, seat, rows, view.boards[seat])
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
        self._show_board(self.own, view.seat, rows if dealt else rows[:DEALT], draft.board)
        self.own.set_leftover(tr("To be discarded") if draft.complete and draft.hand else "")
        spots, astray = self.own.spots, turns.slots(self._controller.hinted_moves, self.own)
        return [Route([[spots[c].rect]], slot) for c, slot in astray.items() if c in spots]

    def pay(self, motion: Motion) -> None:
        """Sends off the chips that this beat of the showdown pays."""
        if payment := self._stage and self._stage.payment:
            payer, payee = (self.kush[self._controller.seating[seat]] for seat in payment[:2])
            payer.pay(payee, payment.kush, motion)

    @property
    def _stage(self) -> Stage | None:
        beat = self._reveal.beat
        return beat.stage if beat and self._own.view.showdown else None

    def _show_board(
        self, boxes: BoardView, seat: int, rows: list[list[PieceData]], board: Board | None
    ) -> None:
        view, stage = self._own.view, self._stage
        confirmed = view.boards[seat]
        dead = confirmed is not None and confirmed.full and confirmed.dead
        verdicts = stage.verdicts.get(seat, ()) if stage else ()
        boxes.grid.set_rows(self.cards.rows(shaded(rows) if dead else rows))
        boxes.set_captions(judged(captions(view, seat, board), verdicts, dead=dead))

    def _show_plates(self) -> None:
        view, controller, series = self._own.view, self._controller, self._controller.series
        stage, match, totals = self._stage, controller.match, list(controller.match.totals)
        by_seat = stage.stacks if stage else view.table.stacks
        stacks = dict(zip(controller.seating, by_seat or (), strict=False))
        if stage and view.showdown:
            for seat, player in enumerate(controller.seating):
                totals[player] -= view.showdown.points[seat] - stage.points[seat]
        if controller.over and controller.me not in match.round.seating:
            stacks = dict(enumerate(stacks_after(match.rules, match.rounds) or ()))
        carried = series.points if isinstance(series, Series) else (0,) * len(self.plates)
        movers = [controller.seating[seat] for seat in view.table.to_move]
        average = sum(view.table.stacks or ()) / len(self.plates)
        for player, plate in self.plates.items():
            kush = stacks.get(player, 0) if stacks else None
            self.kush[player].show_kush(kush, average)
            facts = plate_facts(carried[player] + totals[player], kush)
            on_turn = controller.ready and player in movers
            plate.show_facts(PlateData(facts, on_turn, dealer=player == controller.seating[-1]))
