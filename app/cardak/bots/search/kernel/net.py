"""A multilayer perceptron with two hidden layers, in one array with its scratch space.

The array starts with its inputs, so a kernel writes feature `n` to `net[n]`. The first inputs are
*shared* by all moves of a position, and `forward_shared` adds them up once. Most inputs and
hidden units are zero, and cost nothing.
"""

from cardak.bots.search.compiled import Floats, kernel

#: The most inputs, and the most units of a layer.
WIDEST = 320
OUTPUTS = WIDEST
_SHARED_SUMS, _FIRST, _SECOND, _PLACES = (WIDEST * part for part in range(2, 6))
#: The numbers of shared inputs and of all inputs, and the sizes of the three layers.
SIZES = 6 * WIDEST
#: Each layer's biases, and then a row of weights for each of its inputs.
WEIGHTS = SIZES + 8


@kernel
def _add_rows(net: Floats, sums: Floats, given: Floats, rows: Floats) -> None:
    """Adds each row times its input. Inputs below zero count as zero."""
    width, used = len(sums), 0
    places = net[_PLACES : _PLACES + WIDEST]
    for place in range(len(given)):
        places[used] = place
        used += given[place] > 0
    for at in range(0, used - 3, 4):
        a, b = int(places[at]), int(places[at + 1])
        c, d = int(places[at + 2]), int(places[at + 3])
        row_a, row_b = rows[a * width :], rows[b * width :]
        row_c, row_d = rows[c * width :], rows[d * width :]
        by_a, by_b, by_c, by_d = given[a], given[b], given[c], given[d]
        for unit in range(width):
            sums[unit] += (by_a * row_a[unit] + by_b * row_b[unit]) + (
                by_c * row_c[unit] + by_d * row_d[unit]
            )
    for at in range(used - used % 4, used):
        row, by = rows[int(places[at]) * width :], given[int(places[at])]
        for unit in range(width):
            sums[unit] += by * row[unit]


@kernel
def copy_floats(target: Floats, source: Floats) -> None:
    for place in range(len(target)):
        target[place] = source[place]


@kernel
def clear_shared(net: Floats) -> None:
    for place in range(int(net[SIZES])):
        net[place] = 0


@kernel
def clear_move_inputs(net: Floats) -> None:
    own = net[int(net[SIZES]) : int(net[SIZES + 1])]
    for place in range(len(own)):
        own[place] = 0


@kernel
def forward_shared(net: Floats) -> None:
    shared, first = int(net[SIZES]), int(net[SIZES + 2])
    sums = net[_SHARED_SUMS : _SHARED_SUMS + first]
    copy_floats(sums, net[WEIGHTS:])
    _add_rows(net, sums, net[:shared], net[WEIGHTS + first :])


@kernel
def forward(net: Floats) -> None:
    """Runs the forward pass, after `forward_shared`. No input may be negative."""
    shared, inputs = int(net[SIZES]), int(net[SIZES + 1])
    first = net[_FIRST : _FIRST + int(net[SIZES + 2])]
    second = net[_SECOND : _SECOND + int(net[SIZES + 3])]
    outputs = net[OUTPUTS : OUTPUTS + int(net[SIZES + 4])]
    copy_floats(first, net[_SHARED_SUMS:])
    _add_rows(net, first, net[shared:inputs], net[WEIGHTS + (1 + shared) * len(first) :])
    at = WEIGHTS + (1 + inputs) * len(first)
    copy_floats(second, net[at:])
    _add_rows(net, second, first, net[at + len(second) :])
    at += (1 + len(first)) * len(second)
    copy_floats(outputs, net[at:])
    _add_rows(net, outputs, second, net[at + len(outputs) :])
