"""How the Master plays Gin for the standings."""

from tests.bots.gin.positions import move_of, seen


def test_he_knocks_at_once_when_that_wins_the_game():
    view = seen("2s 3s 4s 5d 5c 5h 9h Th Jh Ad Kc", "9c", "draw, discard Kd, draw", target=100)
    assert move_of("master", view, (10, 10)) == "discard Kc"
    assert move_of("master", view, (99, 97)).startswith("knock")
