"""Every picture and every worked score of the book, held against the engine."""

import re

import pytest

from cardak.engine.games import GAMES, find_game
from cardak.present.house_rules import all_options
from cardak.ui.games.common.book import HouseRule, Topic, WorkedScore
from tests.ui.games.adapters import adapter
from tests.ui.screens.book.reading import blocks, volume

pytestmark = pytest.mark.usefixtures("qapp")
#: What a house rule needs beside it to have any effect.
NEEDS = {
    "big_gin_bonus": {"big_gin": True},
    "box_bonus": {"classic_scoring": True},
    "game_bonus": {"classic_scoring": True},
    "repeat_keeps_cards": {"fantasy": "progressive"},
}


def samples(book):
    return [sample for topic in blocks(book, Topic) for sample in topic.samples]


def agrees(game, sample, rules):
    """Whether the picture's sign and figure are right. One with no sign must hold."""
    holds, figure = adapter(game).check_claim(sample, rules)
    return holds == (sample.holds is not False) and sample.figure in (None, figure)


def variants(game):
    """Each house rule alone, at each of its other values; a number at its least and greatest."""
    others = ((one, list(one.values)[1:]) for one in all_options(game))
    return [
        {one.key: value}
        for one, values in others
        for value in ((values[0], values[-1]) if one.stepped else values)
    ]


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


@pytest.mark.parametrize(
    ("game", "options", "titles"),
    [
        ("okey", {"any_one_turn_finish": True}, ["Finishing with the okey"]),
        ("okey", {"rising_threshold": True}, []),
        ("okey", {"flat_okey": True}, ["Finishing with the okey"]),
        ("okey", {"closed_cap": True}, ["From the hand, with the okey"]),
        ("gin", {"gin_bonus": 20}, ["Gin!"]),
        ("gin", {"undercut_bonus": 10}, ["Undercut!"]),
        (
            "gin",
            {"straight_gin": True},
            ["The knock wins", "Undercut!", "Three players, and a tie"],
        ),
        ("classic_okey", {"coloured": True}, []),
        (
            "classic_okey",
            {"no_show": True},
            ["The twin, and the okey last", "The stock has run out"],
        ),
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
        options |= NEEDS.get(*options, {})
        book = volume(game, **options)
        rules = set(blocks(book, HouseRule))
        assert len(rules) == len(options)
        before = book.chapters[: [chapter.key for chapter in book.chapters].index("house")]
        topics = [one for chapter in before for one in chapter.blocks if isinstance(one, Topic)]
        assert {note for topic in topics for note in book.notes(topic)} == rules
