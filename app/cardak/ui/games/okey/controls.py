"""The buttons and keys of the Okey table, and the line that says what to do."""

from functools import partial
from typing import TYPE_CHECKING

from cardak.engine.okey.moves import Lay, Step
from cardak.engine.okey.rules import OPENING_PAIRS
from cardak.engine.okey.scoring import Opening
from cardak.present.language import tr
from cardak.ui.games.okey.sheets import discards_sheet, ways_sheet
from cardak.ui.games.okey.words import move_text, tile_name
from cardak.ui.widgets.keys import keyboard

if TYPE_CHECKING:
    from cardak.ui.games.okey.table import OkeyTable


class Controls:
    def __init__(self, table: "OkeyTable") -> None:
        self._table = table
        by_runs, by_pairs = (partial(table.sort_rack, pairs=pairs) for pairs in (False, True))
        undo, give_back = partial(table.play, Step.UNDO), partial(table.play, Step.RETURN)
        show_twin, rules = partial(table.play, Step.SHOW), table.controller.rules
        fined = rules.unused_take_penalty
        self.runs = table.button(tr("Runs"), by_runs)
        self.pairs = table.button(tr("Pairs"), by_pairs)
        self.open = table.button("", self._open, size=20)
        self.discards = table.button(tr("Discards"), self._show_discards)
        self.notebook = table.button(tr("Notebook"), table.open_notebook)
        self.add_all = table.button(tr("Add all"), self._add_all)
        self.undo = table.button(tr("Undo"), undo)
        self.give_back = table.button(tr("Return (+101)") if fined else tr("Return"), give_back)
        self.show_twin = table.button(tr("Show the twin"), show_twin, primary=True)
        self.finish = table.button("", self._finish, primary=True, size=20)
        command = table.command
        command(tr("Draw from the stock"), ["D"], partial(table.fetch, Step.DRAW))
        command(tr("Take the discard"), ["T"], partial(table.fetch, Step.TAKE))
        command(tr("Return the taken tile"), ["B"], give_back, self.give_back)
        if rules.show_indicator:
            command(tr("Show the indicator's twin"), ["S"], show_twin, self.show_twin)
        command(tr("Open or lay"), ["O"], self._open, self.open)
        command(tr("Add every playable tile"), ["A"], self._add_all, self.add_all)
        command(tr("Finish"), ["F"], self._finish, self.finish)
        command(tr("Undo"), ["Ctrl+Z", "U"], undo, self.undo)
        command(tr("Discard the chosen tile"), ["X", "Del"], self._discard_chosen)
        command(tr("Sort by runs and groups"), ["R"], by_runs, self.runs)
        command(tr("Sort by pairs"), ["P"], by_pairs, self.pairs)
        command(tr("Turn the okey over"), ["V"], self._turn_okey)
        command(tr("Discards"), ["I"], self._show_discards, self.discards)
        table.usual_commands(self.notebook)

    def show(self) -> None:
        table, options = self._table, self._table.options
        own = table.view.table.seats[table.view.seat]
        self.open.set_text(table.go_on_text() if table.view.table.over else self._open_text())
        self.open.set_primary(table.view.table.over or self._could_lay())
        self.finish.set_text(tr("Finish") if own.opened else tr("Open and finish"))
        self.finish.setVisible(options.finish is not None)
        self.add_all.setEnabled(bool(options.additions) or self._lays_first)
        self.undo.setEnabled(options.allows(Step.UNDO))
        self.give_back.setVisible(options.allows(Step.RETURN))
        self.show_twin.setVisible(table.view.may_show)
        self.show_prompt()

    def show_prompt(self) -> None:
        self._table.prompt.say(self._prompt(), urgent=self._table.view.on_turn)

    @property
    def _hinted_lay(self) -> Lay | None:
        """The melds that the Master would lay next. The Open button lays just these."""
        return next((move for move in self._table.hinted_moves[:1] if isinstance(move, Lay)), None)

    @property
    def _lays_first(self) -> bool:
        """Whether a playable tile is needed in a new meld."""
        options, public = self._table.options, self._table.view.table
        real = (tile for meld in options.planned for tile in meld.tiles if not tile.is_okey)
        return public.may_add and any(map(public.is_playable, real))

    def _could_lay(self) -> bool:
        """Whether the Open button is lit. Before opening, enough lights it in anyone's turn."""
        table, options = self._table, self._table.options
        if options.playing or table.view.table.seats[table.view.seat].opened:
            return bool(options.ways_to_lay(table.own.rack))
        return options.enough_to_open

    def _open_text(self) -> str:
        view, options = self._table.view, self._table.options
        opened, pairs = view.table.seats[view.seat].opened, len(options.pairs.melds)
        if self._hinted_lay:
            return tr("Lay the marked melds") if opened else tr("Open with the marked melds")
        if opened is Opening.PAIRS:
            return tr("Lay   pairs: {pairs}", pairs=pairs)
        if pairs and view.table.lays_pairs(opened):
            return tr("Lay   {total} · pairs: {pairs}", total=options.runs.total, pairs=pairs)
        if opened:
            return (
                tr("Lay   {total}", total=options.runs.total) if options.runs.melds else tr("Lay")
            )
        text, needed = tr("Open   {total}/{needed} · pairs: {pairs}"), view.threshold
        counted = f"{pairs}/{needed.pairs}" if needed.pairs > OPENING_PAIRS else pairs
        return text.format(total=options.runs.total, needed=needed.total, pairs=counted)

    def _prompt(self) -> str:
        table, options = self._table, self._table.options
        public, handling = table.view.table, table.handling
        if public.over:
            return tr("The deal is over.")
        if not table.view.on_turn:
            if table.company and (away := table.company.away_text(public.turn.seat)):
                return away
            name = table.by_seat[public.turn.seat].name
            if public.history and public.history[-1][0] != table.view.seat:
                last = move_text(table.by_seat[public.history[-1][0]].name, public)
                return f"{last} {tr('You may arrange your rack.')}"
            return tr("{name} is playing. You may arrange your rack.", name=name)
        if options.playing and table.view.may_show and not handling.grip:
            return tr("You hold the indicator's twin: show it in this turn for −101.")
        if not public.turn.has_tile:
            if options.may_take and public.offered:
                text = tr("Your turn: draw from the stock, or take the {tile}.")
                if public.rules.unused_take_penalty:
                    text = tr("Draw, or take the {tile}. A take that you cannot use costs 101.")
                return text.format(tile=tile_name(public.offered))
            return tr("Your turn: draw from the stock.")
        if handling.aimed:
            return handling.aim_text()
        if handling.grip and handling.targets:
            return tr("Put it on a glowing place, or anywhere on your rack.")
        return self._playing_prompt()

    def _playing_prompt(self) -> str:
        public, options = self._table.view.table, self._table.options
        if options.finish:
            return tr("You can finish in this turn!")
        if public.owed:
            return tr("Put the {tile} on the table, or return it.", tile=tile_name(public.owed))
        if public.turn.okeys_owed:
            return tr("Put the okey on the table, or undo the swap.")
        can_lay = self._could_lay()
        if public.mover.opened is None and can_lay:
            return tr("You can open! Then discard a tile.")
        if can_lay or options.additions:
            return tr("Lay or add what you like, then discard a tile.")
        if public.stock == 0 and public.rules.empty_stock_voids:
            return tr("The stock is empty: after your discard the deal is void.")
        if public.stock == 0:
            return tr("The stock is empty: your discard ends the deal.")
        if keyboard.in_use:
            return tr("Discard a tile: choose it with the arrows, and press X.")
        return tr("Discard a tile: drag it to your pile, or double-click it.")

    def _open(self) -> None:
        table, options = self._table, self._table.options
        if table.view.table.over:
            table.go_on()
            return
        ways = options.ways_to_lay(table.own.rack)
        public = table.view.table
        wasteful = bool(ways and public.mover.opened and public.may_swap and not options.planned)
        if self._hinted_lay:
            table.play(self._hinted_lay)
        elif len(ways) > 1 or wasteful:
            text = tr("You could do better by adding or swapping first.") if wasteful else ""
            table.navigator.stack.open(ways_sheet(table.view, table.tiles, ways, table.play, text))
        elif ways:
            table.play(next(iter(ways.values())))
        elif options.playing and table.view.table.mover.opened:
            table.note.say(tr("You have no new meld to lay."))
        else:
            table.refuse_move(options.runs)

    def _add_all(self) -> None:
        if self._table.options.additions:
            self._table.play_all(self._table.options.additions)
        elif self._lays_first:
            self._table.note.say(tr("Lay your melds first: adding would break them up."))
        else:
            self._table.note.say(tr("There is nothing that you can add now."))

    def _finish(self) -> None:
        if self._table.options.finish:
            self._table.play_all(self._table.options.finish)
        else:
            self._table.note.say(tr("You cannot finish yet."))

    def _discard_chosen(self) -> None:
        table, grip = self._table, self._table.handling.grip
        if grip and grip.view is table.own.view and len(grip.keys) == 1:
            table.discard(table.own.held(grip.keys)[0])
        elif table.own.view.shows_cursor and (held := table.own.at_cursor()):
            table.discard(held)
        else:
            table.note.say(tr("Choose a tile first, with a click or the arrow keys."))

    def _turn_okey(self) -> None:
        own = self._table.own
        okeys = [held for held in own.rack.tiles if held.tile.is_okey]
        for held in [held for held in okeys if held == own.at_cursor()] or okeys:
            self._table.rearrange(own.rack.turned_over(held))

    def _show_discards(self) -> None:
        table = self._table
        table.navigator.stack.open(discards_sheet(table.view, table.tiles, table.by_seat))
