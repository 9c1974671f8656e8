"""Solo games, series and tournaments on the host, without Qt."""

from dataclasses import replace

import msgspec
import pytest

from cardak.bots.players import choose
from cardak.engine import chance
from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, find_game
from cardak.session.clock import Time
from cardak.session.host.loop import Hooks, HostLoop
from cardak.session.host.solo import solo_host
from cardak.session.match import Match, Player
from cardak.session.play_out import played_out
from cardak.session.record import record_of
from cardak.session.series import Series, stacks_of
from cardak.session.tournament import Tournament, exits_of

STAKED = [name for name in GAMES if find_game(name).stakes]


def players(count):
    return [Player("You"), *(Player(f"B{n}", "easy") for n in range(1, count))]


def one_deal(game, seed=3, first=None):
    return Match.start(game, players(find_game(game).seat_counts[0]), {"deals": 1}, seed, first)


class Solo:
    """Plays the person as an Easy bot would, on a clock that the test turns."""

    def __init__(self, match, series=None, pace=0, *, answers=True):
        self.now, self.alarm, self.saves = 0.0, None, 0
        person = match.players.index(Player("You"))
        self.host, self.schedule = solo_host(match, person, series, lambda: self.now)
        self.host.context.pace = lambda: pace
        run = (lambda job: job.take(job.job.answer())) if answers else lambda job: None
        hooks = Hooks(run, self._wake, lambda client, change: None, lambda: None, self._save)
        self.loop = HostLoop(self.host, hooks, {})
        (self.client,) = self.loop.clients.values()
        self.pause(False)

    @property
    def match(self):
        return self.schedule.table.match

    @property
    def moves(self):
        return len(self.match.round.deal.moves)

    def pause(self, paused):
        self.host.pause(paused)
        self.loop.pump()

    def wait(self, seconds):
        self.now += seconds
        self.loop.pump()

    def ready(self):
        self.client.ready()
        self.loop.pump()

    def play_game(self):
        client = self.client
        while not client.match.over:
            if client.on_turn:
                seen = client.match
                view = seen.view(client.me)
                client.play(choose(seen.game.name, "easy", view, seen.standings, client.hint_seed))
                self.loop.pump()
            else:
                assert client.due
                self.ready()

    def _wake(self, seconds):
        self.alarm = seconds

    def _save(self):
        self.saves += 1


@pytest.mark.parametrize("game", GAMES)
def test_the_seed_alone_gives_the_shuffles_and_the_bots_moves(game):
    solo = Solo(one_deal(game))
    solo.play_game()
    assert record_of(solo.match) == record_of(played_out(one_deal(game), "easy"))


@pytest.mark.parametrize("game", GAMES)
def test_a_local_seat_holds_only_its_view_and_nothing_is_written_as_text(game, monkeypatch):
    monkeypatch.setattr(find_game(game).view_ops, "write", None)
    solo = Solo(one_deal(game, seed="hidden"))
    seen = solo.client.match
    assert (seen.view(0), seen.round.shuffles) == (solo.match.view(0), ())
    assert seen.seed != "hidden"
    with pytest.raises(CardakError):
        seen.view(1)


@pytest.mark.parametrize("game", GAMES)
def test_bots_keep_their_pace_stand_still_in_a_pause_and_can_be_hurried(game):
    solo = Solo(one_deal(game, first=1), pace=2)
    assert (solo.moves, solo.alarm) == (0, 2)
    solo.pause(True)
    solo.wait(100)
    assert (solo.moves, solo.alarm) == (0, None)
    solo.pause(False)
    solo.wait(1.5)
    assert solo.moves == 0
    solo.wait(0.5)
    assert (solo.moves, solo.saves) == (1, 1)
    solo.schedule.table.hurry()
    solo.loop.pump()
    assert (solo.client.on_turn, solo.alarm) == (True, None)


def test_a_late_bot_is_shown_to_be_thinking():
    solo = Solo(one_deal(STAKED[0], first=1), pace=2, answers=False)
    solo.wait(2.8)
    assert solo.client.thinking is None
    solo.wait(0.2)
    assert solo.client.thinking == 1


@pytest.mark.parametrize("game", STAKED)
def test_the_clock_is_saved_as_it_runs_and_the_host_plays_the_time_out(game):
    series = Series(1, 1, (0, 0), None, (1, 1), Time.fresh(15, 30), ready=True)
    solo = Solo(one_deal(game, first=0), series, pace=2)
    saves = solo.saves
    solo.wait(solo.alarm)
    assert (solo.saves, solo.schedule.series.time.used) == (saves + 1, 3)
    solo.wait(42)
    assert (solo.match.round.automatic, solo.client.timed_out) == ((0,), True)
    assert solo.schedule.series.time == Time(15, 30, bank=0)


@pytest.mark.parametrize("game", STAKED)
def test_a_series_waits_for_ready_and_carries_points_stacks_and_the_bank_on(game):
    spent = Time(30, 60, bank=12)
    series, first = Series.start(game, players(3), {}, games=5, buy_in=1, time=spent, seed=1)
    solo = Solo(first, series)
    assert (solo.moves, solo.alarm) == (0, None)
    solo.ready()
    solo.play_game()
    first, stacks = solo.match, stacks_of(solo.match)
    assert 0 in stacks
    solo.ready()
    buy_ins = tuple(1 + (not stack) for stack in stacks)
    assert solo.schedule.series == Series(5, 2, first.totals, 1, buy_ins, spent, ready=True)
    rules = replace(first.rules, stacks=tuple(stack or 1 for stack in stacks))
    second = Match(first.game, rules, first.players, f"{chance.number('1', 'next game'):064x}")
    second = second.dealt_from((first.round.seating[0] + 1) % 3)
    solo.play_game()
    assert record_of(solo.match) == record_of(played_out(second, "easy"))


@pytest.mark.parametrize("game", STAKED)
def test_a_tournament_reopened_at_every_stop_ends_as_its_seed_says(game):
    expected = tournament = Tournament.start(game, players(5), {}, "2")
    while not expected.over:
        for number, match in enumerate(
            [expected.match_at(game, number) for number in range(len(expected.tables))]
        ):
            expected = expected.with_result(number, exits_of(played_out(match, "easy")))
    solo = Solo(tournament.match_at(game, tournament.table_of(0)), tournament)
    while not solo.schedule.series.over:
        solo.ready()
        solo.play_game()
        solo = Solo(solo.match, solo.schedule.series)
        assert solo.schedule.series.ready
        solo.ready()
        solo = Solo(solo.match, solo.schedule.series)
    assert msgspec.structs.replace(solo.schedule.series, ready=False) == expected
