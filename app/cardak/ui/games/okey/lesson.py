"""The lesson of 101 Okey: one deal of four turns, from the indicator to the finish."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from cardak.engine.okey.rules import HAND, OPENING_SUM
from cardak.engine.okey.scoring import BAD_DISCARD, FINISHED, NOT_OPENED
from cardak.engine.okey.view import OkeyView
from cardak.present.language import signed, tr
from cardak.present.okey.legal_moves import LegalMoves
from cardak.session.scripted_deal import ScriptedDeal
from cardak.ui.games.common.lesson import Exercise, Step, at
from cardak.ui.games.common.tile_table.pointing import beside, in_meld, tiles
from cardak.ui.games.okey import lesson_moves as lesson_moves
from cardak.ui.games.okey import pointing

normalize, explain_mistake = lesson_moves.normalize, lesson_moves.explain_mistake

NEIGHBOURS = ("cavit", "bedia", "fehmi")
OPTIONS: Mapping[str, object] = {"deals": 1}

# The indicator is the blue 4, so B5 is the okey.
_RACK = "F B6 . . Y6 Y7 Y8 . Y2 B2 K2 R2 . K11 B5 K13 R10 R11 . . Y1 Y4 Y12 B7 B9 K4 K8 R3"
_OPENING = "lay R10 R11 R12, K11 *K12 K13, Y6 Y7 Y8, F B6 B7, Y2 B2 K2 R2"
_RUNS = "K3 *K4 K5, Y9 K9 R9, Y11 Y12 Y13, Y10 K10 R10"
_PAIRS = "Y3 Y3, B8 B8, K7 K7, B12 B12, R13 R13"

ARRANGEMENT: dict[str, Any] = {"rack": [name.strip(".") for name in _RACK.split()]}
DEALS = (
    ScriptedDeal(
        (
            (_RACK.replace(".", ""), HAND + 1),
            (_RUNS.replace("*K4", "B5"), HAND),
            (_PAIRS, HAND),
            ("", HAND),
            ("B4 K1 B1 R12 Y1 R7 B13 R9 B3 R1 B11 R5", 12),
        ),
        (
            *("draw", f"lay {_RUNS}", "discard K1", "draw", f"lay {_PAIRS}", "discard B1"),
            *("draw", "discard R12"),
            *("draw", "discard Y1", "draw", "discard R7", "draw", "discard B13"),
            *("draw", "discard B3", "draw", "discard R1", "draw", "discard B11"),
        ),
    ),
)


def topics() -> str:
    return tr("The okey, melds, opening, taking, adding, swapping, the penalty and finishing.")


def steps() -> list[Step]:
    return [*_the_rack(), *_opening(), *_finishing()]


def _the_rack() -> list[Step]:
    return [
        Step(
            tr(
                "Welcome! This is your rack. Empty it by laying tiles on the table: "
                "whatever stays here counts against you."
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
                "The star is a false joker. It is not wild: it simply plays as the blue 5, "
                "since the real ones are busy being okeys."
            ),
            partial(tiles, names="F"),
        ),
        Step(
            tr(
                "Tiles go down in melds. A run is three or more numbers in a row, of one colour. "
                "The 1 is low only: 12-13-1 is no run."
            ),
            partial(tiles, names="Y6 Y7 Y8"),
        ),
        Step(
            tr("A group is three or four tiles of one number, each of a different colour."),
            partial(tiles, names="Y2 B2 K2 R2"),
        ),
        Step(
            tr("The okey fills any gap. With the black 11 and 13, it stands for the black 12."),
            partial(tiles, names="K11 B5 K13"),
        ),
        Step(
            tr("Now make a run yourself: the false joker as the blue 5, then the blue 6 and 7."),
            partial(beside, name="B7", neighbour="B6"),
            tr("Drag the blue 7 next to the blue 6, or press Runs (R)."),
            exercise=Exercise(
                partial(in_meld, names="F B6 B7"),
                lambda table: table.moves.sort(pairs=False),
            ),
        ),
    ]


def _opening() -> list[Step]:
    discarding = tr("Drag the marked tile to your pile, or double-click it (X).")
    return [
        Step(
            tr(
                "To open, lay melds whose numbers add up to {needed}. Yours make {best} so far. "
                "Open early: who never opens writes {closed}."
            ),
            lambda table: at(table.controls.open),
        ),
        Step(
            tr(
                "Every turn ends with a discard. You start with one tile more, so you draw none. "
                "The yellow 12 is high and lonely: let it go."
            ),
            task=discarding,
            moves=("discard Y12",),
        ),
        Step(
            tr(
                "Cavit opened with runs and groups, Bedia Hanım with five pairs of identical "
                "tiles. Now she may never take, and her leftovers count double."
            ),
            partial(pointing.melds_of, seats=(1, 2)),
        ),
        Step(
            tr(
                "Fehmi threw the red 12, just what your red 10 and 11 need! You may take your left "
                "neighbour's discard if you lay it at once."
            ),
            task=tr("Click the red 12, or drag it to your rack (T)."),
            moves=("take",),
        ),
        Step(
            tr("With the red 12 your melds make {best}, and {needed} is enough. Open!"),
            lambda table: at(table.controls.open),
            tr("Press Open (O)."),
            (_OPENING,),
        ),
        Step(
            tr(
                "The dot shows that your blue 9 fits a meld: Cavit's nines. You may add only from "
                "your next turn on. Try to discard it, and see."
            ),
            partial(pointing.to_pile, name="B9"),
            discarding,
            exercise=Exercise(pointing.is_warned, partial(pointing.discard, name="B9")),
        ),
        Step(
            tr(
                "Discarding a tile that fits the table, or an okey, costs {penalty}, so the table "
                "asks first. Keep the blue 9, and throw the black 8."
            ),
            task=discarding,
            moves=("discard K8",),
        ),
    ]


def _finishing() -> list[Step]:
    drawing = tr("Click the stock, or drag a tile from it (D).")
    discarding = tr("Drag the marked tile to your pile, or double-click it (X).")
    return [
        Step(
            tr("Fehmi's discard is of no use this time, so your turn starts at the stock."),
            lambda table: at(table.views.stock.top),
            drawing,
            ("draw",),
        ),
        Step(
            tr(
                "Now you may add to anybody's melds. The blue 9 joins Cavit's nines, "
                "and the red 9 goes on your own run."
            ),
            task=tr("Drag each marked tile to its meld, or press Add all (A)."),
            moves=("add B9 1", "add R9 9"),
        ),
        Step(
            tr(
                "Cavit's okey stands for the black 4, and you hold the real one. "
                "Swap them, and the okey is yours!"
            ),
            task=tr("Drag the black 4 onto the okey, or choose it and press Enter."),
            moves=("swap K4 0",),
        ),
        Step(
            tr("Keep that okey for the finish, and discard the yellow 4."),
            task=discarding,
            moves=("discard Y4",),
        ),
        Step(
            tr("Only three tiles are left. Let us see what the stock has for you."),
            lambda table: at(table.views.stock.top),
            drawing,
            ("draw",),
        ),
        Step(
            tr(
                "The red 3, the okey and the red 5 make a run. Once you have opened, "
                "a new meld needs no {needed}."
            ),
            lambda table: tiles(table, "R3 B5 R5") + at(table.controls.open),
            tr("Press Lay (O)."),
            ("lay R3 *R4 R5",),
        ),
        Step(
            tr("One tile is left. Discard it, and you have finished the deal!"),
            task=discarding,
            moves=("discard Y1",),
        ),
        Step(
            tr(
                "The finisher writes {finished}. The others write what is left on their racks: "
                "doubled after pairs, and {closed} for Fehmi, who never opened."
            ),
            showdown=True,
        ),
        Step(
            tr(
                "Finishing on an okey doubles it all. Often the stock runs out and nobody "
                "finishes, so keep your rack light. The lowest total wins."
            ),
            showdown=True,
        ),
    ]


def facts(view: OkeyView) -> Mapping[str, object]:
    return {
        "needed": OPENING_SUM,
        "best": LegalMoves(view).runs.total,
        "closed": NOT_OPENED,
        "penalty": BAD_DISCARD,
        "finished": signed(FINISHED),
    }
