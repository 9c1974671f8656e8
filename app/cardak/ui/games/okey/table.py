"""The Okey table: it connects its views, gestures and controls, and animates each move."""

from typing import cast

from cardak.engine.core import pooled
from cardak.engine.okey.moves import Lay, Move, Step
from cardak.engine.okey.rules import SEATS
from cardak.engine.okey.view import OkeyView
from cardak.engine.tiles import Tile
from cardak.present.okey import prompts
from cardak.present.okey.display import is_ours
from cardak.present.okey.fresh import played_by_others, still_fresh
from cardak.present.okey.own_rack import OwnRack
from cardak.present.okey.remarks import remark_on
from cardak.present.okey.turns import read_turn, sound
from cardak.present.okey.warnings import warning
from cardak.present.prompts import HandlingState, SeatNames
from cardak.ui.art.faces import Face
from cardak.ui.games.common.tile_table.discards import Discards
from cardak.ui.games.common.tile_table.table import DEAL_STEP_MS, SWEEP_MS, TileTable
from cardak.ui.games.okey.actions import OkeyActions
from cardak.ui.games.okey.controls import OkeyControls
from cardak.ui.games.okey.gestures import OkeyGestures
from cardak.ui.games.okey.layout import lay_out
from cardak.ui.games.okey.sheets import sums_sheet
from cardak.ui.games.okey.views import OkeyViews
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.controller import TableController
from cardak.ui.table.results import ScoreLine
from cardak.ui.table.screen import TableMode
from cardak.ui.views.handling import Handling
from cardak.ui.widgets.sheet import Sheet


class OkeyTable(TileTable):
    own: OwnRack
    views: OkeyViews
    gestures: OkeyGestures
    controls: OkeyControls

    def __init__(self, navigator: Navigator, controller: TableController, mode: TableMode) -> None:
        super().__init__(navigator, controller, mode)
        self.own = own = OwnRack(self.view, controller.saved_arrangement)
        self.views = views = OkeyViews(self, controller, own, self.context.settings)
        self._seat_talkers()
        piles = views.stock, views.indicator, *views.piles.values()
        self.motion.views = [*piles, views.cloth, *views.racks.values(), views.rack]
        self.moves = OkeyActions(self.player, own, views)
        self.gestures = OkeyGestures(own, self.moves, views)
        handling = Handling(self.motion, self.gestures, views.rack)
        self.controls = OkeyControls(
            self.menu, self.endings, self.moves, own, handling, self.pages.toggle_seen
        )
        self.controls.add_picture_buttons(self, self.context)
        self.add_usual_commands()
        #: The keys of the tiles that the neighbours have played since the last own discard.
        self._fresh = played_by_others(own.view.table, own.view.seat)
        self.player.previewed.connect(self._show_rack)
        self.begin(handling)

    @property
    def view(self) -> OkeyView:
        return cast(OkeyView, self.controller.view)

    def may_draw(self) -> bool:
        return self.own.legal.allows(Step.DRAW)

    def discards_of(self, seat: int) -> Discards:
        return self.view.table.discards(seat)

    def hinted_melds(self) -> list[list[Tile]]:
        return self.own.hinted_melds(self._hinted_moves)

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self.views, self.controls, self.fixtures, self.talk.bubbles, width, height)

    def show_position(self) -> None:
        self.show_travelling()
        self.views.show_facts(told=self.reveal.told)
        self._show_rack()
        self.controls.show(next((m for m in self._hinted_moves[:1] if isinstance(m, Lay)), None))
        self.handling.refresh()

    def show_travelling(self) -> None:
        self.views.show_tiles(self._fresh)

    def show_move(self, player: int) -> None:
        earlier = self.own.view
        self.own.follow(self.view)
        self._follow_hint(player)
        before, after, seat = earlier.table, self.own.view.table, self.own.view.seat
        self._fresh = still_fresh(self._fresh, before, after, seat)
        views, seating = self.views, self.controller.seating
        source = views.racks.get(player, views.plates[player]).hands
        face: Face = views.tiles.back
        if after.history[-1][1] is Step.TAKE and after.turn.taken:
            # A neighbour's new tile is hidden, so it is told where it has come from.
            source = views.piles[seating[after.turn.seat - 1]].top
            face = views.tiles.piece(0, after.turn.taken).face
        with self.motion.change(source, face):
            self.show_after_move(own=player == self.controller.me)
        if text := warning(self.own.view, [self.people[one].name for one in seating]):
            self.note.say(text)
        self.context.sounds.play(sound(earlier, self.own.view))
        self._remark(remark_on(before, after, seat))

    def show_revised(self) -> None:
        if self.own.revise(self.view):
            self.handling.cancel()
        self._fresh = played_by_others(self.own.view.table, self.own.view.seat)
        with self.motion.change(self.views.stock.top, self.views.tiles.back):
            self.show_position()

    def show_new_deal(self) -> None:
        views, middle, back = self.views, self.views.stock.top, self.views.tiles.back
        with self.motion.change(middle):
            views.clear()
        self.own.start(self.view, self.controller.saved_arrangement)
        self._fresh = played_by_others(self.own.view.table, self.own.view.seat)
        with self.motion.change(middle, back, wait=SWEEP_MS, stagger=DEAL_STEP_MS):
            self.show_position()
        self._greet()

    def prompt_text(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own, seats, handled)

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.legal)

    def sums(self) -> Sheet:
        showdown = self.view.showdown
        seating = self.controller.seating
        totals = self.controller.match.totals
        assert showdown is not None
        lines, rules = [], showdown.rules
        sums = pooled(showdown.scores, rules.teams)
        for seat in sorted(
            range(SEATS), key=lambda s: (sums[s], rules.team_of(s), showdown.scores[s])
        ):
            player, best = seating[seat], sums[seat] == min(sums) < max(sums)
            line = ScoreLine(
                self.people[player],
                showdown.scores[seat],
                totals[player],
                best,
                is_ours(self.view, seat),
            )
            lines.append((seat, line))
        return sums_sheet(showdown, self.views.tiles, lines, self.view.seat)

    @property
    def _hinted_moves(self) -> list[Move]:
        return read_turn(self.own.view, self.controller.hinted_moves)

    def _show_rack(self) -> None:
        self.hint_panel.show_routes(self.views.show_rack(self._hinted_moves))
