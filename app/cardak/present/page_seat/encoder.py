"""Writes scenes and sheets as the JSON that the page draws. `web/page/types.js` has its shape."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from cardak.engine.cards import Card
from cardak.present.cards import card_name
from cardak.present.display import Bracket, Mark, PieceData
from cardak.present.drops import Grip, Place
from cardak.present.language import tr
from cardak.present.page.scene import Action, Line, Plate, Row, Scene, Sheet, Zone, keys_of
from cardak.present.page.table import PageTable
from cardak.present.tiles import tile_name, tile_tip

Json = dict[str, Any]
#: The start of the names of a sheet's actions.
IN_SHEET = "sheet/"
#: So many pieces of a pile are sent: the top one, and the one that shows when it is lifted.
_TOP = 2


class Encoder:
    """Also reads the page's answers, which name the pieces and actions that were last written."""

    def __init__(self, table: PageTable | None = None) -> None:
        self._table = table
        self.actions: dict[str, Callable[[], object] | None] = {}
        #: A number for each piece, by its zone and key. It tells nothing of the piece.
        self._ids: dict[tuple[str, Hashable], int] = {}
        self._loose: dict[int, tuple[str, Hashable]] = {}
        self._places: set[Place] = set()

    def begin(self) -> None:
        self.actions, self._loose, self._places = {}, {}, set()

    def grip(self, ids: Sequence[int]) -> Grip | None:
        """These pieces, if they can be picked up together."""
        found = [self._loose[one] for one in dict.fromkeys(ids) if one in self._loose]
        zones = {zone for zone, _ in found}
        whole = len(found) == len(ids) and len(zones) == 1
        return Grip(zones.pop(), tuple(key for _, key in found)) if whole else None

    def knows(self, place: Place) -> bool:
        return place in self._places

    def scene(self, scene: Scene) -> Json:
        return {
            "plates": [*map(self._plate, scene.plates)],
            "facts": scene.facts,
            "cloth": [*map(self._zone, scene.cloth)],
            "piles": [*map(self._zone, scene.piles)],
            "hand": self._zone(scene.hand),
            "actions": [*map(self.action, scene.actions)],
        }

    def sheet(self, sheet: Sheet, prefix: str = IN_SHEET) -> Json:
        return {
            "title": sheet.title,
            "lines": [self._line(line, prefix) for line in sheet.lines],
            "actions": [self.action(action, prefix) for action in sheet.actions],
            **_set(text=sheet.text, grids=sheet.grids, footnote=sheet.footnote),
        }

    def action(self, action: Action, prefix: str = "") -> Json:
        name = prefix + action.name
        self.actions[name] = action.run if action.enabled else None
        shifts = [{"ids": self._ids_of(grip), "to": to} for grip, to in action.shifts if grip.keys]
        more = _set(primary=action.primary, disabled=not action.enabled, key=action.key)
        return {"name": name, "label": action.label, **more, **_set(shifts=shifts)}

    def _line(self, line: Line, prefix: str) -> Json:
        return _set(
            title=line.title,
            text=line.text,
            portrait=line.portrait,
            zones=[*map(self._zone, line.zones)],
            score=line.score,
            total=line.total,
            lit=line.lit,
            action=line.action and self.action(line.action, prefix),
        )

    def _plate(self, plate: Plate) -> Json:
        known = {"name": plate.name, "portrait": plate.portrait, "facts": plate.facts}
        zones = [*map(self._zone, plate.zones)]
        return known | {"zones": zones} | _set(onTurn=plate.on_turn, away=plate.away)

    def _zone(self, zone: Zone) -> Json:
        self._places |= {Place(zone.name)} if zone.name else set()
        rows = [self._row(zone, row) for row in zone.rows]
        return {"look": zone.look, "name": zone.name, "label": zone.label, "rows": rows} | _set(
            lit=zone.lit,
            tap=zone.tap and self.action(zone.tap, "tap/"),
            arranges=zone.arranges,
            gathers=zone.gathers,
            portrait=zone.portrait,
            badge=zone.badge,
            note=zone.note,
        )

    def _row(self, zone: Zone, row: Row) -> Json:
        shown = row.pieces[-_TOP:] if zone.look == "pile" else row.pieces
        if zone.name and zone.look != "pile":
            # A meld is aimed at by one of its tiles, a hand also at its end.
            first, end = int(zone.look != "melds"), len(shown) + (zone.look == "fan")
            self._places.update(Place(zone.name, row.index, n) for n in range(-first, end))
        caption = row.caption and _set(**row.caption._asdict())
        return {
            "index": row.index,
            "pieces": [piece and self._piece(zone, piece) for piece in shown],
            "brackets": [self._bracket(zone, row, bracket) for bracket in row.brackets],
            **_set(size=row.size, caption=caption),
        }

    def _bracket(self, zone: Zone, row: Row, bracket: Bracket) -> Json:
        start, length, text, tint = bracket[:4]
        written = {"start": start, "length": length, "text": text, "tint": tint}
        grip = Grip(zone.name, keys_of(row.pieces[start : start + length]))
        if length > 1 and zone.arranges:
            written["targets"] = self._targets(grip)
        return written

    def _piece(self, zone: Zone, data: PieceData) -> Json:
        marks = [str(mark.name).lower() for mark in Mark if mark in data.mark] + ["dot"] * data.dot
        written = self._face(data) | _set(marks=marks)
        if zone.name and self._table:
            grip = Grip(zone.name, (data.key,))
            written["id"] = number = self._ids_of(grip)[0]
            if data.key in zone.loose:
                self._loose[number] = zone.name, data.key
                written["targets"] = self._targets(grip)
            if zone.arranges:
                chores = [self.action(one, f"{number}/") for one in self._table.chores(data.key)]
                written |= _set(tip=self._table.tip(data.key), chores=chores)
        return written

    def _face(self, data: PieceData) -> Json:
        piece = data.piece
        if piece is None or (data.face_down and isinstance(piece, Card)):
            return {"face": "", "name": tr("face down")}
        if isinstance(piece, Card):
            return {"face": str(piece), "name": card_name(piece)}
        face = {"face": "*" if data.face_down else piece.in_meld, "name": tile_name(piece)}
        if data.stands_for:
            face |= {"name": tile_tip(piece, data.stands_for), "as": data.stands_for.number}
        return face

    def _targets(self, grip: Grip) -> list[Json]:
        targets = self._table.rules.targets(grip) if self._table else ()
        return [{"to": one.place, "label": one.label, **_set(quiet=one.quiet)} for one in targets]

    def _ids_of(self, grip: Grip) -> list[int]:
        return [self._ids.setdefault((grip.zone, key), len(self._ids) + 1) for key in grip.keys]


def _set(**fields: object) -> Json:
    """The fields that hold something."""
    return {name: value for name, value in fields.items() if value}
