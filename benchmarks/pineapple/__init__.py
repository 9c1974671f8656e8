"""What is measured in Pineapple."""

from dataclasses import replace
from itertools import islice

from benchmarks.games import MatchUp, ReviewSize, Suite, TimedTable


def reshuffled(deal, rng):
    held = [len(deal.view(seat).dealt) for seat in range(len(deal.shares))]
    shares = list(zip(deal.shares, held, strict=True))
    cards = [*deal.rest, *(card for share, count in shares for card in share.coming[count:])]
    deck = iter(rng.sample(cards, len(cards)))
    new = tuple(
        share._replace(coming=(*share.coming[:count], *islice(deck, len(share.coming) - count)))
        for share, count in shares
    )
    return replace(deal, shares=new, rest=tuple(deck))


SUITE = Suite(
    match_ups=[
        MatchUp("ladder", "medium,easy", 400),
        MatchUp("ladder", "hard,medium", 1000),
        MatchUp("ladder", "hard,medium,easy", 600),
        MatchUp("master", "master,hard", 2400),
        MatchUp("master", "master,medium", 1200),
    ],
    speed=["speed"],
    timed=[TimedTable(2, {}, games=20, opening_moves=1), TimedTable(3, {}, 12, opening_moves=1)],
    review=ReviewSize(2, graded=50, luck=120),
    reshuffled=reshuffled,
    drags_on_own_turn=True,
)
