"""The Classic Okey table: it connects its views, gestures and controls, and animates each move."""

from typing import cast

from cardak.engine.classic_okey.moves import Step
from cardak.engine.classic_okey.view import ClassicView
from cardak.engine.tiles import Tile
from cardak.present.classic_okey import prompts
from cardak.present.classic_okey.own_rack import ClassicRack
from cardak.present.classic_okey.remarks import remark_on
from cardak.present.classic_okey.turns import read_turn, sound
from cardak.present.prompts import HandlingState, SeatNames, last_draw_warning
from cardak.ui.art.faces import Face
from cardak.ui.games.classic_okey.actions import ClassicActions
from cardak.ui.games.classic_okey.controls import ClassicControls
from cardak.ui.games.classic_okey.gestures import ClassicGestures
from cardak.ui.games.classic_okey.layout import lay_out
from cardak.ui.games.classic_okey.sheets import sums_sheet
from cardak.ui.games.classic_okey.views import ClassicViews
from cardak.ui.games.common.tile_table.discards import Discards
from cardak.ui.games.common.tile_table.table import DEAL_STEP_MS, SWEEP_MS, TileTable
from cardak.ui.shell.navigator import Navigator
from cardak.ui.table.controller import TableController
from cardak.ui.table.screen import TableMode
from cardak.ui.views.handling import Handling
from cardak.ui.widgets.sheet import Sheet


class ClassicTable(TileTable):
    own: ClassicRack
    views: ClassicViews
    controls: ClassicControls

    def __init__(self, navigator: Navigator, controller: TableController, mode: TableMode) -> None:
        super().__init__(navigator, controller, mode)
        self.own = own = ClassicRack(self.view, controller.saved_arrangement)
        self.views = views = ClassicViews(self, controller, own, self.context.settings)
        self._seat_talkers()
        self.fixtures.props = [*self.fixtures.props, "watermelon"]
        racks = *views.racks.values(), views.winning_rack, views.rack
        self.motion.views = [views.stock, views.indicator, *views.piles.values(), *racks]
        self.moves = ClassicActions(self.player, own, views)
        self.gestures = ClassicGestures(self.moves, views)
        handling = Handling(self.motion, self.gestures, views.rack)
        self.controls = ClassicControls(
            self.menu, self.endings, self.moves, handling, self.pages.toggle_seen
        )
        self.controls.add_picture_buttons(self, self.context)
        self.add_usual_commands()
        self.player.previewed.connect(self._show_rack)
        self.begin(handling)

    @property
    def view(self) -> ClassicView:
        return cast(ClassicView, self.controller.view)

    def may_draw(self) -> bool:
        return self.own.allows(Step.DRAW)

    def discards_of(self, seat: int) -> Discards:
        return [(one.tile, one.taken) for one in self.view.table.discards if one.seat == seat]

    def hinted_melds(self) -> list[list[Tile]]:
        return self.own.hinted_melds(read_turn(self.own.view, self.controller.hinted_moves))

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self.views, self.controls, self.fixtures, self.talk.bubbles, width, height)

    def show_position(self) -> None:
        self.views.show(told=self.reveal.told)
        self.views.place_note(self.note)
        self._show_rack()
        self.controls.show()
        self.handling.refresh()

    def show_move(self, player: int) -> None:
        views, earlier = self.views, self.own.view
        self.own.follow(self.view)
        self._follow_hint(player)
        public, source = self.view.table, views.stock.top
        face: Face = views.tiles.back
        seat, move = public.history[-1]
        if move is Step.TAKE and public.taken:
            # A neighbour's new tile is hidden, so it is told where it has come from.
            source = views.piles[self.controller.seating[seat - 1]].top
            face = views.tiles.piece(0, public.taken).face
        if public.finish:
            self.note.clear()
        with self.motion.change(source, face):
            self.show_position()
        if move is Step.SHOW:
            twin = views.tiles.piece(0, public.tile_set.indicator).face
            self.motion.send(twin, views.plates[player].hands, views.indicator.top)
        if self.may_draw() and (text := last_draw_warning(public.stock, len(public.seats))):
            self.note.say(text)
        self.context.sounds.play(sound(earlier, self.view))
        self._remark(remark_on(public, self.view.seat))

    def show_revised(self) -> None:
        if self.own.revise(self.view):
            self.handling.cancel()
        with self.motion.change(self.views.stock.top, self.views.tiles.back):
            self.show_position()

    def show_new_deal(self) -> None:
        middle, back = self.views.stock.top, self.views.tiles.back
        with self.motion.change(middle):
            self.views.clear()
        self.own.start(self.view, self.controller.saved_arrangement)
        with self.motion.change(middle, back, wait=SWEEP_MS, stagger=DEAL_STEP_MS):
            self.show_position()
        self._greet()

    def prompt_text(self, seats: SeatNames, handled: HandlingState) -> str:
        return prompts.prompt(self.own.view, seats, handled)

    def obvious_advice(self) -> str | None:
        return prompts.obvious_advice(self.own.view)

    def sums(self) -> Sheet:
        seating, totals = self.controller.seating, self.controller.match.totals
        people = [self.people[player] for player in seating]
        return sums_sheet(self.view, self.views.tiles, people, [totals[p] for p in seating])

    def _show_rack(self) -> None:
        hinted = read_turn(self.own.view, self.controller.hinted_moves)
        self.hint_panel.show_routes(self.views.show_rack(hinted))
