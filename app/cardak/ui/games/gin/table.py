"""The Gin table: it shows the player's view, and passes their moves to the sitting."""

from collections.abc import Sequence
from functools import partial
from typing import TYPE_CHECKING, Any, cast

from PySide6.QtGui import QKeyEvent

from cardak.engine.cards import Card
from cardak.engine.errors import IllegalMoveError
from cardak.engine.gin.moves import Discard, Knock, Step, read_move
from cardak.engine.gin.table import Phase, Table
from cardak.engine.gin.view import GinView
from cardak.present.gin.legal_moves import LegalMoves
from cardak.present.gin.order import Order, Sort
from cardak.present.language import signed, tr, tr_n
from cardak.ui.games.gin import rows, turns, words
from cardak.ui.games.gin.controls import Controls
from cardak.ui.games.gin.gestures import GinGestures
from cardak.ui.games.gin.layout import card_widths, lay_out
from cardak.ui.games.gin.middle import Middle
from cardak.ui.games.gin.new_stock import STAGGER_MS, NewStock
from cardak.ui.games.gin.own_hand import HandView, OwnHand, shown_by
from cardak.ui.games.gin.plaques import Gauge, LimitPlaque
from cardak.ui.games.gin.seen import SeenView
from cardak.ui.games.gin.setup import PANEL
from cardak.ui.games.gin.sheets import MeldsSheet, final_sheet, gin_sheet
from cardak.ui.games.gin.showdown import ShowdownSheet
from cardak.ui.table.cards import Cards
from cardak.ui.table.controller import TableController
from cardak.ui.table.results import ScoreLine
from cardak.ui.table.screen import TableScreen
from cardak.ui.views.fan import FanView
from cardak.ui.views.handling import Handling
from cardak.ui.views.plates import Plate
from cardak.ui.widgets.sheet import Sheet

if TYPE_CHECKING:
    from cardak.ui.navigator import Navigator

_SWEEP_MS, _DEAL_STEP_MS = 380, 28


