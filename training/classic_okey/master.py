"""Fits the Master's value to the results of self-play, in which every seat plays by promise."""

import json
from collections import Counter

import numpy as np

from cardak.bots.classic_okey import odds
from cardak.bots.classic_okey.encoding import MODELS, blank_memo, index_of, sums_for
from cardak.bots.classic_okey.kernel import hands, turns, value
from cardak.bots.classic_okey.kernel import state as k
from cardak.engine.classic_okey.rules import HAND, SEAT_COUNTS
from cardak.engine.tiles import PIECES, deal_tiles


def self_play(seats, rng, memo, sums):
    """Plays a deal. Gives each discard's seat and features, and the last state."""
    tile_set, dealt, stock = deal_tiles(rng.permutation(PIECES).tolist(), seats, HAND)
    state, model = np.zeros(k.SIZE, np.int64), np.zeros(value.MODEL_SIZE, "f4")
    state[[k.SEATS, k.STOCK]] = seats, len(stock)
    state[k.RING : k.RING + len(stock)] = list(map(index_of, stock))
    for seat, hand in enumerate(dealt):
        for tile in hand:
            k.add(state, seat, index_of(tile))
    copies, rows, going = np.full(64, 2), [], True
    copies[index_of(tile_set.indicator)] -= 1
    while going:
        seat, offered, takes = state[k.TURN], state[k.OFFERED], state[k.TAKES :][:4].sum()
        held = (state[[k.ONCE + seat, k.TWICE + seat], None] >> np.arange(64) & 1).sum(axis=0)
        sums[:64] = (2 * (copies - held) + 1) / odds.PARTS
        hands.forget(memo)
        if state[k.TURNS]:
            going = turns.play_turn(memo, sums, state, odds.TAKE_GAIN)
        else:
            turns.end_turn(memo, sums, state, 0, odds.TAKE_GAIN)
            going = not state[k.LOSS]
        if going:
            copies[offered] += state[k.TAKES :][:4].sum() - takes
            copies[state[k.OFFERED]] -= 1
            value.encode(memo, sums, model, state, seat)
            rows.append((seat, *model[value.INPUTS :]))
    return rows, state


def fit_sigmoid(inputs, targets):
    """The weights of the greatest likelihood under the kernel's sigmoid, by Fisher scoring."""
    weights = np.zeros(inputs.shape[1])
    for _ in range(30):
        total = inputs @ weights
        root = np.sqrt(1 + total * total)
        chance, slope = (1 + total / root) / 2, 1 / (2 * root**3)
        scaled = inputs.T * slope / (chance * (1 - chance))
        information = scaled * slope @ inputs + np.eye(len(weights))
        weights += np.linalg.solve(information, scaled @ (targets - chance) - weights)
    return weights


def fitted(seats, deals, rng):
    memo, sums, table = blank_memo(), sums_for(Counter()), []
    for _ in range(deals):
        rows, end = self_play(seats, rng, memo, sums)
        table += [(seat == end[k.WINNER], end[k.LOSS], *features) for seat, *features in rows]
    table = np.array(table, np.float64)
    loss, inputs = table[:, 1], table[:, 2:]
    won = (table[:, 0] > 0) & (loss > 0)
    wins, loses = fit_sigmoid(inputs, won), fit_sigmoid(inputs[~won], loss[~won] > 0)
    costs = np.linalg.lstsq(inputs[won], loss[won])[0]
    return np.r_[wins, loses, costs, loss[~won & (loss > 0)].mean()].round(4).tolist()


def main(parser, arguments):
    parser.add_argument("--deals", type=int, default=1200, help="for each number of seats")
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args(arguments)
    rng = np.random.default_rng(args.seed)
    models = {seats: fitted(seats, args.deals, rng) for seats in SEAT_COUNTS}
    MODELS.write_text(json.dumps(models) + "\n", encoding="utf-8")
