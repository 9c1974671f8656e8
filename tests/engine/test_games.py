"""What holds for every game in the table."""

from dataclasses import fields

import pytest

from cardak.engine import games
from cardak.engine.errors import CardakError
from cardak.engine.games import GAMES, find_game, find_scorer, parts_of
from cardak.engine.questions import MoveQuestion


@pytest.mark.parametrize("name", GAMES)
def test_a_game_and_its_questions_bear_the_name_of_its_folder(name):
    game, questions = find_game(f" {name.upper()} "), parts_of(name).questions
    assert (game.name, type(game).__module__) == (name, f"cardak.engine.{name}.game")
    assert {ask.partition(".")[0] for ask in questions} == {name}
    assert issubclass(questions[f"{name}.move"], MoveQuestion)


@pytest.mark.parametrize("name", GAMES)
@pytest.mark.parametrize("value", ["nonsense", -1, 1.0, [], {"a": 1}, -(10**30)])
def test_a_wrong_value_of_any_rule_is_refused_by_name(name, value):
    game = find_game(name)
    for field in fields(game.rules({})):
        with pytest.raises(CardakError, match=f"the rule {field.name} (takes|is|holds) "):
            game.rules({field.name: value})


@pytest.mark.parametrize("name", GAMES)
def test_a_switch_is_no_number_and_a_number_no_switch(name):
    game = find_game(name)
    for field in fields(game.rules({})):
        with pytest.raises(CardakError, match=field.name):
            game.rules({field.name: 1 if isinstance(field.default, bool) else True})


def test_a_game_may_have_no_scorer(monkeypatch):
    name = GAMES[0]
    parts = parts_of(name)._replace(scorer=None)
    monkeypatch.setitem(games._LOADERS, name, lambda: parts)
    with pytest.raises(CardakError, match=f"no notebook for {name}"):
        find_scorer(name)
