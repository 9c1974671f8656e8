import itertools

import pytest

from cardak.bots.players import choose
from cardak.engine.core import Standings
from cardak.present.okey.remarks import remark_on
from cardak.session.campaign import Best, campaign, neighbours
from cardak.session.opponents import evening_match
from cardak.storage.places import EVENING
from cardak.storage.profile import with_campaign_result
from cardak.storage.records import SavedGame
from cardak.ui.views.celebration import Celebration
from tests.engine.okey.positions import played, position
from tests.ui.games.okey.deals import OPENER
from tests.ui.games.okey.hands import OkeyHands

EVENINGS = campaign().evenings
STAND_IN = "medium"
RANKS = ["Guest", "Neighbour", "Regular", "Sharp Player", "Champion of the Arbour", "101 Master"]


@pytest.fixture
def me(qtbot, window):
    return OkeyHands(qtbot, window)


def rehearsed(evening, seed):
    """The evening as it will go at the table, since every choice there follows from the seed."""
    match = evening_match(evening, "You", seed)
    while not match.over:
        match = match.next_deal() if match.deal_over else match
        at = match.to_move[0]
        known = (match.standings, match.bot_seed(at)) if at else (Standings(), 1)
        match = match.play(
            at, choose("okey", match.players[at].bot or STAND_IN, match.view(at), *known)
        )
    return match


def seed_for(evening, *, won):
    return next(s for s in itertools.count() if (rehearsed(evening, s).places[0] == 1) == won)


def play_evening(me):
    for _ in range(me.screen.controller.match.deals_planned):
        me.play_deal(me.screen.player.play, STAND_IN)
        me.top.confirm()
    me.press("Continue")


@pytest.mark.slow
@pytest.mark.parametrize("number", range(1, len(EVENINGS)))
def test_each_evening_that_is_won_raises_the_rank_for_good(me, launch, number):
    """The second evening is lost at the first try."""
    evening, (before, after) = EVENINGS[number - 1], RANKS[number - 1 : number + 1]
    me.window.context.change_profile(evenings={e.key: Best(1, 0) for e in EVENINGS[: number - 1]})
    me.window = launch()
    me.window.setUpdatesEnabled(False)
    assert f"Your rank: {before}." in me.reads()
    me.press(f"Play evening {number}")
    assert evening.before[0].text in me.reads()
    start = "Deal the tiles"
    if number == 2:
        me.window.context.next_seed = seed_for(evening, won=False)
        me.press(start)
        play_evening(me)
        assert evening.lost[0].text in me.reads()
        start = "Try again"
    me.window.context.next_seed = seed_for(evening, won=True)
    me.press(start)
    play_evening(me)
    assert f"First place! Your rank: {after}." in me.reads()
    me.window = launch()
    assert f"Your rank: {after}." in me.reads()
    results = me.window.context.profile.evenings
    assert (len(results), results[evening.key].tries) == (number, 2 if number == 2 else 1)


def before_the_winning_move(evening):
    """The evening and the person's move that wins it. Easy has played for the opponents."""
    seeds = itertools.count()
    while True:
        match = evening_match(evening, "You", next(seeds))
        while not match.over:
            before = match.next_deal() if match.deal_over else match
            at = before.to_move[0]
            move = choose("okey", "easy" if at else STAND_IN, before.view(at), Standings(), 1)
            match = before.play(at, move)
        if at == 0 and match.places[0] == 1:
            return before, move


@pytest.mark.slow
def test_the_last_evening_ends_the_story(me, launch):
    """Only its end is played here: five deals against the Master take minutes."""
    evening = EVENINGS[-1]
    match, move = before_the_winning_move(evening)
    me.window.context.change_profile(evenings={e.key: Best(1, 0) for e in EVENINGS[:-1]})
    me.window.context.keep(SavedGame(match, evening=evening.key))
    me.window = launch()
    me.press("Continue evening 5")
    assert me.screen.player.play(move)
    me.wait_for_sheet()
    me.top.confirm()
    me.press("Continue")
    assert "First place! Your rank: 101 Master." in me.reads()
    assert me.screen.findChild(Celebration).moment.title == "101 Master"
    me.press("Continue")
    assert campaign().ending[-1].text in me.reads()
    me.window = launch()
    assert "Your rank: 101 Master." in me.reads()


