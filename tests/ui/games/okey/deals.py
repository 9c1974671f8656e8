"""Stacked deals for the table's tests. The indicator is Y1, so Y2 is the okey."""

#: Opens with 102, and has nothing else that melds.
MELDS = "R11 R12 R13, K10 K11 K12, B10 B11 B12"
OPENER = f"{MELDS} Y4 Y9 Y13 B1 B5 B8 K2 K6 K8 R3 R7 R9 Y6"
CLOSED = "Y3 Y4 Y7 Y9 Y12 B1 B2 B5 B8 B11 K2 K3 K6 K9 K13 R1 R4 R7 R10 R11 Y13 K6"

#: Seat 1 opens with an okey in a run, and seat 0 has opened and drawn again: it may add and swap.
NEIGHBOUR = "Y10 Y2 Y12, Y7 Y8 Y9, K13 B13 Y13, K5 R5 B5"
ADDER = f"{MELDS} Y11 Y6 Y5 Y2 R10 B1 B3 K1 K3 R1 R3 K7 B7"
TO_ADD = {
    "stock": "B9 K9 R9 R7",
    "moves": [
        f"lay {MELDS}",
        "discard B1",
        "draw",
        "lay Y10 *Y11 Y12, Y7 Y8 Y9, K13 B13 Y13, K5 R5 B5",
        "discard B9",
        "draw",
        "discard K9",
        "draw",
        "discard R9",
        "draw",
    ],
}
