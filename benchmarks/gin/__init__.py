"""What is measured in Gin."""

from benchmarks.games import MatchUp, ReviewSize, Suite, TimedTable

SUITE = Suite(
    match_ups=[
        MatchUp("ladder", "medium,easy", 1000),
        MatchUp("ladder", "hard,medium", 1000),
        # Luck counts for more with seven cards, so a lead takes more deals to show.
        MatchUp("ladder", "medium,medium,easy,easy", 3200),
        MatchUp("ladder", "hard,hard,medium,medium", 3200),
        MatchUp("master", "master,hard", 3000),
        MatchUp("master", "master,master,hard,hard", 2400),
    ],
    speed=["deadwood"],
    timed=[TimedTable(2, {"target": 100}, games=4), TimedTable(4, {"target": 100}, games=3)],
    review=ReviewSize(2, graded=50, luck=200),
)
