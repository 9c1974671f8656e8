"""What the pages of the tile games share: the rack, the piles and the list of discards."""

from collections.abc import Hashable, Sequence
from functools import partial
from typing import Any

from cardak.engine.errors import IllegalMoveError
from cardak.engine.tiles import COPIES, Role, Tile
from cardak.present.display import Bracket, Mark, PieceData, PileData, PlateData
from cardak.present.drops import Grip, Place, Refusal
from cardak.present.language import tr
from cardak.present.page.scene import (
    Action,
    Line,
    Plate,
    Row,
    Sheet,
    Zone,
    keys_of,
    pile_zone,
    undo_sort,
)
from cardak.present.page.table import PageTable
from cardak.present.player_rack import PlayerRack
from cardak.present.rack import COLUMNS, Rack, RackTile
from cardak.present.rack_drops import (
    DISCARDS,
    INDICATOR,
    OFFER,
    RACK,
    SOURCES,
    STOCK,
    RackDrops,
    slot_of,
)
from cardak.present.tiles import seen_text, tile_name


class RackTable(PageTable):
    piece = "tile"
    own: PlayerRack
    rules: RackDrops[Any]

    def discard(self, held: RackTile) -> None:
        """Discards a tile, after whatever question the game asks first."""
        raise NotImplementedError

    def discards_of(self, seat: int) -> Sequence[tuple[Tile, bool]]:
        """A seat's discards in their order, each with whether it was taken."""
        raise NotImplementedError

    def written(self) -> dict[str, Any]:
        return self.own.written()

    def next_deal_text(self) -> str:
        return tr("Next deal")

    def drop(self, grip: Grip, place: Place) -> None:
        meant = self.rules.meaning(grip, place) if len(grip.keys) <= COLUMNS else None
        if isinstance(meant, Rack):
            self.own.sorts.take()
            self.own.rack = meant
        elif isinstance(meant, Refusal):
            self.player.say(meant.text)
        elif isinstance(meant, IllegalMoveError):
            raise meant
        elif meant is None:
            return
        elif grip.zone in SOURCES:
            self.play_with(meant, (), slot_of(place))
        elif place.zone == DISCARDS:
            self.discard(self.own.held(grip.keys)[0])
        else:
            self.play_with(meant, self.own.held(grip.keys))

    def tip(self, key: Hashable) -> str:
        (held,) = self.own.held([key])
        if held.tile.role is not Role.PLAIN or not self.player.aided:
            return ""
        seen = COPIES - self._unseen[held.tile]
        return f"{tile_name(held.tile)}: {seen_text(seen)}"

    def chores(self, key: Hashable) -> Sequence[Action]:
        held = next((held for held in self.own.rack.tiles if held.serial == key), None)
        if not (held and held.tile.is_okey):
            return ()
        return [Action("turn", tr("Turn the okey over"), partial(self._turn_over, held))]

    def play_with(self, move: object, tiles: Sequence[RackTile], slot: int | None = None) -> None:
        self.own.play(self.player, move, tiles, slot)

    def rack_zone(self, rows: Sequence[Sequence[PieceData | None]]) -> Zone:
        self._unseen = self.own.unseen()
        brackets: list[list[Bracket]] = [[] for _ in rows]
        for start, length, text, golden in self.own.badges():
            brackets[start // COLUMNS].append(Bracket(start % COLUMNS, length, text, int(golden)))
        shelves = [Row(row, number, brackets[number]) for number, row in enumerate(rows)]
        loose = [key for row in rows for key in keys_of(row)]
        return Zone("rack", tr("Your rack"), shelves, RACK, loose, arranges=True)

    def plates(self, data: Sequence[PlateData], piles: Sequence[PileData]) -> list[Plate]:
        """Both go by seat. The two piles that the player uses lie in the middle instead."""
        position = self.player.position
        me, *others, left = position.around
        beside = [position.plate(seat, data[seat], pile_zone(piles[seat])) for seat in others]
        return [position.plate(me, data[me]), *beside, position.plate(left, data[left])]

    def piles(
        self, piles: Sequence[PileData], stock: PileData, indicator: PileData, tap: Action | None
    ) -> list[Zone]:
        """`tap` is what a tap on the indicator does."""
        me, *_, left = self.player.position.around
        return [
            self._source(OFFER, piles[left], "T"),
            self._source(STOCK, stock, "D", badge=str(len(stock.pieces))),
            pile_zone(indicator, INDICATOR, tap=tap),
            pile_zone(piles[me], DISCARDS),
        ]

    def sorts(self) -> list[Action]:
        return [
            Action("runs", tr("Runs"), partial(self._sort, pairs=False), key="R"),
            Action("pairs", tr("Pairs"), partial(self._sort, pairs=True), key="P"),
        ]

    def more(self) -> list[Action]:
        discards = self.player.aid("discards", tr("Discards"), self._discards_sheet)
        return [*discards, undo_sort(self._unsort, self.own.sorts)]

    def _source(self, zone: str, pile: PileData, key: str, badge: str = "") -> Zone:
        top = Grip(zone, keys_of(pile.pieces[-1:]))
        loose = top.keys if self.rules.accepts(top, Place(RACK)) else ()
        fetch = partial(self.play_with, self.rules.fetches[zone], ())
        tap = Action(zone, pile.caption, fetch, key=key, shifts=[(top, Place(RACK))] * len(loose))
        return pile_zone(pile, zone, loose=loose, tap=tap, badge=badge)

    def _sort(self, *, pairs: bool) -> None:
        self.own.rack = self.own.sorts.note(self.own.rack, self.own.sorted(pairs=pairs))

    def _unsort(self) -> None:
        self.own.rack = self.own.unsorted() or self.own.rack

    def _turn_over(self, held: RackTile) -> None:
        self.own.rack = self.own.rack.turned_over(held)

    def _discards_sheet(self) -> Sheet:
        position, lines = self.player.position, []
        for seat in (*position.around[1:], position.around[0]):
            pieces = [
                PieceData(number, tile, Mark.SPENT if taken else Mark.NONE)
                for number, (tile, taken) in enumerate(self.discards_of(seat))
            ]
            person, zone = position.people[seat], Zone("fan", "", [Row(pieces)])
            lines.append(
                Line(person.name, "" if pieces else tr("none yet"), person.portrait, [zone])
            )
        return Sheet(tr("Discards"), tr("From first to last. A dimmed tile was taken."), lines)
