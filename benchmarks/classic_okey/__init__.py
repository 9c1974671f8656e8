"""What is measured in Classic Okey."""

from benchmarks.games import MatchUp, ReviewSize, Suite, TimedTable

_NEIGHBOURS = ("zarife", "cavit", "fehmi", "saffet", "bedia", "turgut")

SUITE = Suite(
    match_ups=[
        MatchUp("ladder", "medium,easy", 200),
        MatchUp("ladder", "hard,medium", 800),
        MatchUp("ladder", "medium,medium,easy,easy", 200),
        MatchUp("ladder", "hard,hard,medium,medium", 1000),
        *(MatchUp("leanings", f"medium:{name},easy", 600) for name in _NEIGHBOURS),
        *(MatchUp("leanings", f"hard:{name},medium", 1000) for name in _NEIGHBOURS),
        MatchUp("master", "master,medium", 500),
        MatchUp("master", "master,master,medium,medium", 600),
        MatchUp("master", "master,hard", 4000),
    ],
    timed=[TimedTable(4, {"start": 8}, games=4)],
    review=ReviewSize(4, graded=50, luck=200),
)