def test_the_evenings_and_the_neighbours_are_as_promised():
    levels = ["".join(one.level[0] for one in evening.opponents) for evening in EVENINGS]
    assert levels == ["eee", "eem", "mmm", "mhh", "hhm"]
    assert [evening.deals for evening in EVENINGS] == [3, 3, 3, 3, 5]
    assert len({evening.light for evening in EVENINGS}) == 5
    seated = [one.neighbour for evening in EVENINGS for one in evening.opponents]
    assert len(neighbours()) == 6
    for key, neighbour in neighbours().items():
        assert seated.count(key) >= 2
        assert len({line for lines in neighbour.talk.values() for line in lines}) >= 20


def test_a_locked_evening_cannot_be_started_and_a_won_one_can(me):
    me.window.context.change_profile(evenings={EVENINGS[0].key: Best(1, 120)})
    me.press("All evenings")
    assert "Take your seat" in me.reads()
    me.press("Watermelon")
    assert "Come first in evening 2 to open this one." in me.reads()
    assert "Take your seat" not in me.reads()
    me.press("First tea")
    me.press("Play again")
    assert "Deal the tiles" in me.reads()


def test_an_evening_and_a_quick_game_are_saved_apart_and_never_reshuffled(me, launch):
    me.press("Play evening 1")
    me.press("Deal the tiles")
    evening = me.screen.view.hand
    me.window.navigator.quick_game("okey")
    quick = me.screen.view.hand
    me.window = launch()
    me.press("Continue evening 1")
    assert me.screen.view.hand == evening
    me.keys("Ctrl+Shift+H")
    me.press("Continue")
    assert me.screen.view.hand == quick


@pytest.mark.parametrize("written", [1, 2, 3])
def test_a_result_counts_once_wherever_its_filing_is_cut_short(me, launch, written):
    game = SavedGame(rehearsed(EVENINGS[0], 0), evening=EVENINGS[0].key)
    context = me.window.context
    for write in context.folder.finishing(game, with_campaign_result(context.profile, game))[
        :written
    ]:
        write.apply()
    for _ in range(2):
        context = launch().context
        assert context.saved(EVENING) is None
        assert context.profile.evenings[EVENINGS[0].key].tries == 1
    assert [path.stem for path in context.folder.games.iterdir()] == [game.id]


@pytest.mark.parametrize(
    ("moves", "me_seat", "event"),
    [
        (["swap K10 0"], 0, "you_swap"),
        (["swap K10 0"], 2, "i_swap"),
        (["discard K8"], 0, "you_penalty"),
        (["add K8 0", "add K7 0", "swap K10 0", "discard Y2"], 1, "i_finish"),
    ],
)
def test_talk_answers_what_happened(moves, me_seat, event):
    others = (("runs", "K1 B1"), (None, "R1 B3"), (None, "R1 Y7"))
    before = played(position("K7 K8 K10", "K9 *K10 K11", opened="runs", others=others), *moves[:-1])
    assert remark_on(before.table, played(before, moves[-1]).table, me_seat).event == event
    assert all(event in neighbour.talk for neighbour in neighbours().values())


@pytest.mark.parametrize("talk", [True, False])
def test_talk_can_be_turned_off(me, talk):
    me.window.context.change_settings(table_talk=talk)
    table = me.sit(OPENER)
    me.keys("O")
    assert any(bubble.text for bubble in table.talk.bubbles.values()) == talk


@pytest.mark.parametrize("large", [False, True])
@pytest.mark.parametrize("size", [(1024, 640), (1920, 1080), (1100, 1000)])
def test_talk_never_covers_a_piece(me, launch, size, large):
    me.window = launch(size, large_pieces=large)
    table = me.sit(OPENER)
    places = [table.views.cloth.geometry(), table.handling.hand.geometry()]
    places += [
        pile.top.toRect()
        for pile in (table.views.stock, table.views.indicator, *table.views.piles.values())
    ]
    for bubble in (*table.talk.bubbles.values(), table.note):
        assert not any(bubble.geometry().intersects(place) for place in places)
