"""The Pineapple table on a guest's page."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardak.engine.cards import SUITS, Card
from cardak.engine.pineapple.boards import Box
from cardak.engine.pineapple.dead import avoidably_dead
from cardak.engine.pineapple.moves import read_move
from cardak.engine.pineapple.scoring import Hand
from cardak.present.cards import box_words, shown_card
from cardak.present.display import Caption, FanData, PieceData, PlateData
from cardak.present.drops import Grip, Place, Refusal
from cardak.present.language import plus, tr, tr_n
from cardak.present.page.scene import Action, Line, Row, Scene, Sheet, Zone, fan_zone, undo_sort
from cardak.present.page.table import PagePlayer, PageTable
from cardak.present.pineapple import display, prompts, questions
from cardak.present.pineapple.draft import Draft
from cardak.present.pineapple.drops import BOARD, DEALT, PineappleDrops
from cardak.present.pineapple.hand import OwnCards
from cardak.present.pineapple.words import holding_text
from cardak.present.prompts import HandlingState, SeatNames


class PineapplePage(PageTable):
    piece = "card"
    rules: PineappleDrops

    def __init__(self, player: PagePlayer, saved: Mapping[str, Any]) -> None:
        super().__init__(player, saved)
        self.own = OwnCards(player.position.view, saved.get("draft"))
        self.rules = PineappleDrops(self.own)
        #: By seat, the cards of its last move.
        self._fresh: dict[int, set[Card]] = {}

    def follow(self, *, moved: bool) -> None:
        view = self.player.position.view
        for seat, (old, new) in enumerate(zip(self.own.view.boards, view.boards, strict=True)):
            if old and new and old != new:
                self._fresh[seat] = set(new.cards) - set(old.cards)
        self.own.follow(view)

    def written(self) -> dict[str, Any]:
        return {"draft": self.own.draft.written()}

    def scene(self) -> Scene:
        position, view, draft = self.player.position, self.own.view, self.own.draft
        match, hinted = position.match, position.hinted
        facts, plates = display.players_facts(view, match, position.seating, position.series), []
        for seat in position.around:
            zones = [] if seat == view.seat else self._neighbour(seat)
            data = PlateData(facts[position.seating[seat]], seat in view.table.to_move)
            plates.append(position.plate(seat, data, *zones))
        rows = display.own_rows(draft, read_move(hinted[0]).added if hinted else None)
        boxes = box_rows(rows, display.captions(view, view.seat, draft.board))
        hand = Zone(
            "fan",
            tr("Cards to place"),
            [Row(rows[DEALT], DEALT)],
            BOARD,
            draft.hand,
            arranges=True,
            gathers=view.in_fantasy and not draft.complete,
            note=tr("To be discarded") if draft.complete and draft.hand else "",
        )
        lines = [
            display.hand_line(view, match.deal_number, match.deals_planned),
            display.game_line(position.series, view.rules),
        ]
        return Scene(
            plates,
            hand,
            self._actions(),
            [
                self.player.look_up("royalties", tr("Royalties"), self._royalties_sheet),
                *self.player.aid("unseen", tr("Unseen cards"), self._unseen_sheet),
                undo_sort(lambda: self._redraft(self.own.unsorted()), self.own.sorts),
            ],
            [*filter(None, lines)],
            [Zone("boxes", tr("Your boxes"), boxes, BOARD, draft.placed)],
        )

    def prompt(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own, seats, handled)

    def next_deal_text(self) -> str:
        return tr("Next hand")

    def drop(self, grip: Grip, place: Place) -> None:
        draft = self.own.draft
        if place.row == DEALT and place.column >= 0:
            # The page closes up the hand, whereas a draft keeps a slot for every dealt card.
            beside = draft.hand[place.column : place.column + 1]
            place = place._replace(column=draft.order.index(beside[0]) if beside else -1)
        self._redraft(self.rules.meaning(grip, place))

    def take_hint(self) -> None:
        self._redraft(self.own.draft.as_in(read_move(self.player.position.hinted[0])))

    def showdown(self) -> Sheet:
        position, end = self.player.position, self.own.view.showdown
        assert end is not None
        names, lines = position.names.names, []
        for seat in position.around:
            hand, points = end.hands[seat], end.points[seat]
            notes = [tr("Dead hand")] * hand.dead + questions.seat_notes(end, seat)
            lines.append(
                Line(
                    names[seat],
                    " · ".join(notes),
                    position.people[seat].portrait,
                    [final_boxes(hand)],
                    plus(points),
                    lit=points == max(end.points) > 0,
                )
            )
        for pairing in end.pairings:
            winners = ("=" if one is None else names[one] for one in pairing.winners)
            boxes = " · ".join(map("{}: {}".format, box_words(), winners))
            said = " ".join(questions.account(pairing, names, self.own.view.seat))
            lines.append(Line(" – ".join(names[s] for s in pairing.seats), f"{boxes}\n{said}"))
        return Sheet(tr("Showdown"), lines=lines)

    def ending(self) -> tuple[Sequence[int], Sequence[int], Sequence[str], str]:
        position = self.player.position
        return questions.ending(position.match, position.series, position.me)

    def _neighbour(self, seat: int) -> list[Zone]:
        view = self.own.view
        rows = display.neighbour_rows(view, seat, self._fresh.get(seat, set()), dealt=True)
        boxes = box_rows(rows, display.captions(view, seat, view.boards[seat]))
        face_up = [piece for piece in rows[DEALT] if piece.piece is not None]
        return [Zone("boxes", "", boxes)] + [fan_zone(FanData(face_up))] * bool(face_up)

    def _actions(self) -> list[Action]:
        view, draft = self.own.view, self.own.draft
        if view.table.over:
            return []
        stay = [(Grip(BOARD, draft.added[box]), Place(BOARD, box)) for box in Box if draft.complete]
        confirm = Action(
            "confirm", tr("Confirm"), self._confirm, draft.complete, view.on_turn, "C", stay
        )
        if not (view.in_fantasy and view.on_turn):
            return [confirm]
        return [
            Action("rank", tr("By rank"), partial(self._sort, suits=False), key="R"),
            Action("suit", tr("By suit"), partial(self._sort, suits=True), key="S"),
            Action("swap", tr("Swap middle and bottom"), self._swap, key="W"),
            confirm,
        ]

    def _redraft(self, draft: Draft | Refusal | None) -> None:
        if isinstance(draft, Refusal):
            self.player.say(draft.text)
        elif draft:
            self.own.draft = draft
            self.player.set_unconfirmed(str(draft.move))

    def _sort(self, *, suits: bool) -> None:
        self._redraft(self.own.sorted(suits=suits))

    def _swap(self) -> None:
        self._redraft(self.own.draft.boxes_swapped(Box.MIDDLE, Box.BOTTOM))

    def _confirm(self) -> None:
        view, move = self.own.view, self.own.draft.move
        if view.why_illegal(move) is None and avoidably_dead(view, move):
            anyway, back = questions.dead_hand_answers()
            actions = [
                Action("anyway", anyway, partial(self.player.play, move)),
                Action("cancel", back, primary=True),
            ]
            self.player.ask(Sheet(*questions.dead_hand_texts(), actions=actions))
        else:
            self.player.play(move)

    def _royalties_sheet(self) -> Sheet:
        grids = [
            [["", *rows], *map(list, zip(columns, *cells, strict=True))]
            for columns, rows, cells in questions.royalty_tables(self.own.view.rules.royalty_table)
        ]
        return Sheet(*questions.royalty_texts(), grids=grids)

    def _unseen_sheet(self) -> Sheet:
        view = self.own.view
        unseen = sorted(view.unseen(), reverse=True)
        suits = ([shown_card(c) for c in unseen if c.suit == suit] for suit in range(len(SUITS)))
        lines = [Line(zones=[fan_zone(FanData(cards)) for cards in suits])]
        if view.discards:
            own = fan_zone(FanData([*map(shown_card, view.discards)]))
            lines.append(Line(tr("Your discards"), zones=[own]))
        return Sheet(tr_n("%n unseen card", "%n unseen cards", len(unseen)), lines=lines)


def box_rows(rows: Sequence[Sequence[PieceData]], captions: Sequence[Caption]) -> list[Row]:
    return [Row(rows[box], int(box), size=box.size, caption=captions[box]) for box in Box]


def final_boxes(hand: Hand) -> Zone:
    board = hand.board
    captions = [
        Caption(holding_text(board[box]), tr("royalty {points}", points=plus(paid)) * bool(paid))
        for box, paid in zip(Box, hand.royalties, strict=True)
    ]
    return Zone("boxes", "", box_rows([[*map(shown_card, cards)] for cards in board], captions))
