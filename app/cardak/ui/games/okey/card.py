"""The picture of 101 Okey on the home screen."""

from cardak.ui.art.tiles import RED, TALL, TileFace
from cardak.ui.games.registry import GameCard


def card() -> GameCard:
    tiles = tuple(TileFace(RED, number) for number in (11, 12, 13))
    return GameCard("okey", tiles, TALL, spread=0.86)
