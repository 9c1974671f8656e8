"""What is measured in Pineapple."""

from benchmarks.games import MatchUp, ReviewSize, Suite, TimedTable

SUITE = Suite(
    match_ups=[
        MatchUp("ladder", "medium,easy", 400),
        MatchUp("ladder", "hard,medium", 1400),
        MatchUp("ladder", "hard,medium,easy", 600),
        MatchUp("master", "master,hard", 2400),
        MatchUp("master", "master,medium", 1200),
    ],
    speed=["speed"],
    timed=[TimedTable(2, {}, games=20, opening_moves=1), TimedTable(3, {}, 12, opening_moves=1)],
    review=ReviewSize(2, graded=50, luck=120),
    drags_on_own_turn=True,
)
