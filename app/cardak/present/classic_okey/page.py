"""The Classic Okey table on a guest's page."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from cardak.engine.classic_okey.moves import Discard, Finish, Step
from cardak.engine.tiles import Tile
from cardak.present.classic_okey import display, prompts
from cardak.present.classic_okey.drops import ClassicDrops
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.classic_okey.turns import read_turn
from cardak.present.classic_okey.words import announcement, entry_text
from cardak.present.display import points_left_text
from cardak.present.drops import Grip, Place
from cardak.present.language import signed, tr
from cardak.present.page.rack_table import RackTable
from cardak.present.page.scene import Action, Line, Scene, Sheet, strip_zone
from cardak.present.page.table import PagePlayer
from cardak.present.prompts import HandlingState, SeatNames, last_draw_warning
from cardak.present.rack import RackTile
from cardak.present.rack_drops import INDICATOR, RACK
from cardak.present.tile_display import okey_text
from cardak.present.tiles import with_gaps


class ClassicPage(RackTable):
    own: ClassicRack

    def __init__(self, player: PagePlayer, saved: Mapping[str, Any]) -> None:
        super().__init__(player, saved)
        self.own = ClassicRack(player.position.view, saved)
        self.rules = ClassicDrops(self.own)

    def follow(self, *, moved: bool) -> None:
        (self.own.follow if moved else self.own.revise)(self.player.position.view)

    def scene(self) -> Scene:
        own, position, play = self.own, self.player.position, self.player.play
        view, public = own.view, own.view.table
        marked = [*filter(None, own.used_by(read_turn(view, position.hinted[:1])))]
        piles = [display.discards(view, seat, one) for seat, one in enumerate(position.people)]
        plates = [display.plate(view, seat, total) for seat, total in enumerate(position.totals)]
        facts = [okey_text(public.tile_set), position.deal_text]
        facts += [tr("Losses are doubled")] * (public.factor > 1)
        facts += [f"{way.title}: {way.text}" for way in display.distances(view.hand)]
        actions = [] if public.over else [self._finish_action()]
        if own.allows(Step.PASS):
            forced = not own.allows(Step.TAKE)
            actions.append(Action("pass", tr("Pass"), partial(play, Step.PASS), forced, key="B"))
        if view.may_show:
            actions.append(
                Action("show", tr("Show the twin"), partial(play, Step.SHOW), True, key="S")
            )
        tap = actions[-1] if view.may_show else actions[0] if view.finishes() else None
        won = display.winning_row(public)
        return Scene(
            self.plates(plates, piles),
            self.rack_zone(own.rows(marked)),
            [*self.sorts(), *actions],
            self.more(),
            facts,
            [strip_zone(won, tr("The winning rack"))] if won else [],
            self.piles(piles, display.stock(view), display.indicator(view), tap),
        )

    def prompt(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own.view, seats, handled)

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.view)

    def warning(self) -> str:
        public = self.own.view.table
        return last_draw_warning(public.stock, len(public.seats)) * self.own.allows(Step.DRAW)

    def discards_of(self, seat: int) -> Sequence[tuple[Tile, bool]]:
        return [(one.tile, one.taken) for one in self.own.view.table.discards if one.seat == seat]

    def discard(self, held: RackTile) -> None:
        move, view = Discard(held.tile), self.own.view
        discard, best = partial(self.play_with, move, [held]), view.best_finish()
        if not (best and self.own.allows(move) and self.own.overlooks_finish(held.tile)):
            discard()
            return
        melds = Line(zones=[strip_zone(with_gaps(best.melds, view.table.tile_set))])
        actions = [
            Action("anyway", tr("Discard anyway"), discard),
            Action("cancel", tr("Cancel")),
            self._finish_action(),
        ]
        text = prompts.missed_finish_text(view, best)
        self.player.ask(Sheet(tr("You can finish"), text, [melds], actions))

    def showdown(self) -> Sheet:
        position, view, end = self.player.position, self.own.view, self.own.view.showdown
        assert end is not None
        lines = [
            Line(
                position.people[seat].name,
                entry_text(end, seat),
                position.people[seat].portrait,
                [strip_zone(rack)],
                signed(-end.scores[seat]),
                points_left_text(position.totals[seat], display.is_ours(view, seat)),
                lit=seat == end.winner,
            )
            for seat, rack in display.final_racks(view)
        ]
        return Sheet(*announcement(end, position.names.names, view.seat), lines)

    def _finish_action(self) -> Action:
        best = self.own.view.best_finish()
        if not (best and (held := self.own.loosest(best.tile))):
            return Action("finish", tr("Finish"), self._say_what_is_loose, key="F")
        finish, grip = (
            partial(self.play_with, Finish(held.tile), [held]),
            Grip(RACK, (held.serial,)),
        )
        return Action(
            "finish", tr("Finish"), finish, True, key="F", shifts=[(grip, Place(INDICATOR))]
        )

    def _say_what_is_loose(self) -> None:
        self.player.play(self.own.nearest_finish())
