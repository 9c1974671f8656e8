"""The 101 Okey table on a guest's page."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardak.engine.core import pooled
from cardak.engine.okey.moves import Add, Discard, Lay, Move, Step, Swap
from cardak.engine.okey.pieces import tile_penalty
from cardak.engine.okey.rules import SEATS
from cardak.engine.tiles import Tile
from cardak.present.display import total_text
from cardak.present.drops import Grip, Place
from cardak.present.language import signed, tr, tr_n
from cardak.present.okey import display, prompts, questions, warnings
from cardak.present.okey.drops import CLOTH, OkeyDrops
from cardak.present.okey.fresh import played_by_others, still_fresh
from cardak.present.okey.moments import announcement
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.turns import read_turn
from cardak.present.okey.words import entry_text
from cardak.present.page.rack_table import RackTable
from cardak.present.page.scene import Action, Line, Row, Scene, Sheet, Zone, strip_zone
from cardak.present.page.table import PagePlayer
from cardak.present.prompts import HandlingState, SeatNames
from cardak.present.rack import RackTile
from cardak.present.rack_drops import DISCARDS, RACK
from cardak.present.tile_display import indicator_pile, okey_text
from cardak.present.tiles import with_gaps


class OkeyPage(RackTable):
    own: OwnRack
    rules: OkeyDrops

    def __init__(self, player: PagePlayer, saved: Mapping[str, Any]) -> None:
        super().__init__(player, saved)
        self.own = OwnRack(view := player.position.view, saved)
        self.rules = OkeyDrops(self.own)
        self._fresh = played_by_others(view.table, view.seat)

    def follow(self, *, moved: bool) -> None:
        before, view = self.own.view.table, self.player.position.view
        if moved:
            self.own.follow(view)
            self._fresh = still_fresh(self._fresh, before, view.table, view.seat)
        else:
            self.own.revise(view)
            self._fresh = played_by_others(view.table, view.seat)

    def scene(self) -> Scene:
        own, position = self.own, self.player.position
        view, people, public = own.view, position.people, own.view.table
        hinted = read_turn(view, position.hinted)
        marked = next((tiles for tiles in own.used_by(hinted[:1])), ())
        piles = [display.discards(own.legal, seat, people[seat]) for seat in range(SEATS)]
        plates = [display.plate(view, seat, total) for seat, total in enumerate(position.totals)]
        melds, names = display.meld_rows(public, self._fresh), [*position.around[1:], view.seat]
        lanes = [
            Zone(
                "melds",
                people[seat].name,
                [Row(melds[number], number) for number in lane.melds],
                CLOTH,
                portrait=people[seat].portrait,
                badge=lane.badge if lane.melds else "",
                note="" if lane.melds else lane.note,
            )
            for seat, lane in zip(names, display.lanes(view, people), strict=True)
        ]
        facts = [okey_text(public.tile_set), position.deal_text]
        if points := display.points_in_hand(view):
            facts.append(tr_n("%n point in hand", "%n points in hand", points))
        twin = self._step(Step.SHOW, tr("Show the twin"), "S") if view.may_show else None
        return Scene(
            self.plates(plates, piles),
            self.rack_zone(display.rack_rows(own, marked, dots=True)),
            [*self.sorts(), *self._actions(hinted), *filter(None, [twin])],
            self.more(),
            facts,
            lanes,
            self.piles(piles, display.stock(own.legal), indicator_pile(public.tile_set), twin),
        )

    def prompt(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own, seats, handled)

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.legal)

    def warning(self) -> str:
        return warnings.warning(self.own.view, self.player.position.names.names)

    def take_hint(self) -> None:
        turn = read_turn(self.own.view, self.player.position.hinted)
        if melds := self.own.hinted_melds(turn):
            self.own.gather(melds)

    def discards_of(self, seat: int) -> Sequence[tuple[Tile, bool]]:
        return self.own.view.table.discards(seat)

    def drop(self, grip: Grip, place: Place) -> None:
        meant = self.rules.meaning(grip, place)
        if isinstance(meant, Lay) and not self.own.view.table.mover.opened:
            # An opening is made of more than the gripped tiles.
            self.player.play(meant)
        else:
            super().drop(grip, place)

    def discard(self, held: RackTile) -> None:
        move, legal = Discard(held.tile), self.own.legal
        discard = partial(self.play_with, move, [held])
        if not (legal.allows(move) and legal.view.table.is_penalised(held.tile)):
            discard()
            return
        place = next(iter(legal.places_for(held.tile)), None)
        anyway, instead = questions.penalty_answers(place)
        actions = [
            Action("anyway", anyway, discard),
            Action("cancel", tr("Cancel"), primary=place is None),
        ]
        if place:
            actions.append(Action("add", instead, partial(self.play_with, place, [held]), True))
        public = legal.view.table
        melds = [] if held.tile.is_okey else self.own.melds_for(held.tile)
        fitting = with_gaps((public.melds[number] for number in melds), public.tile_set)
        title, text = tr("That discard is penalised"), questions.penalty_text(held.tile)
        shown = Line(zones=[strip_zone([held.tile, None, *fitting])])
        self.player.ask(Sheet(title, text, [shown], actions))

    def showdown(self) -> Sheet:
        position, view, end = self.player.position, self.own.view, self.own.view.showdown
        assert end is not None
        sums, lines = pooled(end.scores, end.rules.teams), []
        for seat in sorted(range(SEATS), key=lambda s: (sums[s], end.rules.team_of(s))):
            person, last = position.people[seat], end.finish and end.finish.seat == seat
            hand = end.racks[seat].hand or ((end.finish.last_tile,) if end.finish and last else ())
            lines.append(
                Line(
                    person.name,
                    entry_text(end, seat),
                    person.portrait,
                    [strip_zone(sorted(hand, key=tile_penalty))],
                    signed(end.scores[seat]),
                    total_text(position.totals[seat], display.is_ours(view, seat)),
                    lit=sums[seat] == min(sums) < max(sums),
                )
            )
        return Sheet(*announcement(end, position.names.names, view.seat), lines)

    def _actions(self, hinted: Sequence[Move]) -> list[Action]:
        own, legal, public = self.own, self.own.legal, self.own.view.table
        if public.over:
            return []
        advised = next((move for move in hinted[:1] if isinstance(move, Lay)), None)
        text = prompts.open_button_text(legal, hinted=bool(advised))
        ways = legal.ways_to_lay(own.rack) if legal.playing else {}
        if advised or (len(ways) == 1 and not legal.laying_is_wasteful):
            found = [self._turn("lay", text, [advised or next(iter(ways.values()))], "O")]
        else:
            found = [Action("lay", text, self._choose_lay, prompts.could_lay(own), key="O")]
        if legal.finish:
            text = prompts.finish_button_text(own.view)
            found.append(self._turn("finish", text, legal.finish, "F"))
        elif legal.additions:
            found.append(self._turn("add all", tr("Add all"), legal.additions, "A", primary=False))
        if legal.allows(Step.UNDO):
            found.append(self._step(Step.UNDO, tr("Undo"), "U"))
        if legal.allows(Step.RETURN):
            found.append(self._step(Step.RETURN, prompts.return_button_text(own.view), "B"))
        return found

    def _step(self, step: Step, label: str, key: str) -> Action:
        return Action(str(step), label, partial(self.player.play, step), step is Step.SHOW, key=key)

    def _turn(
        self, name: str, label: str, moves: Sequence[Move], key: str = "", *, primary: bool = True
    ) -> Action:
        """An action that makes these moves, with where each sends its tiles."""
        melds, shifts = len(self.own.view.table.melds), []
        for move, tiles in zip(moves, self.own.used_by(moves), strict=True):
            place = Place(DISCARDS if isinstance(move, Discard) else CLOTH)
            if isinstance(move, Add | Swap) and move.meld < melds:
                place = Place(CLOTH, move.meld)
            shifts.append((Grip(RACK, tuple(held.serial for held in tiles)), place))
        return Action(
            name, label, lambda: all(map(self.player.play, moves)), primary, key=key, shifts=shifts
        )

    def _choose_lay(self) -> None:
        legal, view = self.own.legal, self.own.view
        if ways := legal.ways_to_lay(self.own.rack):
            lines: list[Line] = []
            for name, way in ways.items():
                label, note = questions.way_texts(view, name, way)
                strip = strip_zone(with_gaps(way.melds, view.table.tile_set))
                action = self._turn(name, label, [way], primary=not lines)
                lines.append(Line(text=note, zones=[strip], action=action))
            text = questions.ways_note(legal.laying_is_wasteful)
            cancel = Action("cancel", tr("Cancel"))
            self.player.ask(Sheet(questions.ways_title(view), text, lines, [cancel]))
        elif legal.playing and view.table.mover.opened:
            self.player.say(tr("You have no new meld to lay."))
        elif error := view.why_illegal(legal.runs):
            raise error
