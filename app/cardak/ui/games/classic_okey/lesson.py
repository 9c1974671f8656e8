"""The lesson of Classic Okey: a deal won with the okey, and one won with seven pairs."""

from collections.abc import Hashable, Mapping
from functools import partial
from typing import Any

from cardak.engine.classic_okey import solver
from cardak.engine.classic_okey.moves import Discard, Finish
from cardak.engine.classic_okey.moves import Step as Plain
from cardak.engine.classic_okey.rules import HAND, SHOW_LOSS, USUAL_START
from cardak.engine.classic_okey.scoring import finish_loss
from cardak.engine.classic_okey.view import ClassicView
from cardak.present.language import tr
from cardak.session.scripted_deal import ScriptedDeal
from cardak.ui.games.common.lesson import Exercise, Step, at
from cardak.ui.games.common.tile_table.pointing import beside, in_meld, tiles, touching

NEIGHBOURS = ("cavit", "bedia", "fehmi")
OPTIONS: Mapping[str, object] = {}

# The indicator is the blue 4, so B5 is the okey.
_RACK = "B4 F . . Y6 Y7 Y8 . . Y2 B2 K2 . . . . R12 R13 . . B5 . B6 . K8 . Y11 . B10"
# The indicator is the black 13, so K1 is the okey.
_PAIRS = "Y3 Y3 B8 B8 K7 K7 R11 R11 B12 B12 R5 K1 Y10 K4"


def _thrown_at_once(names: str) -> tuple[str, ...]:
    """The turns of neighbours who discard the tiles that they draw."""
    return tuple(move for name in names.split() for move in ("draw", f"discard {name}"))


ARRANGEMENT: dict[str, Any] = {"rack": [name.strip(".") for name in _RACK.split()]}
DEALS = (
    ScriptedDeal(
        (
            (_RACK.replace(".", ""), HAND + 1),
            ("", 3 * HAND),
            ("B4 K5 Y13 R1 R7 B13 B11 R2 K10 R4 K12 Y9", 12),
        ),
        _thrown_at_once("K5 Y13 R1 R7 B13 B11 K10 R4 K12"),
    ),
    ScriptedDeal(
        (("R8", HAND + 1), ("", 2 * HAND), (_PAIRS, HAND), ("K13 B1 Y10", 3)),
        ("discard R8", *_thrown_at_once("B1 Y10")),
        first=1,
    ),
)


def topics() -> str:
    return tr("The okey, showing the twin, melds, seven pairs, finishing and waiting for the okey.")


def steps() -> list[Step]:
    return [*_the_rack(), *_runs_and_groups(), *_seven_pairs()]


def _arranging(names: str, *, pairs: bool = False) -> Exercise:
    return Exercise(partial(in_meld, names=names), lambda table: table.moves.sort(pairs=pairs))


def _the_rack() -> list[Step]:
    return [
        Step(
            tr(
                "Welcome! This is your rack. Be the first to have 14 tiles in melds, "
                "and the deal is yours. Until then, nothing goes on the table."
            ),
            lambda table: at(table.views.rack),
        ),
        Step(
            tr(
                "The indicator is the blue 4. The tile one above it, the blue 5, is this deal's "
                "okey: it is wild. And you hold one!"
            ),
            lambda table: at(table.views.indicator.top) + tiles(table, "B5"),
        ),
        Step(
            tr(
                "You also hold the other blue 4, the indicator's twin. Show it before your first "
                "move, and each of the others loses {twin}."
            ),
            lambda table: tiles(table, "B4") + at(table.controls.show_twin),
            tr("Press Show the twin (S)."),
            ("show",),
        ),
        Step(
            tr(
                "There are two kinds of meld. A run is three or more numbers in a row, "
                "of one colour."
            ),
            partial(tiles, names="Y6 Y7 Y8"),
        ),
        Step(
            tr("A group is three or four tiles of one number, each of a different colour."),
            partial(tiles, names="Y2 B2 K2"),
        ),
        Step(
            tr(
                "The star is a false joker. It is not wild: it only plays as the blue 5. "
                "Make a run of it with the blue 4 and 6."
            ),
            partial(beside, name="B6", neighbour="F"),
            tr("Drag the blue 6 next to the star, or press Runs (R)."),
            exercise=_arranging("B4 F B6"),
        ),
    ]


