import pytest

from cardak.bots import master
from cardak.bots.games import GAME_BOTS
from cardak.bots.search.drills import prospect
from cardak.present.drills import drill_task, drill_title
from cardak.session.attempt import search_seed
from cardak.session.drills import LEVELS, DrillJob
from tests.bots.pineapple.test_levels import view_of

THEMES = [(game, theme) for game, bots in GAME_BOTS.items() for theme in bots.themes()]


def test_every_theme_has_its_words():
    assert all(drill_title(theme) and drill_task(theme) for _, theme in THEMES)
    assert {game for game, _ in THEMES} == {game for game, bots in GAME_BOTS.items() if bots.master}


@pytest.mark.slow
@pytest.mark.parametrize(("game", "key"), THEMES)
def test_a_drill_is_of_its_theme_and_the_master_plays_its_answer(game, key):
    theme, (drill,) = (
        GAME_BOTS[game].themes()[key],
        DrillJob(game, key, (2,), "1").answer().values(),
    )
    match = drill.match_for("Ayşe")
    view = match.view(drill.player)
    assert [one.bot is None for one in match.players].count(True) == 1
    assert drill.player in match.to_move
    assert theme.arises(view)
    assert theme.suits(view, drill.best)
    hint = master.advise(game, view, match.standings, search_seed(match, drill.player))
    assert theme.answer(view, hint.turn) == theme.answer(view, drill.best)


@pytest.mark.slow
def test_a_higher_level_has_a_longer_finish():
    drills = DrillJob("okey", "finish", (1, LEVELS), "1").answer()
    assert len(drills[1].best) < len(drills[LEVELS].best)


@pytest.mark.slow
def test_either_answer_may_be_the_right_one_and_a_seed_repeats():
    jobs = [DrillJob("gin", "knock", (1,), str(seed)) for seed in range(6)]
    drills = [job.answer()[1] for job in jobs]
    assert {drill.best[0].split()[0] for drill in drills} == {"knock", "discard"}
    assert jobs[0].answer()[1] == drills[0]


@pytest.mark.parametrize(("dealt", "is_drill"), [("Kh 7d Ac", False), ("Ks 7d As", True)])
def test_a_hand_that_is_dead_after_every_move_is_no_drill(dealt, is_drill):
    view = view_of("6d Qh 2d/2c 8c 8h 9h 5c/Js 3s Qs", dealt)
    theme = GAME_BOTS["pineapple"].themes()["placement"]
    assert bool(prospect(master.master_of("pineapple"), theme, view, 0)) == is_drill
