"""The analysis board as rows of pieces: one for each area of the table, and then the set's."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardak.engine.setups import (
    FACE_DOWN,
    GAP,
    HAND,
    STOCK,
    Area,
    Setup,
    Transfer,
    ZoneKind,
    with_gaps,
)
from cardak.present.drops import Grip, Place, Target
from cardak.present.language import tr
from cardak.present.setups import area_title
from cardak.session.position import Position

#: The board is one zone, so that the keyboard's cursor goes everywhere.
ZONE = "board"
#: The most pieces in an area: more than any position has.
LONGEST_ROW = 64
#: The areas that hold one piece, which the next one replaces.
SINGLE = (ZoneKind.INDICATOR, ZoneKind.UPCARD)


class Key(NamedTuple):
    """A piece, and which of its copies it is. The set offers the next copy of each."""

    name: str
    copy: int


def gathered(setup: Setup, transfers: Sequence[Transfer]) -> Setup:
    """The same pieces, with the melds that a turn lays standing as groups at the left of the hand.

    >>> hand = Setup(2).holding(HAND, "acbed")
    >>> gathered(hand, [Transfer([("a", "b"), ("d", "e")], HAND, None)]).pieces[HAND]
    ('a', 'b', '', 'd', 'e', '', 'c')
    """
    laid = (one.groups for one in transfers if one.source == HAND)
    melds = [group for groups in laid for group in groups if len(group) > 1]
    if not melds:
        return setup
    rest, groups = list(setup[HAND]), []
    for meld in melds:
        # A tile that is still to be taken is not in the hand.
        groups.append([rest.pop(rest.index(name)) for name in meld if name in rest])
    return setup.holding(HAND, with_gaps([*groups, rest]))


class SetupRows:
    """A position's `DropRules`. Any piece may go to any area, and back to the set."""

    def __init__(self, position: Position, chosen: Area) -> None:
        """`chosen` is the area that a click sends a piece to."""
        self.position, self.chosen, self.areas = position, chosen, position.areas
        self._copies = Counter[str]()
        self.rows: list[list[Key | None]] = [self._row(area) for area in self.areas]
        for names in position.editor.PALETTE:
            self.rows.append([Key(name, self._copies[name]) for name in names])

    def area_of(self, row: int) -> Area | None:
        """The area of a row, or None for one of the set."""
        return self.areas[row] if row < len(self.areas) else None

    def place_of(self, area: Area | None) -> Place:
        return Place(ZONE, len(self.areas) if area is None else self.areas.index(area))

    def lifts(self, place: Place, whole: bool) -> Sequence[int]:
        if self.area_of(place.row) == STOCK:
            return []
        if not whole or self.area_of(place.row) is None:
            return [place.column]
        row = self.rows[place.row]
        gaps = [-1, *(column for column, key in enumerate(row) if key is None), len(row)]
        start = max(gap for gap in gaps if gap < place.column)
        return range(start + 1, min(gap for gap in gaps if gap >= place.column))

    def targets(self, grip: Grip) -> Sequence[Target]:
        home, at = self._home(grip), self.areas.index(self.chosen)
        areas = [area for area in (*self.areas[at:], *self.areas[:at]) if area not in (home, STOCK)]
        found = [Target(self.place_of(one), area_title(one, self.position), True) for one in areas]
        return [*found, Target(self.place_of(None), tr("Back to the set"), True)] if home else found

    def accepts(self, grip: Grip, place: Place) -> bool:
        area = self.area_of(place.row)
        if area is None:
            return self._home(grip) is not None
        room = area == self._home(grip) or len(self.rows[place.row]) + len(grip.keys) <= LONGEST_ROW
        return area != STOCK and room

    def dropped(self, grip: Grip, place: Place) -> Setup:
        """The pieces after a drop: before the piece at that place, or else at the row's end."""
        setup = self.position.setup
        for number, (area, row) in enumerate(zip(self.areas, self.rows, strict=False)):
            keys: list[object] = [None if key in grip.keys else key for key in row]
            if number == place.row and area.kind in SINGLE:
                keys = [*grip.keys]
            elif number == place.row:
                at = len(keys) if place.column < 0 else place.column
                keys[at:at] = grip.keys
            if keys != row and area != STOCK:
                setup = setup.holding(area, (key.name for key in keys if isinstance(key, Key)))
        return setup

    def _home(self, grip: Grip) -> Area | None:
        rows = zip(self.areas, self.rows, strict=False)
        return next((area for area, row in rows if grip.keys[0] in row), None)

    def _row(self, area: Area) -> list[Key | None]:
        row: list[Key | None] = []
        for name in (FACE_DOWN,) if area == STOCK else self.position.setup.pieces.get(area, ()):
            row.append(None if name == GAP else Key(name, self._copies[name]))
            self._copies[name] += 1
        return row