class GinTable(TableScreen):
    def __init__(self, navigator: "Navigator", controller: TableController) -> None:
        super().__init__(navigator, controller)
        widths = card_widths(large=self.context.settings.large_pieces)
        self.cards = Cards(self.context.settings)
        self.options = LegalMoves(cast(GinView, controller.view))
        others = self.around[1:]
        self.plates = {player: Plate(person, self) for player, person in enumerate(self.people)}
        self.fans = {player: FanView(self, widths.others) for player in others}
        for player, fan in self.fans.items():
            fan.setAccessibleName(self.people[player].name)
        self.middle = middle = Middle(self, self.cards, widths.middle)
        self.plaque, self.gauge = LimitPlaque(self), Gauge(self)
        self.seen = SeenView(self, self.cards, [self.people[player] for player in others])
        self.seen.setHidden(self._choices.get(PANEL) is False)
        order = Order.read(controller.saved_arrangement, self.view.hand)
        self.own = OwnHand(HandView(self, widths.own), self.cards, order)
        self.new_stock = NewStock(self, self.cards, self.motion, self.show_position)
        self.setFocusProxy(self.own.view)
        # The piles that show faces come first, to claim the card that leaves a hidden hand.
        self.motion.views = [middle.pile, middle.knock, middle.stock]
        self.motion.views += [*self.fans.values(), self.own.view, self.new_stock.view]
        self.gestures = GinGestures(self)
        self.handling = Handling(self.motion, self.gestures, self.own.view)
        self.controls = Controls(self)
        self.handling.changed.connect(self.controls.show_prompt)
        self.own.view.pointed.connect(self.controls.show_prompt)
        self.begin()

    @property
    def view(self) -> GinView:
        return self.options.view

    # The player's moves.

    def fetch(self, step: Step, slot: int | None = None) -> None:
        """Draws or takes, into `slot` if the player has chosen one."""
        if not self.controller.awaiting:
            self.own.landing = slot
        self.play(step)
        if not self.controller.awaiting:
            self.own.landing = None

    def knock(self) -> None:
        """Knocks with the card that is picked up, or else with the best one."""
        card = self.gestures.card_in(self.handling.grip)
        self.end_turn(self.options.best_knock if card is None else Knock(card))

    def end_turn(self, move: Discard | Knock) -> None:
        """Discards or knocks, but asks first if that would pass up gin."""
        if self.options.gin and self.options.passes_up_gin(move):
            sheet = gin_sheet(self.view, self.options.gin, move, self.cards, self._choose_melds)
            self.navigator.stack.open(sheet)
        else:
            self._choose_melds(move)

    def _choose_melds(self, move: Discard | Knock) -> None:
        """Plays the move. A knock short of gin offers its choice of melds first, if it has one."""
        ways = self.view.arrangements(move.card) if isinstance(move, Knock) else []
        if move.card is not None and len(ways) > 1 and ways[0].loose:
            sheet = MeldsSheet(self.view, move.card, self.cards, self.context.tempo, self.play)
            self.navigator.stack.open(sheet)
        else:
            self.play(move)

    # The player's own arrangement.

    def preview(self, cards: Sequence[Card | None] | None) -> None:
        if cards != self.own.preview:
            with self.motion.change():
                self.own.preview = cards
                self._show_hand()

    def rearrange(self, order: Order) -> None:
        with self.motion.change():
            self.own.order, self.own.preview = order, None
            self.show_position()
        self.context.sounds.play("card")
        self.controller.save()

    def sort_hand(self, sort: Sort) -> None:
        self.rearrange(self.own.order.sorted_by(sort))

    def toggle_seen(self) -> None:
        wanted = self.seen.isHidden()
        self.seen.setVisible(wanted)
        self.context.remember_choices(self.controller.game_name, {**self._choices, PANEL: wanted})

    def arrangement(self) -> dict[str, Any]:
        return self.own.order.written()

    def keyPressEvent(self, event: QKeyEvent) -> None:
        self.own.view.pointer = None
        super().keyPressEvent(event)
        self.controls.show_prompt()

    @property
    def _choices(self) -> dict[str, Any]:
        return self.context.profile.choices.get(self.controller.game_name, {})

    # Showing.

    def lay_out(self, width: float, height: float) -> None:
        lay_out(self, width, height)

    def show_position(self) -> None:
        self.middle.show(self.options, len(self.new_stock.spread))
        self._show_players()
        self._show_hand()
        self._show_plaque()
        self._show_gauge()
        self.controls.show()
        self.handling.refresh()

    def show_move(self, player: int) -> None:
        before, self.options = self.view.table, LegalMoves(cast(GinView, self.controller.view))
        if player == self.controller.me:
            self.own.follow(self.view)
        with self.motion.change(stagger=STAGGER_MS):
            self._follow_stock(before)
            self.show_position()
        self.context.sounds.play(self._sound(before))

    def show_revised(self) -> None:
        self.options = LegalMoves(cast(GinView, self.controller.view))
        if set(self.own.order.cards) != set(self.view.hand):
            self.handling.cancel()
            self.own.follow(self.view)
        with self.motion.change(stagger=STAGGER_MS):
            self._follow_stock(self.view.table)
            self.show_position()

    def show_reach(self) -> bool:
        if not self.options.allows(Step.DRAW):
            return False
        last, slot = len(self.view.hand) - 1, self.own.landing
        goal = self.own.view.place((0, last if slot is None else min(slot, last)))
        self.motion.send(self.cards.back, self.middle.stock.top, goal)
        return True

    def show_new_deal(self) -> None:
        stock = self.middle.stock.top
        with self.motion.change(stock):
            for view in self.motion.views:
                view.grid.set_rows([])
        self.options = LegalMoves(cast(GinView, self.controller.view))
        self.own.start(self.view)
        self.middle.fill_stock(self.view.table.stock)
        with self.motion.change(stock, self.cards.back, wait=_SWEEP_MS, stagger=_DEAL_STEP_MS):
            self.show_position()
        self.context.sounds.play("shuffle")

    def refusal_text(self, error: IllegalMoveError) -> str:
        return words.refusal_text(error)

    def obvious_advice(self) -> str | None:
        if self.view.table.phase is Phase.MUST_DRAW:
            return tr("Draw first: that needs no hint. Ask me again when you have your card.")
        return tr("You have gin. Knock!") if self.options.gin else None

    def hint_text(self) -> str:
        return words.hint_text(self.controller.hint) if self.controller.hint else ""

    def showdown(self) -> Sheet:
        end, written = self.view.showdown, self.controller.written
        assert end is not None
        lines = [
            ScoreLine(
                self.people[player],
                written[-1].scores[player],
                sum(deal.scores[player] for deal in written),
                seat == end.winner,
            )
            for seat, player in enumerate(self.controller.seating)
        ]
        sheet = ShowdownSheet(self.view, lines, self.cards, self.context.tempo)
        sheet.laid_off.connect(partial(self.context.sounds.play, "card"))
        return sheet

    def end_of_game(self) -> Sheet:
        match = self.controller.finished_match
        assert match is not None
        return final_sheet(match, self.people, self.controller.me)

    def _follow_stock(self, before: Table) -> None:
        public = self.view.table
        if public.new_stocks > before.new_stocks:
            self.new_stock.begin(before.pile, self.context.tempo)
            self.note.say(tr("The discards are shuffled into a new stock."))
        elif public.over or public.stock <= len(self.new_stock.spread):
            self.new_stock.end()

    def _sound(self, before: Table) -> str:
        view = self.view
        if view.table.new_stocks > before.new_stocks:
            return "shuffle"
        if view.showdown and view.showdown.winner is not None:
            return "win" if view.showdown.winner == view.seat else "open"
        return "turn" if view.on_turn and before.turn != view.seat else "card"

    def _show_hand(self) -> None:
        moves, middle = self.controller.hinted_moves, self.middle
        move = read_move(moves[0]) if moves else None
        self.own.show(self.view, move.card if isinstance(move, Discard | Knock) else None)
        places = turns.Places(self.own.view, middle.stock.top, middle.pile.top, middle.knock.top)
        self.hint_panel.show_routes(turns.routes(moves, places) if moves else ())

    def _show_players(self) -> None:
        public, end, seating = self.view.table, self.view.showdown, self.controller.seating
        totals = self.controller.totals
        for seat, player in enumerate(seating):
            self.plates[player].show_facts(
                tr_n("%n card", "%n cards", public.seats[seat].cards),
                tr("total {total}", total=signed(totals[player])),
                on_turn=not public.over and public.turn == seat,
            )
        seats = [seating.index(player) for player in self.fans]
        for seat, fan in zip(seats, self.fans.values(), strict=True):
            if end:
                fan.show_row(rows.laid_out(self.cards, end.hands[seat]))
            else:
                backs = rows.backs(self.cards, public, seat)
                fan.show_row(backs, words.last_turn_text(public, seat))
        self.seen.show_table(public, seats)

    def _show_gauge(self) -> None:
        options = self.options
        text = words.deadwood_text(shown_by(self.view).deadwood, self.view.table.limit)
        if options.may_knock and options.best_knock.card is not None:
            least = self.view.best(options.best_knock.card).deadwood
            text += " · " + tr("{deadwood} after the best discard", deadwood=least)
        self.gauge.say(text, golden=options.may_knock)

    def _show_plaque(self) -> None:
        public, rules = self.view.table, self.view.table.rules
        length = tr("To {target} points", target=rules.target)
        facts = [f"{self.deal_text()} · {length}" if rules.target else tr("One hand")]
        if rules.pool:
            facts.append(tr_n("Pool: %n chip", "Pool: %n chips", rules.pool))
        if public.factor > 1:
            facts.append(tr("Spades: the points are doubled"))
        face = self.cards.piece(public.upcard).face
        self.plaque.show_facts(face, words.limit_text(public.limit), *facts)
