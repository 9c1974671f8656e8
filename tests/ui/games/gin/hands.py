"""Turns a move into what a person does with the mouse, or with the keyboard."""

from PySide6.QtCore import QPointF

from cardak.engine.cards import read_card
from cardak.engine.gin.moves import Knock, Step, read_move
from cardak.session.match import Match, Player
from cardak.storage.records import SavedGame
from tests.engine.gin.positions import NINE, SCATTERED, shuffles
from tests.ui.person import Person

PLAYERS = [Player("You"), *(Player(key, f"medium:{key}") for key in ("cavit", "fehmi", "bedia"))]

#: Knocks with the 4d once it has drawn the Kd, and in one way only.
KNOCKER = f"{NINE} 4d"
#: Lays the 6h and the 5h off on `NINE`, and is left with 14.
DEFENDER = "5h 6h Qc Qd Qs 9c 9d 9s 6d 8c"


def stacked_match(hands=(KNOCKER, SCATTERED), upcard="6c", stock="Kd", moves=(), **options):
    match = Match.unstarted("gin", PLAYERS[: len(hands)], options, "1")
    match = match.with_deal(tuple(range(len(hands))), shuffles(hands, upcard, stock))
    for move in moves:
        match = match.play(match.to_move[0], move)
    return match


def idled(match, until):
    """Everybody draws and throws the card away, until the public table is as wanted."""
    while not until(match.view(0).table):
        player, card = match.to_move[0], match.round.deal.stock[0]
        match = match.play(player, "draw").play(player, f"discard {card}")
    return match


def names(view, row=0):
    return " ".join(str(piece.what) for (line, _), piece in view.grid.pieces() if line == row)


class GinHands(Person):
    def sit(self, *hands, **deal):
        return self.sit_at(stacked_match(hands or (KNOCKER, SCATTERED), **deal))

    def sit_at(self, match, **saved):
        self.window.navigator.sit_down(SavedGame(match, **saved))
        return self.screen

    @property
    def hand(self):
        return names(self.screen.handling.hand)

    @property
    def moves(self):
        view = self.screen.view
        return [str(move) for seat, move in view.table.history if seat == view.seat]

    def card(self, name):
        return self.screen.handling.hand.spots[read_card(str(name))].rect

    def above(self, name):
        return QPointF(self.card(name).center().x(), self.card(name).top() - 6)

    def beneath(self, name):
        return QPointF(self.card(name).center().x(), self.card(name).bottom() + 10)

    def place_of(self, move):
        middle = self.screen.views.middle
        return {"draw": middle.stock, "knock": middle.knock}.get(
            str(move).split()[0], middle.pile
        ).top

    def by_mouse(self, text):
        move, table = read_move(text), self.screen
        if move is Step.PASS:
            self.press("Pass")
        elif isinstance(move, Step):
            self.drag(self.place_of(move), table.handling.hand.place((0, 3)))
        else:
            self.drag(self.card(move.card), self.place_of(move))
            if self.top is not table and not table.controller.deal_over:
                self.press("Knock")

    def by_keys(self, text):
        move, table = read_move(text), self.screen
        if isinstance(move, Step):
            self.keys({Step.DRAW: "D", Step.TAKE: "T", Step.PASS: "P"}[move])
            return
        self.walk_to(move.card)
        self.keys("Return", *["Tab"] * isinstance(move, Knock), "Return")
        if self.top is not table and not table.controller.deal_over:
            self.keys("Return")

    def walk_to(self, name):
        view = self.screen.handling.hand
        self.keys("Left")
        right = view.cell_of(read_card(str(name)))[1] - view.cursor_cell[1]
        self.keys(*["Right" if right > 0 else "Left"] * abs(right))

    def play_hand(self, make):
        while self.wait_for_turn():
            before, move = len(self.moves), self.advice()
            make(move)
            assert len(self.moves) > before, f"{move} was not played: {self.screen.note.text}"
        self.wait_for_sheet()
