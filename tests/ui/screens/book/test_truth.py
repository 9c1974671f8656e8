"""Every picture and every worked score of the book, held against the engine."""

import re

import pytest

from cardak.engine.cards import check_distinct
from cardak.engine.games import GAMES, find_game
from cardak.engine.gin.defence import best_defence
from cardak.engine.gin.solver import best_arrangement
from cardak.present.house_rules import all_options
from cardak.storage.settings import Settings
from cardak.ui.games.common.book import HouseRule, Topic, WorkedScore
from cardak.ui.games.common.book_cards import cards_in
from cardak.ui.screens.book.contents import BookContents
from tests.ui.screens.book.claims import agrees

pytestmark = pytest.mark.usefixtures("qapp")


def volume(game, **options):
    return BookContents(game, Settings(), find_game(game).rules(options))


def blocks(book, kind):
    return [one for chapter in book.chapters for one in chapter.blocks if isinstance(one, kind)]


def samples(book):
    return [sample for topic in blocks(book, Topic) for sample in topic.samples]


def variants(game):
    """Each house rule alone, at each of its other values."""
    return [{one.key: value} for one in all_options(game) for value in list(one.values)[1:]]


@pytest.mark.parametrize("game", GAMES)
def test_every_picture_tells_the_truth(game):
    shown, rules = samples(volume(game)), find_game(game).rules({})
    assert {sample.claim for sample in shown} == set(type(shown[0].claim))
    assert [sample.picture for sample in shown if not agrees(game, sample, rules)] == []


@pytest.mark.parametrize("game", GAMES)
def test_a_picture_that_a_house_rule_makes_untrue_says_so_at_that_table(game):
    untrue, marked = set(), set()
    for options in variants(game):
        book, rules = volume(game, **options), find_game(game).rules(options)
        for sample in samples(book):
            if not agrees(game, sample, rules):
                untrue.add((*options, sample.picture))
            if book.differs(sample):
                marked.add((*options, sample.picture))
    assert untrue
    assert marked == untrue


@pytest.mark.parametrize("game", GAMES)
def test_every_worked_score_is_the_engines_and_its_sums_add_up(game):
    examples = blocks(volume(game), WorkedScore)
    assert len(examples) >= 4
    for worked in examples:
        written = [*(entry.result for entry in worked.entries), *worked.also]
        assert list(worked.by(find_game(game).rules({}))) == written, worked.title
        for entry in (entry for entry in worked.entries if entry.working):
            arithmetic = entry.working.translate(str.maketrans("−×÷", "-*/"))
            assert re.fullmatch(r"[-+*/()\d ]+", arithmetic)
            assert eval(arithmetic) == entry.result, (worked.title, entry.name)


@pytest.mark.parametrize("game", ["gin", "pineapple"])
def test_the_hands_of_a_worked_score_come_from_one_deck(game):
    for worked in blocks(volume(game), WorkedScore):
        hands = [cards_in(entry.picture) for entry in worked.entries]
        check_distinct(card for hand in hands for card in hand)
        dealt = 13 if game == "pineapple" else 10 if len(hands) == 2 else 7
        assert {len(hand) for hand in hands} in ({dealt}, {0})


def test_gins_worked_hands_are_laid_out_as_the_table_would_show_them():
    (chapter,) = (one for one in volume("gin").chapters if one.key == "worked")
    for worked in chapter.blocks:
        knock = best_arrangement(cards_in(worked.entries[0].picture))
        for seat, entry in enumerate(worked.entries):
            open_melds = knock.melds if seat and knock.loose else ()
            shown = best_defence(cards_in(entry.picture), open_melds)
            rows = dict(zip(entry.labels, map(cards_in, entry.picture.split("/")), strict=True))
            assert rows.get("Laid off", ()) == tuple(one.card for one in shown.lay_offs)
            assert rows.get(f"Deadwood {shown.deadwood}", ()) == shown.loose


@pytest.mark.parametrize(
    ("game", "options", "titles"),
    [
        ("okey", {"any_one_turn_finish": True}, ["Finishing with the okey"]),
        ("okey", {"rising_threshold": True}, []),
        ("gin", {"spades_double": True}, ["Gin!"]),
        ("gin", {"tie_undercuts": True}, ["Three players, and a tie"]),
        ("pineapple", {"fantasy": "off"}, []),
        (
            "pineapple",
            {"royalties": "bottom_pays_most"},
            [
                "Box by box",
                "All three boxes won",
                "Three players, and a dead hand",
                "A short stack",
            ],
        ),
    ],
)
def test_just_the_worked_scores_that_the_table_would_change_are_marked(game, options, titles):
    book = volume(game, **options)
    assert [one.title for one in blocks(book, WorkedScore) if book.differs(one)] == titles


@pytest.mark.parametrize("game", GAMES)
def test_each_house_rule_is_marked_in_its_chapter_and_at_a_rule_that_it_changes(game):
    plain = volume(game)
    assert not any(plain.is_marked(chapter.blocks) for chapter in plain.chapters)
    named = {key for topic in blocks(plain, Topic) for key in topic.rules}
    assert named == {option.key for option in all_options(game)}
    for options in variants(game):
        book = volume(game, **options)
        (rule,) = blocks(book, HouseRule)
        before = book.chapters[: [chapter.key for chapter in book.chapters].index("house")]
        topics = [one for chapter in before for one in chapter.blocks if isinstance(one, Topic)]
        assert {note for topic in topics for note in book.notes(topic)} == {rule}


def test_the_royalties_are_those_of_the_table():
    own = {"top_pair": [5] * 13, "top_trips": [0] * 13, "middle": [7] * 7, "bottom": [9] * 7}
    topics = blocks(volume("pineapple", royalties=own), Topic)
    top, below = next(topic.grids for topic in topics if topic.grids)
    assert top.cells == [["5"] * 13, ["–"] * 13]
    assert below.cells == [["7", "9"]] * 7