def _runs_and_groups() -> list[Step]:
    drawing = tr("Click the stock, or drag a tile from it (D).")
    discarding = tr("Drag the marked tile to your pile, or double-click it (X).")
    placing = tr("Drag the marked tile along the arrow, or press Runs (R).")
    return [
        Step(
            tr(
                "Every turn ends with a discard. You start with one tile more, so you draw none. "
                "The yellow 11 goes with nothing: let it go."
            ),
            task=discarding,
            moves=("discard Y11",),
        ),
        Step(
            tr(
                "You may always take the discard on your left. Fehmi threw the red 1, and a 1 may "
                "follow the 13: 12-13-1 is a run!"
            ),
            task=tr("Click the red 1, or drag it to your rack (T)."),
            moves=("take",),
        ),
        Step(
            tr("Put the red 1 after the 13. It ends the run: no 2 can come after it."),
            partial(beside, name="R1", neighbour="R13"),
            placing,
            exercise=_arranging("R12 R13 R1"),
        ),
        Step(
            tr("Four melds already. Now discard the blue 10."),
            task=discarding,
            moves=("discard B10",),
        ),
        Step(
            tr("This shows how far you are from a finish, by melds and by pairs. One tile to go!"),
            lambda table: at(table.views.gauge),
        ),
        Step(
            tr("Fehmi's discard is of no use this time, so your turn starts at the stock."),
            lambda table: at(table.views.stock.top),
            drawing,
            ("draw",),
        ),
        Step(
            tr("The red 2 cannot follow 13-1, but it makes a group of four with your twos."),
            partial(beside, name="R2", neighbour="K2"),
            placing,
            # A sort may have put the okey in this group, and five tiles are no meld.
            exercise=_arranging("R2")._replace(done=partial(touching, names="Y2 B2 K2 R2")),
        ),
        Step(
            tr(
                "That is 13 tiles, and the okey fits any run. You could finish now, "
                "with the black 8 on the indicator: the others would lose {plain} each."
            ),
            lambda table: tiles(table, "K8") + at(table.views.indicator.top),
        ),
        Step(
            tr(
                "But an okey as the last tile costs them {doubled}. Yours is spare, the deal is "
                "young, and any tile that lengthens a run frees it. Let us wait!"
            ),
            task=discarding,
            moves=("discard K8",),
        ),
        Step(
            tr("Waiting is a risk, for somebody may finish first. Nobody has, so draw."),
            lambda table: at(table.views.stock.top),
            drawing,
            ("draw",),
        ),
        Step(
            tr(
                "The yellow 9 follows your 8! That is 14 tiles without the okey, so finish with it."
            ),
            task=tr("Drag the marked tile onto the indicator, or press Finish (F)."),
            moves=("finish B5",),
        ),
        Step(
            tr(
                "Everybody starts with {start} points. The others lose {doubled} for your okey and "
                "{twin} for the twin. What is left on their racks does not count."
            ),
            showdown=True,
        ),
    ]


def _seven_pairs() -> list[Step]:
    return [
        Step(
            tr("A new deal. The indicator is the black 13, so the okey is the black 1."),
            lambda table: at(table.views.indicator.top) + tiles(table, "K1"),
        ),
        Step(
            tr(
                "Few runs here, but many twins. Seven pairs finish too, though they never mix "
                "with runs and groups. Sort your rack by pairs."
            ),
            lambda table: at(table.controls.pairs),
            tr("Press Pairs (P)."),
            exercise=_arranging("B8", pairs=True),
        ),
        Step(
            tr(
                "Five pairs, and the okey makes a sixth with any tile. Fehmi's yellow 10 "
                "is the twin of yours: take it!"
            ),
            task=tr("Click the yellow 10, or drag it to your rack (T)."),
            moves=("take",),
        ),
        Step(
            tr("Seven pairs! They count double already, so this time do not wait. Finish."),
            task=tr("Drag the marked tile onto the indicator, or press Finish (F)."),
            moves=("finish K4",),
            allows=lambda view, move: isinstance(view.table.read(move), Finish),
        ),
        Step(
            tr(
                "Seven pairs cost {doubled}, or {most} with the okey last. The game ends when "
                "somebody reaches 0, and the highest total wins."
            ),
            showdown=True,
        ),
    ]


def facts(view: ClassicView) -> Mapping[str, object]:
    return {
        "start": USUAL_START,
        "twin": SHOW_LOSS,
        "plain": finish_loss(okey=False, pairs=False),
        "doubled": finish_loss(okey=True, pairs=False),
        "most": finish_loss(okey=True, pairs=True),
    }


def normalize(view: ClassicView, move: str) -> Hashable:
    """Reduces a finish to its last discard."""
    read = view.table.read(move)
    return Finish(read.tile) if isinstance(read, Finish) else read


def explain_mistake(view: ClassicView, move: str, wanted: str | None) -> str:
    made = view.table.read(move)
    meant = view.table.read(wanted) if wanted else None
    match made:
        case Plain.DRAW:
            return tr("The stock is a gamble, and the discard on your left fits for certain.")
        case Plain.TAKE if meant is Plain.DRAW:
            return tr("That tile does not help you, and the stock may. Draw instead.")
        case Finish() if isinstance(meant, Finish):
            return tr("That finishes too, but the okey as the last tile counts double.")
        case Finish():
            return tr("That would win the deal, but today let us try for the double.")
        case Discard() if isinstance(meant, Finish):
            return tr("On your pile it is only a discard. The last tile goes on the indicator.")
        case Discard(tile) if tile.is_okey:
            return tr("Never the okey! It is your best tile, and the next player would take it.")
        case Discard() if not isinstance(meant, Discard):
            return tr("A discard would end your turn, and there is something to do first.")
        case Discard(tile) if tile not in solver.best_melds(view.hand).loose:
            return tr("That tile is part of a meld. Keep it, and throw only loose ones.")
    return tr("That is allowed, but today I have another move in mind. Follow my arrow.")
