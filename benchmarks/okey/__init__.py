"""What is measured in Okey."""

from benchmarks.games import MatchUp, ReviewSize, Suite, TimedTable
from cardak.session.campaign import neighbours

_MANY_RULES = (
    "rising_threshold,feeding_penalty,run_12_13_1,add_on_opening_turn,pairs_for_all,"
    "two_tiles_a_side,swaps=use_at_once,full_group_swap"
)

SUITE = Suite(
    match_ups=[
        MatchUp("ladder", "medium,medium,easy,easy", 1000),
        MatchUp("ladder", "hard,medium,medium,medium", 3000),
        MatchUp("ladder", "hard,medium,hard,medium", 600, "partners"),
        MatchUp("ladder", "hard,medium,medium,medium", 600, _MANY_RULES),
        *(MatchUp("leanings", f"medium:{key},medium:{key},easy,easy", 400) for key in neighbours()),
        *(MatchUp("leanings", f"hard:{key},hard:{key},medium,medium", 600) for key in neighbours()),
        MatchUp("master", "master,medium,medium,medium", 2100),
        MatchUp("master", "master,master,hard,hard", 600),
        MatchUp("master", "master,medium,master,medium", 800, "partners"),
        MatchUp("master", "master,medium,medium,medium", 600, _MANY_RULES),
    ],
    speed=["opening"],
    timed=[TimedTable(4, {"deals": 3}, games=8)],
    review=ReviewSize(4, graded=50, luck=200),
)
