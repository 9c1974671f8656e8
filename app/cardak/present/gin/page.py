"""The Gin table on a guest's page."""

from collections.abc import Hashable, Mapping, Sequence
from functools import partial
from typing import Any

from cardak.engine.cards import Card
from cardak.engine.gin.defence import Shown
from cardak.engine.gin.moves import Discard, Knock, Step
from cardak.present.cards import shown_card
from cardak.present.display import FanData, PileData
from cardak.present.drops import Grip, Place
from cardak.present.gin import display, prompts, questions, words
from cardak.present.gin.drops import HAND, KNOCK, PILE, SOURCES, STOCK, GinDrops
from cardak.present.gin.hand import OwnHand
from cardak.present.gin.order import Order, Sort
from cardak.present.language import signed, tr
from cardak.present.page.scene import (
    Action,
    Line,
    Scene,
    Sheet,
    Zone,
    fan_zone,
    keys_of,
    pile_zone,
    undo_sort,
)
from cardak.present.page.table import PagePlayer, PageTable
from cardak.present.prompts import HandlingState, SeatNames
from cardak.session.finished_deals import deals_seen_by

#: So many ways to knock are offered, the best first.
_WAYS = 6


class GinPage(PageTable):
    piece, lasting = "card", ("sort",)
    rules: GinDrops

    def __init__(self, player: PagePlayer, saved: Mapping[str, Any]) -> None:
        super().__init__(player, saved)
        self.own = OwnHand(player.position.view, saved)
        self.rules = GinDrops(self.own)

    def follow(self, *, moved: bool) -> None:
        self.own.follow(self.player.position.view)

    def written(self) -> dict[str, Any]:
        return self.own.order.written()

    def scene(self) -> Scene:
        own, position = self.own, self.player.position
        legal, public, cards = own.legal, own.view.table, own.order.cards
        me, *others = position.around
        plates = [position.plate(me, display.plate(public, me, position.totals[me]))]
        for seat in others:
            turn = words.last_turn_text(public, seat)
            end = own.view.showdown
            shown = display.laid_out(end.hands[seat]) if end else display.backs(public, seat)
            backs = fan_zone(shown, note="" if end else turn)
            plates.append(
                position.plate(seat, display.plate(public, seat, position.totals[seat]), backs)
            )
        hand, stock = display.own_hand(own, position.hinted), display.stock(legal)
        knock = self._knock_action() if legal.discarding else None
        sorts = (
            (Sort.SUIT, tr("By suit"), "S"),
            (Sort.RANK, tr("By rank"), "R"),
            (Sort.MELDS, tr("By melds"), "M"),
        )
        main = self._knock_action()
        if legal.allows(Step.PASS):
            main = Action("pass", tr("Pass"), partial(self.player.play, Step.PASS), True, key="P")
        gauge = display.gauge_text(own)
        return Scene(
            plates,
            fan_zone(hand, tr("Your hand"), HAND, loose=cards, arranges=True, note=gauge),
            [Action(s, label, partial(self._sort, s), key=key) for s, label, key in sorts]
            + [main] * (not public.over),
            [
                *self.player.aid("seen", tr("Seen cards"), self._seen_sheet),
                undo_sort(self._unsort, own.sorts),
            ],
            display.limit_lines(public, position.deal_text),
            piles=[
                self._source(STOCK, stock, "D", str(len(stock.pieces))),
                self._source(PILE, display.discards(legal), "T"),
                pile_zone(display.knock_area(public, may_knock=legal.may_knock), KNOCK, tap=knock),
            ],
        )

    def prompt(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own.legal, seats, handled, None)

    def tip(self, key: Hashable) -> str:
        legal = self.own.legal
        if not (legal.discarding and isinstance(key, Card) and key in legal.view.hand):
            return ""
        tag = prompts.tag_for(legal, key)
        return (
            prompts.prompt(legal, self.player.position.names, HandlingState(), tag) if tag else ""
        )

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.legal)

    def warning(self) -> str:
        return prompts.stock_warning(self.own.view.table) * self.own.legal.allows(Step.DRAW)

    def next_deal_text(self) -> str:
        return tr("Next hand")

    def drop(self, grip: Grip, place: Place) -> None:
        meant = self.rules.meaning(grip, place)
        if isinstance(meant, Order):
            self.own.sorts.take()
            self.own.order = meant
        elif isinstance(meant, Step):
            self.own.fetch(self.player, meant, None if place.column < 0 else place.column)
        elif meant is not None:
            self._end_turn(meant)

    def showdown(self) -> Sheet:
        position, view, end = self.player.position, self.own.view, self.own.view.showdown
        assert end is not None
        written, people, lines = deals_seen_by(position.match, position.me), position.people, []
        seats = [((end.knocker or 0) + step) % len(people) for step in range(len(people))]
        lay_offs = [one for seat in seats for one in end.hands[seat].lay_offs]
        for seat in seats:
            player, received = position.seating[seat], lay_offs if seat == end.knocker else ()
            hand = display.laid_out(end.hands[seat], received, [one.card for one in lay_offs])
            lines.append(
                Line(
                    people[seat].name,
                    words.entry_text(end, seat, view.table.rules),
                    people[seat].portrait,
                    [fan_zone(hand)],
                    signed(written[-1].scores[player]),
                    words.score_text(
                        view.table.rules, sum(deal.scores[player] for deal in written)
                    ),
                    lit=seat == end.winner,
                )
            )
        return Sheet(*words.announcement(end, [one.name for one in people], view.seat), lines)

    def ending(self) -> tuple[Sequence[int], Sequence[int], Sequence[str], str]:
        match = self.player.position.match
        return match.places, match.totals, *questions.final_notes(match)

    def _source(self, zone: str, pile: PileData, key: str, badge: str = "") -> Zone:
        top = Grip(zone, keys_of(pile.pieces[-1:]))
        loose = top.keys if self.rules.accepts(top, Place(HAND)) else ()
        fetch = partial(self.own.fetch, self.player, SOURCES[zone])
        tap = Action(zone, pile.caption, fetch, key=key, shifts=[(top, Place(HAND))] * len(loose))
        return pile_zone(pile, zone, loose=loose, tap=tap, badge=badge)

    def _sort(self, sort: Sort) -> None:
        self.own.order = self.own.sorted(sort)

    def _unsort(self) -> None:
        self.own.order = self.own.unsorted() or self.own.order

    def _knock_action(self) -> Action:
        legal = self.own.legal
        card = legal.best_knock.card if legal.may_knock else None
        return Action(
            "knock",
            prompts.main_button_text(legal),
            lambda: self._end_turn(self.own.legal.best_knock),
            legal.may_knock,
            key="K",
            shifts=[] if card is None else [(Grip(HAND, (card,)), Place(KNOCK))],
        )

    def _end_turn(self, move: Discard | Knock) -> None:
        legal = self.own.legal
        if not (legal.gin and legal.passes_up_gin(move)):
            self._choose_melds(move)
            return
        anyway, go_gin = questions.gin_answers(move)
        actions = [
            Action("anyway", anyway, partial(self._choose_melds, move)),
            Action("cancel", tr("Cancel")),
            Action("gin", go_gin, partial(self.player.play, legal.gin), primary=True),
        ]
        hand = fan_zone(display.laid_out(Shown(*legal.view.best(legal.gin.card))))
        self.player.ask(Sheet(*questions.gin_texts(legal.gin), [Line(zones=[hand])], actions))

    def _choose_melds(self, move: Discard | Knock) -> None:
        view, ways = self.own.view, self.own.legal.melds_to_choose(move)
        if move.card is None or not ways:
            self.player.play(move)
            return
        lines = []
        for number, way in enumerate(ways[:_WAYS]):
            knock = partial(self.player.play, Knock(move.card, way.melds))
            lines.append(
                Line(
                    text=words.deadwood_text(way.deadwood, view.table.limit),
                    zones=[fan_zone(display.laid_out(Shown(*way)))],
                    action=Action(f"way {number}", tr("Knock"), knock, primary=not number),
                )
            )
        cancel = Action("cancel", tr("Cancel"))
        self.player.ask(Sheet(*questions.melds_texts(move.card), lines, [cancel]))

    def _seen_sheet(self) -> Sheet:
        position, public = self.player.position, self.own.view.table
        thrown = fan_zone(FanData(display.discards_so_far(public)))
        lines = [Line(tr("Discards so far"), zones=[thrown])]
        for seat in position.around[1:]:
            person, known = position.people[seat], public.seats[seat].known
            title, cards = tr("{name} holds", name=person.short_name), [*map(shown_card, known)]
            text = "" if known else tr("none yet")
            lines.append(Line(title, text, person.portrait, [fan_zone(FanData(cards))]))
        text = tr("A dimmed card has been taken or shuffled into a new stock.")
        return Sheet(tr("Seen cards"), text, lines)
