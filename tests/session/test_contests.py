"""The deal of the day, and challenges as codes."""

import random
import textwrap
from datetime import date
from hashlib import sha256

import msgspec
import pytest

from cardak.engine import chance
from cardak.engine.games import GAMES
from cardak.present.contests import result_lines
from cardak.session.contest.challenge import Challenge, challenge_of
from cardak.session.contest.code import CodeError, CodeFlaw, read_code, write_code
from cardak.session.contest.daily import StandIn, daily_match
from cardak.session.contest.entry import Rival, Score
from cardak.session.match import Match, Player
from cardak.session.opponents import quick_match
from cardak.session.play_out import played_out
from cardak.session.practice import redealt
from tests.storage.games import played

DAY, RIVAL = date(2026, 7, 1), Rival("Ayşe", Score(-101, 250.3))
SECRET = "ab" * 32


def sent(match, deal, me=0):
    return read_code(write_code(challenge_of(match, deal, me, RIVAL)))


def flaw(text):
    with pytest.raises(CodeError) as error:
        read_code(text)
    return error.value.flaw


def test_the_deals_of_a_day_never_change():
    matches = [daily_match(game, DAY, "") for game in ("okey", "classic_okey", "gin", "pineapple")]
    dealt = [([p.bot for p in m.players], m.round.seating, m.round.shuffles) for m in matches]
    assert sha256(repr(dealt).encode()).hexdigest()[:16] == "1744e9b33f516824"


@pytest.mark.parametrize("game", GAMES)
def test_a_day_has_one_shuffle_for_everybody_and_the_next_has_another(game):
    ours = daily_match(game, DAY, "Ayşe").round
    assert ours == daily_match(game, DAY, "Boris").round
    assert ours.shuffles != daily_match(game, date(2026, 7, 2), "Ayşe").round.shuffles


def test_a_neighbour_who_plays_as_the_player_did_scores_the_same():
    start = daily_match("gin", DAY, "Ayşe")
    again = StandIn(start, 0, Player("Fehmi", "medium")).answer()
    assert again.rounds == played_out(start, "medium").rounds


@pytest.mark.parametrize(
    ("game", "seats", "options"),
    [
        ("okey", 4, {"deals": 3, "partners": True}),
        ("classic_okey", 3, {"start": 5}),
        ("gin", 3, {"target": 50, "pool": 100, "spades_double": True}),
        ("pineapple", 3, {"stacks": [500, 500, 500], "fantasy": "off"}),
    ],
)
def test_the_same_play_in_a_challenge_goes_as_it_did_in_a_later_deal(game, seats, options):
    match = played_out(quick_match(game, "Ayşe", ["easy"] * (seats - 1), options, SECRET), "easy")
    challenge = sent(match, 1)
    again = played_out(challenge.match("Boris"), "easy").rounds[0]
    assert (again.shuffles, again.deal.moves) == (
        match.rounds[1].shuffles,
        match.rounds[1].deal.moves,
    )
    assert challenge.rival == RIVAL
    assert len(write_code(challenge)) < 260


def test_a_deal_among_friends_brings_its_shuffle_and_stand_ins():
    start = Match.unstarted("gin", [Player("Ayşe"), Player("Boris")], {}, "")
    count = start.game.shuffles_a_deal
    shuffles = [chance.shuffled(start.game.pieces, "joint", n) for n in range(count)]
    match = played_out(start.with_deal((1, 0), shuffles), "easy")
    again = sent(match, 0).match("Can")
    assert again.view(1) == redealt(match, 0).view(0)
    assert again.round.shuffles == tuple(shuffles)
    assert again.players == (Player("Boris", "hard"), Player("Can"))


def with_fantasy():
    games = (played(seed, ("medium",), game="pineapple", deals=2) for seed in range(60))
    return next(
        (one, n) for one in games for n, r in enumerate(one.rounds) if any(r.deal.table.fantasy)
    )


def test_a_fantasy_comes_with_the_hand_that_earned_it():
    match, deal = with_fantasy()
    challenge = sent(match, deal)
    assert challenge.contest.deal == 1
    assert challenge.match("").round.deal.table.fantasy == match.rounds[deal].deal.table.fantasy


CODE = write_code(Challenge("gin", DAY.toordinal(), RIVAL))


def test_a_code_of_the_first_version_stays_readable():
    code = "CARDAK1-3QHNGPIAED757G54HA6TH3Y4AO36PNOJJMOSXD6OJ6OXIYPWNGDXZT4ZIAYIWAIA"
    assert read_code(code) == Challenge("gin", DAY.toordinal(), RIVAL)


@pytest.mark.parametrize(
    "text",
    [
        CODE.lower(),
        f"[12:03] Ayşe: Çardak 101, try it! “{CODE}” see you",
        "\r\n> ".join(textwrap.wrap(CODE, 20)),
        CODE.replace("-", "–").replace("O", "0").replace("CARDAK", "Çardak"),
        "\ufeff" + "\u200b".join(CODE),
        f"{CODE[:30]}… sorry, here: {CODE}",
        CODE.replace("-", " - "),
        CODE.replace("-", "\n-"),
        CODE.replace("-", "\\-"),
        f"> {CODE}\n{CODE}",
    ],
)
def test_a_code_is_found_however_it_was_pasted(text):
    assert read_code(text) == read_code(CODE)


def test_a_wrong_or_newer_code_names_the_cause():
    good = challenge_of(played(), 0, 0, RIVAL)

    def changed(**setting):
        return write_code(
            Challenge("okey", msgspec.structs.replace(good.setting, **setting), RIVAL)
        )

    assert flaw("") == flaw("192.168.1.4 K7M-40X") == CodeFlaw.NO_CODE
    assert {flaw(CODE[:end]) for end in range(8, len(CODE))} == {CodeFlaw.CUT_SHORT}
    assert flaw(CODE.replace("CARDAK1", "CARDAK2")) == CodeFlaw.NEWER
    assert flaw(write_code(Challenge("bezique", DAY.toordinal(), RIVAL))) == CodeFlaw.NEWER
    assert flaw(changed(rules={"new_rule": True})) == CodeFlaw.NEWER
    assert flaw(changed(deals=())) == flaw(changed(seats=(None,))) == CodeFlaw.IMPOSSIBLE
    assert flaw(write_code(Challenge("gin", 0, RIVAL))) == CodeFlaw.IMPOSSIBLE
    dice = random.Random(1)
    for at in range(8, len(CODE) - 1):
        letter = dice.choice([one for one in "ACDEFG234" if one != CODE[at]])
        assert flaw(CODE[:at] + letter + CODE[at + 1 :]) == CodeFlaw.MISTYPED


def test_the_games_name_in_a_chat_is_no_newer_code():
    assert flaw("Çardak 101, anyone?") == CodeFlaw.NO_CODE
    assert flaw(f"{CODE[:20]} Çardak 101!") == CodeFlaw.MISTYPED


def test_an_answer_that_quotes_the_challenge_is_not_taken_for_the_challenge():
    answer = write_code(Challenge("gin", DAY.toordinal(), Rival("Boris", RIVAL.score)))
    assert flaw(f"> {CODE}\n{answer}") == flaw(f"{answer}\n> {CODE}") == CodeFlaw.SEVERAL


def test_a_copied_result_has_no_score():
    others = [Score(202, -30), Score(-101, 250.3), Score(-202, 500)]
    lines = result_lines(RIVAL.score, others, 0, Rival("Boris", others[0]))
    assert lines == ["🟩🟨⬛ Better than 1 neighbour.", "Me > Boris", "Without hints"]
